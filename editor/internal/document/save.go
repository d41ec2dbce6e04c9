package document

import (
	"errors"
	"os"
	"path/filepath"

	"cubber/export"
	"cubber/export/project"
	"cubber/model"
	"cubber/model/edit"
)

// ErrChangedOnDisk stops a save that would wipe out what another program wrote.
var ErrChangedOnDisk = errors.New("the file was changed by another program")

// Save is a save in progress: BeginSave, then Write on any goroutine, then EndSave.
type Save struct {
	Err      error    // the level is not saved
	Builtins []string // the built-in textures that were written with it
	Warning  error    // the level is saved, but they are not
	Stranded []Stranded

	path     string
	level    *model.Level
	revision edit.Revision
	expected string // the digest that the file must have, if it must
	first    bool
	oldRoot  string          // the game's folder so far
	textures export.Textures // that the file names, as found from its old place

	digest     string
	project    project.Project
	projectErr error
}

// BeginSave takes the level as it is now, and lets a drag go on.
// Unless forced, saving over its own file checks that nobody else has.
func (s *Document) BeginSave(path string, force bool) *Save {
	s.disk.checkDue = s.disk.checkDue || s.polling.Busy()
	s.polling.Stop()
	s.disk.saves++
	save := &Save{path: path, level: s.Doc.Settled(), revision: s.Doc.Revision(), first: s.Path == "", oldRoot: s.Project.Root}
	if path != s.Path && save.level.Format == model.Cub {
		save.textures = s.Textures()
	}
	if path == s.Path && !force {
		save.expected = s.disk.digest
	}
	return save
}

// Write does the slow part.
func (v *Save) Write() {
	if v.expected != "" && changedFrom(v.expected, v.path) {
		v.Err = ErrChangedOnDisk
		return
	}
	if v.first {
		v.project, v.projectErr = v.firstProject()
		v.level = withRelativePaths(v.level, v.project.Root)
	} else {
		v.project, v.projectErr = project.Of(v.path, v.level.Scene(), "")
	}
	data := export.Encode(v.level)
	if v.Err = export.WriteFile(v.path, data); v.Err == nil {
		v.digest = digestOf(data)
		v.Builtins, v.Warning = export.WriteBuiltins(v.level, v.project.Root)
		v.Stranded = stranded(v.textures, v.project.Root)
	}
}

// firstProject keeps a level in the game that it was made for, which may have no Makefile to be known by.
func (v *Save) firstProject() (project.Project, error) {
	if game, err := project.In(filepath.Dir(v.path)); v.oldRoot != "" && game.Root == v.oldRoot {
		return game, err
	}
	return project.Of(v.path, nil, "")
}

// changedFrom reports whether path holds a file with another digest, or one that can no longer be read.
func changedFrom(digest, path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false // there is nothing that a save could wipe out
	}
	data, err := export.ReadFile(path)
	return err != nil || digestOf(data) != digest
}

// withRelativePaths serves a level whose textures were chosen before it had a game's folder.
func withRelativePaths(level *model.Level, root string) *model.Level {
	return level.WithPaths(func(_ model.Element, path string) string {
		if filepath.IsAbs(path) {
			path, _ = export.PathFrom(root, path)
		}
		return path
	})
}

// EndSave records the outcome. A failed save leaves the document as it was.
func (s *Document) EndSave(v *Save) {
	s.disk.saves--
	if s.disk.checkDue {
		defer s.CheckDisk()
	}
	if v.Err != nil {
		return
	}
	if v.first && v.level != s.Doc.Settled() && s.Doc.Revision() == v.revision && !s.Doc.Dragging() {
		s.Doc.Apply("Make texture paths relative", v.level)
		v.revision = s.Doc.Revision()
	}
	s.Doc.MarkSaved(v.revision)
	s.Path, s.Name = v.path, filepath.Base(v.path)
	s.disk = disk{digest: v.digest, saves: s.disk.saves}
	s.projectChanged(v.project, v.projectErr)
	s.texturesChanged(len(v.Builtins) > 0)
}
