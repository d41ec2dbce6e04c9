package document

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"cubber/editor/internal/projects"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/fit"
	"cubber/model"
	"cubber/model/edit"
)

// ErrChangedOnDisk stops a save that would wipe out what another program wrote.
var ErrChangedOnDisk = errors.New("another program has changed the file")

// Save is a save in progress: BeginSave, then Write on any goroutine, then EndSave.
type Save struct {
	Path        string
	Err         error    // The level is not saved.
	Builtins    []string // The textures that were written with it.
	BuiltinsErr error    // The level is saved, but they are not.
	Missing     []MissingTexture

	level    *model.Level
	revision edit.Revision
	from     projects.Place
	source   export.Source
	loader   projects.Loader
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
	s := &Save{Path: path, level: d.Edits.Settled(), revision: d.Edits.Revision(), from: d.Place, source: d.Source(), loader: d.projects.Loader()}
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
		s.Err = s.writeFirst()
		return
	}
	s.found = projects.Find(projects.Place{Path: s.Path, Part: s.from.Part}, s.level)
	s.Err = s.writeLevel(nil)
	if s.Err == nil {
		root := s.loader.Game(s.found).Root
		s.Builtins, s.BuiltinsErr = export.WriteBuiltins(s.level, root)
		s.Missing = missingTextures(s.textures, root)
	}
}

// writeFirst fits a new level to the game that it is saved in.
func (s *Save) writeFirst() (err error) {
	s.found = s.firstGame()
	place := s.found
	place.Path, place.Part, place.ChosenPart = s.Path, s.from.Part, s.from.ChosenPart
	game := s.loader.Game(place)
	whole := game.Whole
	if game.Findings == nil {
		whole, _ = fit.Learn(context.Background(), whole, false, s.Path, s.level.Format)
	}
	s.source.Level = s.level
	var textures []export.File
	s.level, textures, err = fit.ForFirstSave(s.loader.Cache, s.source, whole.For(cmp.Or(s.from.ChosenPart, whole.PartOf(s.level, s.Path))), s.Path)
	if err != nil {
		return err
	}
	for _, texture := range textures {
		s.Builtins = append(s.Builtins, texture.Path)
	}
	return s.writeLevel(textures)
}

func (s *Save) writeLevel(textures []export.File) error {
	data := export.Encode(s.level)
	s.digest = digestOf(data)
	return export.WriteFiles(append(textures, export.File{Path: s.Path, Data: data}))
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
		d.Edits.Apply("Fit the level to the game", s.level)
		s.revision = d.Edits.Revision()
	}
	d.Edits.MarkSaved(s.revision)
	d.projects.Move(&d.Place, s.Path)
	d.Name = filepath.Base(s.Path)
	d.disk = diskState{digest: s.digest, saves: d.disk.saves, reloads: d.disk.reloads + len(s.Builtins)}
	d.TakeGame(s.found)
}

// BeginMove keeps the document from taking its file for deleted while that is renamed.
// The function that it returns must be called with the path that the file has in the end.
func (d *Document) BeginMove() (moved func(path string)) {
	d.polling.Stop()
	d.disk.saves++
	return func(path string) {
		d.disk.saves--
		d.projects.Move(&d.Place, path)
		d.Name = filepath.Base(path)
	}
}
