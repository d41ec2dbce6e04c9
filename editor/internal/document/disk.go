package document

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"cubber/editor/internal/projects"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/project"
	"cubber/model"
	"cubber/model/edit"
)

// diskState is what the document knows of its files.
type diskState struct {
	digest   string     // Of the bytes that were last read or written.
	conflict *levelFile // Another program's version, until the user has chosen.
	reloads  int        // How often the images have changed.
	saves    int        // How many are in progress.
	checkDue bool       // A CheckDisk has had to wait for them.

	expected   string        // The digest of what an export is writing over the file.
	expectedAt edit.Revision // The level's state at that time.

	lost      bool          // The file is gone or cannot be read.
	lostClean bool          // The level had no edits when that happened.
	lostAt    edit.Revision // The level's state at that time.
}

type levelFile struct {
	level  *model.Level
	digest string
}

func digestOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func readLevel(path string) (levelFile, error) {
	data, err := export.ReadFile(path)
	if err != nil {
		return levelFile{}, err
	}
	level, err := export.DecodeNamed(data, path)
	return levelFile{level, digestOf(data)}, err
}

// Files lists what another program could change under the document.
func (d *Document) Files() (files []string) {
	if d.Path != "" {
		files = append(files, d.Path)
	}
	if folder := d.Game().Folder; folder != "" {
		files = append(files, filepath.Join(folder, project.FileName))
	}
	return append(files, d.art.Files...)
}

// Join gives a level that has no file yet to the game in a folder.
func (d *Document) Join(root string) {
	d.Root = root
	d.CheckDisk() // This finds its cubber.toml.
}

// Expect says that the editor itself is about to write these bytes over the file.
// The document then takes them without a question, unless it has been edited since.
func (d *Document) Expect(data []byte) {
	d.disk.expected, d.disk.expectedAt = digestOf(data), d.Edits.Revision()
}

// CheckDisk looks in the background for changes by other programs. The images and the
// settings reload. So does the level if it has no edits; if it has, there is a Conflict.
func (d *Document) CheckDisk() {
	d.disk.checkDue = d.disk.saves > 0
	if d.disk.checkDue {
		return
	}
	place, level, art := d.Place, d.Level(), d.art
	d.polling.Start(func(context.Context) func() {
		outdated := art.Outdated()
		found := projects.Find(place, level)
		var file levelFile
		var err error
		if place.Path != "" {
			file, err = readLevel(place.Path)
		}
		return func() {
			if place.Path != "" {
				d.takeFile(file, err)
			}
			d.TakeGame(found)
			if outdated {
				d.disk.reloads++
			}
		}
	})
}

// TakeGame takes what the disk says of the level's game.
func (d *Document) TakeGame(found projects.Found) {
	if found.ProjectFile != d.ProjectFile {
		d.Edits.ForgetDefaults() // Otherwise Undo would put the old scene's values in the new file.
	}
	d.Root, d.ProjectFile = found.Root, found.ProjectFile
	changed := d.projects.Learn(found.Project, found.ProjectErr)
	if changed && found.ProjectErr != nil {
		d.say(words.Sentence(found.ProjectErr.Error()))
	}
}

func (d *Document) takeFile(file levelFile, err error) {
	if err != nil {
		d.loseFile(err)
		return
	}
	disk := &d.disk
	if disk.lost && disk.lostClean { // A git checkout takes a file away and brings it back.
		d.Edits.MarkSaved(disk.lostAt)
	}
	disk.lost, disk.conflict = false, nil
	switch {
	case file.digest == disk.expected && d.Edits.Revision() == disk.expectedAt && !d.Edits.Dragging():
		disk.expected, disk.conflict = "", &file
		d.Resolve(true)
	case file.digest == disk.digest:
	default:
		disk.conflict = &file
		if !d.Edits.Modified() && !d.Edits.Dragging() {
			d.Resolve(true)
			d.say(fmt.Sprintf("Another program changed %s. Cubber has loaded the new version.", d.Name))
		}
	}
}

func (d *Document) loseFile(err error) {
	disk := &d.disk
	if disk.lost {
		return
	}
	disk.lost, disk.lostClean, disk.lostAt, disk.conflict = true, !d.Edits.Modified(), d.Edits.Revision(), nil
	d.Edits.MarkUnsaved()
	if errors.Is(err, fs.ErrNotExist) {
		d.say(fmt.Sprintf("%s was deleted or moved. Save to write it again.", d.Name))
	} else {
		d.say(words.Sentence(err.Error()))
	}
}

// Conflict reports whether another program has changed the file while the level has edits here.
func (d *Document) Conflict() bool { return d.disk.conflict != nil }

// Resolve ends a conflict with the file's version, which can be undone, or with the one here.
func (d *Document) Resolve(reload bool) {
	file := d.disk.conflict
	if file == nil {
		return
	}
	d.disk.digest, d.disk.conflict = file.digest, nil
	d.Edits.MarkUnsaved()
	if reload {
		d.Edits.Apply("Reload", file.level)
		d.Edits.MarkSaved(d.Edits.Revision())
	}
}
