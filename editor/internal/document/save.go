package document

import (
	"errors"
	"os"
	"path/filepath"

	"cubber/editor/internal/projects"
	"cubber/export"
	"cubber/export/project"
	"cubber/model"
	"cubber/model/edit"
)

// ErrChangedOnDisk stops a save that would wipe out what another program wrote.
var ErrChangedOnDisk = errors.New("another program has changed the file")

// Save is a save in progress: BeginSave, then Write on any goroutine, then EndSave.
type Save struct {
	Path        string
	Err         error    // The level is not saved.
	Builtins    []string // The built-in textures that were written with it.
	BuiltinsErr error    // The level is saved, but they are not.
	Missing     []MissingTexture

	level    *model.Level
	revision edit.Revision
	from     projects.Place
	expected string          // The digest that the file must have, if any.
	textures export.Textures // As they were found from the level's old place.

	digest string
	found  projects.Found
}

// BeginSave takes the level as it is now, and lets a drag go on.
// Unless it is forced, a save over the level's own file checks that nobody else has changed that.
func (d *Document) BeginSave(path string, force bool) *Save {
	d.disk.checkDue = d.disk.checkDue || d.polling.Busy()
	d.polling.Stop()
	d.disk.saves++
	s := &Save{Path: path, level: d.Edits.Settled(), revision: d.Edits.Revision(), from: d.Place}
	if path != d.Path && s.level.Format == model.Cub {
		s.textures = d.Textures()
	}
	if path == d.Path && !force {
		s.expected = d.disk.digest
	}
	return s
}

// Write does the slow part. It makes the file's folder again if that is gone.
func (s *Save) Write() {
	if s.expected != "" && changedFrom(s.expected, s.Path) {
		s.Err = ErrChangedOnDisk
		return
	}
	if s.from.Path == "" {
		s.found = s.firstGame()
		s.level = withRelativePaths(s.level, s.found.Root)
	} else {
		s.found = projects.Find(projects.Place{Path: s.Path}, s.level)
	}
	data := export.Encode(s.level)
	s.Err = export.WriteFiles([]export.File{{Path: s.Path, Data: data}})
	if s.Err == nil {
		s.digest = digestOf(data)
		s.Builtins, s.BuiltinsErr = export.WriteBuiltins(s.level, s.found.Root)
		s.Missing = missingTextures(s.textures, s.found.Root)
	}
}

// firstGame keeps a level in the game that it was made for, which may have no Makefile to be known by.
// Its texture paths tell nothing, since they were chosen before it had a folder.
func (s *Save) firstGame() projects.Found {
	place := projects.Place{Path: s.Path}
	if game, _ := project.In(filepath.Dir(s.Path)); s.from.Root != "" && game.Root == s.from.Root {
		place = projects.Place{Root: game.Root}
	}
	return projects.Find(place, new(model.Level))
}

// changedFrom reports whether path holds a file with another digest, or one that can no longer be read.
func changedFrom(digest, path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false // There is nothing that a save could wipe out.
	}
	data, err := export.ReadFile(path)
	return err != nil || digestOf(data) != digest
}

func withRelativePaths(level *model.Level, root string) *model.Level {
	return level.WithPaths(func(_ model.Element, path string) string {
		if filepath.IsAbs(path) {
			path, _ = export.PathFrom(root, path)
		}
		return path
	})
}

// EndSave records the outcome. A failed save leaves the document as it was.
func (d *Document) EndSave(s *Save) {
	d.disk.saves--
	if d.disk.checkDue {
		defer d.CheckDisk()
	}
	if s.Err != nil {
		return
	}
	if s.level != d.Edits.Settled() && s.from.Path == "" && d.Edits.Revision() == s.revision && !d.Edits.Dragging() {
		d.Edits.Apply("Make texture paths relative", s.level)
		s.revision = d.Edits.Revision()
	}
	d.Edits.MarkSaved(s.revision)
	d.projects.Move(&d.Place, s.Path)
	d.Name = filepath.Base(s.Path)
	d.disk = diskState{digest: s.digest, saves: d.disk.saves, reloads: d.disk.reloads + len(s.Builtins)}
	d.takeProject(s.found)
}
