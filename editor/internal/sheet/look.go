package sheet

import (
	"context"
	"os"

	"cubber/export"
	"cubber/model"
	"cubber/preview"
)

// look is a scene's textures, loaded and ready to draw.
type look struct {
	key      lookKey
	textures *export.Textures // by pointer, so that a reload can be told from the same ones
	stamps   map[string]stamp
	art      *preview.Art
}

type lookKey struct {
	files          filesKey
	floor, ceiling model.Colour
	shown          [4]model.Element
}

type filesKey struct {
	root    string
	paths   [5]string
	reloads int
}

func textureElements() [5]model.Element {
	return [...]model.Element{model.NorthTexture, model.SouthTexture, model.WestTexture, model.EastTexture, model.SpriteTexture}
}

// Scene returns the textures and colours that the level is shown in.
func (s *Sheet) Scene() model.Scene { return export.SceneOf(s.Doc.Level(), s.Doc.Defaults()) }

// Art returns the newest pictures that are ready.
func (s *Sheet) Art() *preview.Art { return s.look.art }

// Textures returns the newest textures that are loaded.
func (s *Sheet) Textures() export.Textures { return *s.look.textures }

func (s *Sheet) lookKey() lookKey {
	scene := s.Scene()
	key := lookKey{files: filesKey{root: s.Project.Root, reloads: s.lookAsked.files.reloads},
		floor: export.ColourOf(scene, model.FloorColour), ceiling: export.ColourOf(scene, model.CeilingColour)}
	for i, id := range textureElements() {
		key.files.paths[i] = scene[id]
	}
	for _, d := range model.Directions() {
		key.shown[d] = s.Project.WallTexture(d)
	}
	return key
}

func (s *Sheet) syncLook() {
	if key := s.lookKey(); key != s.lookAsked {
		s.load(key)
	}
}

func (s *Sheet) reloadTextures() {
	key := s.lookKey()
	key.files.reloads++
	s.load(key)
}

func (s *Sheet) load(key lookKey) {
	s.lookAsked = key
	old := s.look
	s.loading.Start(func(context.Context) func() {
		loaded := old.updated(key)
		return func() {
			s.look = loaded
			s.Sync()
		}
	})
}

// updated reads the files again only if they are other ones.
func (l look) updated(key lookKey) look {
	if l.textures == nil || l.key.files != key.files {
		scene := model.Scene{}
		l.stamps = map[string]stamp{}
		for i, id := range textureElements() {
			if scene[id] = key.files.paths[i]; scene[id] != "" {
				file := export.Resolve(scene[id], key.files.root)
				l.stamps[file] = stampOf(file) // before the read, so that a change during it is noticed
			}
		}
		l.textures = new(export.LoadTextures(scene, key.files.root))
	}
	l.key = key
	l.art = preview.NewArt(preview.Look{Floor: key.floor, Ceiling: key.ceiling, Sprite: (*l.textures)[model.SpriteTexture].Image(),
		Walls: l.textures.Walls(func(d model.Direction) model.Element { return key.shown[d] })})
	return l
}

func (l look) outdated() bool {
	for file, old := range l.stamps {
		if stampOf(file) != old {
			return true
		}
	}
	return false
}

// stamp changes when a file does. It is zero for a file that is not there.
type stamp struct {
	size, modified int64
	mode           os.FileMode
}

func stampOf(file string) stamp {
	info, err := os.Stat(file)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
}
