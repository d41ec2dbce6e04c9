package document

import (
	"context"
	"os"
	"reflect"
	"slices"

	"cubber/export"
	"cubber/model"
	"cubber/preview"
)

// look is a level's pictures, loaded and ready to draw.
type look struct {
	key      lookKey
	pictures export.Pictures
	textures *export.Textures // by pointer, so that a reload can be told from the same ones
	stamps   map[string]stamp
	art      *preview.Art
	unread   []string
}

// lookKey is everything that a look depends on.
type lookKey struct {
	appearance export.Appearance
	root       string
	reloads    int
}

func (k lookKey) sameFiles(other lookKey) bool {
	return k.root == other.root && k.reloads == other.reloads && slices.Equal(k.appearance.Paths(), other.appearance.Paths())
}

func (k lookKey) sameTextures(other lookKey) bool {
	return k.sameFiles(other) && k.appearance.SameTextures(other.appearance)
}

// Scene returns the textures and colours that the level is shown in.
func (s *Document) Scene() model.Scene { return export.SceneOf(s.Doc.Level(), s.Doc.Defaults()) }

// Art returns the newest pictures that are ready.
func (s *Document) Art() *preview.Art { return s.look.art }

// Textures returns the newest textures that are loaded.
func (s *Document) Textures() export.Textures { return *s.look.textures }

// Unread says why pictures that the game's settings name are not shown.
func (s *Document) Unread() []string { return s.look.unread }

func (s *Document) lookKey() lookKey {
	return lookKey{export.AppearanceOf(s.Doc.Level(), s.Doc.Defaults(), s.Settings().Skin()), s.Project.Root, s.lookAsked.reloads}
}

func (s *Document) syncLook() {
	if key := s.lookKey(); !reflect.DeepEqual(key, s.lookAsked) {
		s.load(key)
	}
}

func (s *Document) reloadTextures() {
	key := s.lookKey()
	key.reloads++
	s.load(key)
}

func (s *Document) load(key lookKey) {
	s.lookAsked = key
	old := s.look
	s.loading.Start(func(context.Context) func() {
		loaded := old.updated(key)
		return func() {
			if unread := loaded.unread; len(unread) > 0 && !slices.Equal(unread, s.look.unread) {
				s.OnNotice(unread[0])
			}
			s.look = loaded
			s.Sync()
		}
	})
}

// updated reads the files again only if they are other ones.
func (l look) updated(key lookKey) look {
	if l.textures == nil || !l.key.sameFiles(key) {
		paths := key.appearance.Paths()
		l.stamps = stampsOf(paths, key.root) // before the read, so that a change during it is noticed
		l.pictures = export.LoadPictures(paths, key.root)
	}
	if l.textures == nil || !l.key.sameTextures(key) {
		l.textures = new(key.appearance.Textures(l.pictures))
	}
	l.key, l.art, l.unread = key, preview.NewArt(key.appearance.Look(l.pictures)), key.appearance.Unread(l.pictures)
	return l
}

func stampsOf(paths []string, root string) map[string]stamp {
	stamps := map[string]stamp{}
	for _, path := range paths {
		file := export.Resolve(path, root)
		stamps[file] = stampOf(file)
	}
	return stamps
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
