package artset

import (
	"slices"

	"cubber/export"
	"cubber/export/project"
	"cubber/internal/spritename"
	"cubber/model"
)

// A Sorting is the user's work of telling what each image of a game shows: they select images, and move them to a Kind.
type Sorting struct {
	Images   []OwnImage
	selected map[string]bool
	moved    Corrections
}

// Corrections are the kinds that the user has given to images, by their paths.
type Corrections map[string]Kind

// NewSorting starts with the user's earlier corrections, and adds each new one to them.
func NewSorting(images []OwnImage, moved Corrections) *Sorting {
	for i, own := range images {
		if kind, wasMoved := moved[own.Path]; wasMoved && own.MayBe(kind) {
			images[i].Kind = kind
		}
	}
	return &Sorting{Images: images, selected: map[string]bool{}, moved: moved}
}

// Of returns the images of a Kind.
func (s *Sorting) Of(kind Kind) []OwnImage {
	return s.where(func(own OwnImage) bool { return own.Kind == kind })
}

// Selected returns the selected images.
func (s *Sorting) Selected() []OwnImage { return s.where(s.IsSelected) }

// IsSelected reports whether an image is among Selected.
func (s *Sorting) IsSelected(own OwnImage) bool { return s.selected[own.Path] }

// Toggle selects an image or lets it go. The first of a family takes the others of its Kind along, since an animation has many frames.
func (s *Sorting) Toggle(own OwnImage) {
	family := s.where(func(other OwnImage) bool { return other.Family == own.Family && other.Kind == own.Kind })
	if slices.ContainsFunc(family, s.IsSelected) {
		s.selected[own.Path] = !s.IsSelected(own)
		return
	}
	for _, other := range family {
		s.selected[other.Path] = true
	}
}

// CanMoveTo reports whether MoveTo would change an image.
func (s *Sorting) CanMoveTo(kind Kind) bool {
	return slices.ContainsFunc(s.Selected(), func(own OwnImage) bool { return own.Kind != kind && own.MayBe(kind) })
}

// MoveTo gives a Kind to the selected images that may have it, and selects none.
func (s *Sorting) MoveTo(kind Kind) {
	for i, own := range s.Images {
		if s.IsSelected(own) && own.MayBe(kind) {
			s.Images[i].Kind, s.moved[own.Path] = kind, kind
		}
	}
	clear(s.selected)
}

// Correct returns the settings of the game in a folder as the user's moves have corrected them, so that the
// editor draws what the game does. An image that was only Kept may still show what the settings say.
func (s *Sorting) Correct(settings project.Settings, folder string) (next project.Settings, changed bool) {
	if !slices.ContainsFunc(s.Images, func(own OwnImage) bool { return own.Kind != Kept && s.moved[own.Path] == own.Kind }) {
		return settings, false
	}
	dropMoved := func(first *map[string]string, frames *map[string][]string) {
		for name, file := range *first {
			if kind, wasMoved := s.moved[export.Resolve(file, folder)]; wasMoved && kind != Kept && kind != kindOfSprite(name) {
				spritename.SetPaths(first, frames, name, nil)
				changed = true
			}
		}
	}
	dropMoved(&settings.Sprites, &settings.SpriteFrames)
	dropMoved(&settings.Bonus.Sprites, &settings.Bonus.SpriteFrames)
	for _, standard := range standardSprites() {
		images := s.Of(kindOf(standard.subject))
		if settings.Sprites[standard.name] != "" || len(images) == 0 {
			continue
		}
		facesUser := slices.IndexFunc(images, func(own OwnImage) bool { return own.facing == model.South })
		file, _ := export.PathFrom(folder, images[max(facesUser, 0)].Path)
		spritename.SetPaths(&settings.Sprites, &settings.SpriteFrames, standard.name, []string{file})
		changed = true
	}
	return settings, changed
}

func kindOfSprite(name string) Kind {
	for _, standard := range standardSprites() {
		if standard.name == spritename.Base(name) {
			return kindOf(standard.subject)
		}
	}
	return kindOf(subject{role: model.Enemy})
}

func (s *Sorting) where(holds func(OwnImage) bool) []OwnImage {
	return slices.DeleteFunc(slices.Clone(s.Images), func(own OwnImage) bool { return !holds(own) })
}
