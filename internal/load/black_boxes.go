package load

import (
	"context"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"cubber/export/project"
	"cubber/internal/blackbox"
	"cubber/internal/learn"
	"cubber/model"
)

// transparency is what the check of black boxes needs to know of a level's images and of its game.
type transparency struct {
	clear, black map[string]bool       // by path
	drawnBy      map[project.Part]bool // the programs whose code can leave pixels out
}

func (c *Cache) transparencyOf(art *Art, root string) transparency {
	found := transparency{clear: map[string]bool{}, black: map[string]bool{}}
	for path, t := range art.pictures {
		if blackbox.HasClearPixels(t) {
			found.clear[path] = true
		}
		found.black[path] = blackbox.IsBlack(t)
	}
	for _, first := range art.Textures { // These are not a so_long's sprites.
		for _, frame := range first.Frames() {
			delete(found.clear, frame.Value)
		}
	}
	if len(found.clear) > 0 { // A game's code is read only if that can matter.
		found.drawnBy = c.sources.transparentParts(root)
	}
	return found
}

// BlackBoxes returns the sprites of a level that its game draws with a black box. It does not touch the disk.
// The game is the one that the level's program sees.
func (a *Art) BlackBoxes(level *model.Level, game project.Project) []string {
	found := a.transparency
	if len(found.clear) == 0 || found.drawnBy[game.Part()] || found.black[game.Sprites["floor"]] {
		return nil
	}
	return slices.DeleteFunc(blackbox.Sprites(level, game), func(path string) bool { return !found.clear[path] })
}

// sourcesKept is how long the maps of one game share one reading of its code.
const sourcesKept = 30 * time.Second

// gameSources remembers what the code of the last game says.
type gameSources struct {
	mutex sync.Mutex
	root  string
	read  time.Time
	parts map[project.Part]bool
}

func (s *gameSources) transparentParts(root string) map[project.Part]bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if root != s.root || time.Since(s.read) > sourcesKept {
		s.root, s.parts = root, nil
		if findings, err := learn.Around(context.Background(), filepath.Join(root, project.FileName)); err == nil {
			s.parts = findings.Transparent
		}
		s.read = time.Now()
	}
	return s.parts
}
