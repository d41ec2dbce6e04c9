package workspace

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/words"
	"cubber/export"
)

// Files changes levels' files on the disk, and keeps their tabs in step.
type Files struct{ workspace *Workspace }

// Rename gives a level's file another name in its folder. Its tab follows. It never replaces a file.
func (f Files) Rename(path, name string, done func(error)) {
	w := f.workspace
	name, extension := strings.TrimSpace(name), filepath.Ext(path)
	if filepath.Ext(name) != extension {
		name += extension
	}
	if name == extension || strings.ContainsAny(name, `/\`) {
		done(errors.New("type a name that has no / and no \\ in it"))
		return
	}
	target := filepath.Join(filepath.Dir(path), name)
	w.needs.Jobs.RunInTurn("Renaming", func() background.Work {
		doc, moved := w.documentAt(path), func(string) {}
		if doc != nil {
			moved = doc.BeginMove()
		}
		return func(context.Context) func() {
			err := renameWithoutReplacing(path, target)
			return func() {
				if err == nil {
					moved(target)
					f.forget(path)
				} else {
					moved(path)
				}
				w.CheckDisk()
				done(err)
			}
		}
	})
}

func renameWithoutReplacing(from, to string) error {
	old, err := os.Lstat(from)
	if err != nil {
		return err
	}
	// Where capitals do not count, a name that differs only in those is the same file.
	if other, err := os.Lstat(to); err == nil && !(os.SameFile(old, other) && strings.EqualFold(from, to)) {
		return fmt.Errorf("there is already a file named %s", filepath.Base(to))
	}
	return os.Rename(from, to)
}

// Duplicate copies a level's file to a free name in its folder, and opens the copy.
func (f Files) Duplicate(path string) {
	w := f.workspace
	w.needs.Jobs.RunToEnd("Copying", func(context.Context) func() {
		extension := filepath.Ext(path)
		target := FreeName(strings.TrimSuffix(path, extension)+"_copy", extension)
		data, err := export.ReadFile(path)
		if err == nil {
			err = export.WriteFile(target, data)
		}
		return func() {
			if err != nil {
				w.needs.User.Ask(ask.Failure("The level is not copied", err))
				return
			}
			w.CheckDisk()
			w.Open(target)
		}
	})
}

// FreeName returns a path that no file has. It adds a number to the stem if need be.
func FreeName(stem, extension string) string {
	path := stem + extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s%d%s", stem, n, extension)
	}
}

// Delete asks, and then removes a level's file. Its tab closes, unless it has unsaved changes.
func (f Files) Delete(path string) {
	w := f.workspace
	remove := func() {
		w.needs.Jobs.RunToEnd("Deleting", func(context.Context) func() {
			err := os.Remove(path)
			return func() {
				if err != nil {
					w.needs.User.Ask(ask.Failure("The level is not deleted", err))
					return
				}
				if doc := w.documentAt(path); doc != nil && !doc.Edits.Modified() {
					w.remove(doc)
				}
				f.forget(path)
				w.CheckDisk()
			}
		})
	}
	w.needs.User.Ask(ask.Question{Title: fmt.Sprintf("Delete %s?", filepath.Base(path)),
		Text:    fmt.Sprintf("This removes the file from %s. You cannot undo this.", words.Path(filepath.Dir(path))),
		Answers: []ask.Answer{{Label: "Delete", Then: remove}, {Label: "Cancel", Enter: true, Escape: true}}})
}

// forget drops what was known of a file that is gone. It may have been the pattern of new levels.
func (f Files) forget(path string) {
	clear(f.workspace.learner.tried)
	store := f.workspace.needs.Prefs
	store.Recent = slices.DeleteFunc(slices.Clone(store.Recent), func(recent string) bool { return recent == path })
	store.Save()
}
