package document

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"reflect"
	"slices"

	"cubber/export"
	"cubber/export/project"
	"cubber/model"
	"cubber/model/edit"
)

// disk is what the document knows of its file.
type disk struct {
	digest   string   // of the bytes last read or written
	conflict *mapFile // another program's version, while the user has not chosen
	saves    int      // in progress
	checkDue bool     // a CheckDisk has had to wait for them

	lost      bool // the file is gone or unreadable
	lostClean bool // there were no edits when it went, and the state then was:
	lostAt    edit.Revision
}

type mapFile struct {
	level  *model.Level
	digest string
}

func digestOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func readMap(path string) (mapFile, error) {
	data, err := export.ReadFile(path)
	if err != nil {
		return mapFile{}, err
	}
	level, err := export.DecodeNamed(data, path)
	return mapFile{level, digestOf(data)}, err
}

// Files lists what another program could change under the document.
func (s *Document) Files() (files []string) {
	if s.Path != "" {
		files = append(files, s.Path)
	}
	if s.Project.Root != "" {
		files = append(files, filepath.Join(s.Project.Root, project.FileName))
	}
	for _, file := range slices.Sorted(maps.Keys(s.look.stamps)) {
		if filepath.IsAbs(file) {
			files = append(files, file)
		}
	}
	return files
}

// CheckDisk looks in the background for changes by other programs. Textures and
// the project reload; so does the level if it has no edits, else there is a Conflict.
func (s *Document) CheckDisk() {
	if s.disk.checkDue = s.disk.saves > 0; s.disk.checkDue {
		return
	}
	path, root, scene, look := s.Path, s.Project.Root, s.Doc.Level().Scene(), s.look
	s.polling.Start(func(context.Context) func() {
		outdated := look.outdated()
		switch {
		case path == "" && root == "":
			return func() { s.texturesChanged(outdated) }
		case path == "":
			game, gameErr := project.In(root)
			return func() {
				s.projectChanged(game, gameErr)
				s.texturesChanged(outdated)
			}
		}
		file, err := readMap(path)
		game, gameErr := project.Of(path, scene, "")
		return func() {
			s.mapChanged(file, err)
			s.projectChanged(game, gameErr)
			s.texturesChanged(outdated)
		}
	})
}

func (s *Document) texturesChanged(outdated bool) {
	if outdated {
		s.reloadTextures()
	}
	s.Sync()
}

func (s *Document) projectChanged(game project.Project, err error) {
	// While the scene is being written, what was read of that file is already old.
	if s.storing.Busy() && game.File == s.Project.File || reflect.DeepEqual(game, s.Project) && reflect.DeepEqual(err, s.ProjectErr) {
		return
	}
	if err != nil {
		s.OnNotice(err.Error())
	}
	if game.File != s.Project.File { // else an undo would put the old scene's values in the new one's file
		s.Doc.ForgetDefaults()
	}
	s.Project, s.ProjectErr = game, err
	s.adoptProject(s.prefs.Scene)
}

func (s *Document) mapChanged(file mapFile, err error) {
	d := &s.disk
	if err != nil {
		if !d.lost {
			d.lost, d.lostClean, d.lostAt, d.conflict = true, !s.Doc.Modified(), s.Doc.Revision(), nil
			s.Doc.MarkUnsaved()
			if errors.Is(err, fs.ErrNotExist) {
				s.OnNotice(s.Name + " was deleted or moved. Save to write it again.")
			} else {
				s.OnNotice(err.Error())
			}
		}
		return
	}
	if d.lost && d.lostClean { // as when a checkout takes a file away and brings it back
		s.Doc.MarkSaved(d.lostAt)
	}
	d.lost, d.conflict = false, nil
	if file.digest == d.digest {
		return
	}
	d.conflict = &file
	if !s.Doc.Modified() && !s.Doc.Dragging() {
		s.Resolve(true)
		s.OnNotice(s.Name + " has changed on the disk, and is reloaded.")
	}
}

// Conflict reports whether another program has changed the file while it has edits here.
func (s *Document) Conflict() bool { return s.disk.conflict != nil }

// Resolve ends a conflict with the file's version, which can be undone, or with the one here.
func (s *Document) Resolve(reload bool) {
	file := s.disk.conflict
	if file == nil {
		return
	}
	s.disk.digest, s.disk.conflict = file.digest, nil
	if s.Doc.MarkUnsaved(); reload {
		s.Doc.Apply("Reload", file.level)
		s.Doc.MarkSaved(s.Doc.Revision())
	}
	s.Sync()
}
