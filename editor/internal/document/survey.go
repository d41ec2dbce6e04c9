package document

import (
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"sync"

	"cubber/export"
	"cubber/export/project"
	"cubber/model"
	"cubber/preview"
)

// looksKept is enough for the few sets of textures that a game's maps share.
const looksKept = 16

// Surveyor judges map files without opening them for editing. Maps that look
// alike share their art, which is loaded once. The zero value is ready, and
// goroutines may share it.
type Surveyor struct {
	mutex sync.Mutex
	looks []look // the most recently used first
}

// Survey is what a document of a map would show.
type Survey struct {
	Level    *model.Level
	Verdict  model.Verdict
	Art      *preview.Art
	Pictures []string // the files that those were made from, missing ones too
}

// Survey judges a map. As in a document, a faulty cubber.toml means the default settings.
func (v *Surveyor) Survey(path string, override *project.Settings, defaults model.Scene) (Survey, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Survey{}, err
	}
	level, err := export.Open(path)
	if err != nil {
		return Survey{}, err
	}
	game, _ := project.Of(path, level.Scene(), "")
	if game.File != "" {
		defaults = game.Scene
	}
	if override != nil {
		game.Settings = *override
	}
	level = level.WithRules(game.Rules)
	loaded := v.look(lookKey{appearance: export.AppearanceOf(level, defaults, game.Skin()), root: game.Root})
	verdict := export.Check(level, export.Surroundings{Path: path, Textures: *loaded.textures})
	return Survey{level, verdict, loaded.art, slices.Collect(maps.Keys(loaded.stamps))}, nil
}

// look loads under the lock, so that many maps at once still read their textures once.
func (v *Surveyor) look(key lookKey) look {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	var found look
	if i := slices.IndexFunc(v.looks, func(l look) bool { return l.key.sameFiles(key) }); i >= 0 {
		found = v.looks[i]
		v.looks = slices.Delete(v.looks, i, i+1)
	}
	if found.outdated() {
		found = look{}
	}
	if found.art == nil || !reflect.DeepEqual(found.key, key) {
		found = found.updated(key)
	}
	v.looks = slices.Insert(v.looks[:min(len(v.looks), looksKept-1)], 0, found)
	return found
}
