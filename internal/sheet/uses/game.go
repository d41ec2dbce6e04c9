package uses

import (
	"cmp"
	"image"
	"slices"

	"cubber/assets"
	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/learn"
	"cubber/internal/sheet"
	"cubber/internal/spritename"
	"cubber/model"
)

// usualSize is the side of a picture where nothing tells another.
const usualSize = 64

// Game is the game of one level.
type Game struct {
	Whole    project.Project // The project before For.
	Part     project.Part
	Found    *learn.Findings // It may be nil.
	Level    *model.Level
	TileSize int // It is 0 if nothing tells.
}

func (g Game) program() project.Project { return g.Whole.For(g.Part) }

// learned returns the program as its source tells of it.
func (g Game) learned() project.Project {
	if g.Found == nil {
		return project.Project{}
	}
	return project.Project{Root: g.Found.Root, Settings: g.Found.Settings}.For(g.Part)
}

// Format returns the format of new files.
func (g Game) Format() texture.Format {
	return cmp.Or(texture.Format(g.program().TextureFormat), texture.Format(g.learned().TextureFormat), texture.XPM)
}

// Size returns the size of new files.
func (g Game) Size() image.Point {
	side := cmp.Or(g.TileSize, g.program().Rules.TileSize, usualSize)
	if g.Level.Format == model.Cub {
		side = cmp.Or(g.program().TextureSize, usualSize)
	}
	return image.Pt(side, side)
}

func (g Game) colourKey() (model.Colour, bool) {
	return cmp.Or(g.program().ColourKey, g.learned().ColourKey).Colour()
}

// NeedsFloor is true of a so_long that draws XPM with no colour key: MiniLibX on Linux draws clear pixels black.
func (g Game) NeedsFloor() bool {
	_, hasKey := g.colourKey()
	return g.Level.Format == model.Ber && g.Format() == texture.XPM && !hasKey
}

// Floor reads the floor that the game has with one kind of names, and falls back on the built-in one.
func (g Game) Floor(names Names) *image.NRGBA {
	slot := Slot{Sprite: spritename.Floor}
	paths := g.Loaded(slot)
	if names == NewNames {
		paths = append(g.pathsIn(g.program(), slot), paths...)
	}
	for _, path := range paths {
		if floor, err := texture.Load(path); err == nil && !floor.Image.Rect.Empty() {
			return sheet.FirstFrame(floor.Image, g.frameSize(path, floor.Image))
		}
	}
	return assets.Sprite(assets.Floor)
}

// frameSize returns the size of the frames that the game cuts one of its images into, or zero. picture is nil for a new file.
func (g Game) frameSize(path string, picture *image.NRGBA) image.Point {
	switch {
	case picture == nil || g.Level.Format != model.Ber:
		return image.Point{}
	case g.Found != nil && g.Found.ResizesImages:
		return sheet.OwnFrameSize(picture, g.Size().X)
	}
	return sheet.FrameSize(path, picture, g.Size().X)
}

// Loaded returns the files that the game loads for a slot, if they are its own and can be written.
// The source knows best, unless Cubber could only guess and the settings say otherwise.
func (g Game) Loaded(slot Slot) []string {
	paths, declared := g.pathsIn(g.learned(), slot), g.pathsIn(g.program(), slot)
	if paths == nil || slot.Header != "" || declared != nil && g.Found.Guessed["sprites."+slot.Sprite] {
		paths = declared
	}
	for _, path := range paths {
		format, _ := texture.FormatOf(path)
		if _, inside := export.PathFrom(g.Whole.Folder(), path); !inside || !slices.Contains(texture.GameFormats(), format) {
			return nil
		}
	}
	return paths
}

// pathsIn returns the whole paths that a program has for a slot.
func (g Game) pathsIn(program project.Project, slot Slot) (paths []string) {
	values := program.Frames(slot.Sprite)
	for _, tile := range program.Rules.Declared().Tiles {
		if tile.Letter == slot.Letter {
			values = tile.Frames
		}
	}
	if value := g.Level.Scene()[slot.Header]; slot.Header != "" && model.LooksLikePath(value) && !export.IsBuiltin(value) {
		values = []string{value}
	}
	for _, value := range values {
		paths = append(paths, export.Resolve(value, program.Root))
	}
	return paths
}

// variants lists the facings or the wall pieces that would hide a new player or wall.
func variants(slot Slot) (slots []Slot) {
	for _, name := range spritename.All() {
		if name != slot.Sprite && spritename.Base(name) == slot.Sprite {
			slots = append(slots, Slot{Sprite: name})
		}
	}
	return slots
}
