package document

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cubber/editor/internal/background"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/projects"
	"cubber/export"
	"cubber/internal/load"
	"cubber/model"
	"cubber/model/edit"
)

const (
	room    = "111111\r\n1P0CE1\r\n111111" // in a spelling that a careless save would lose
	painted = "111111\r\n1PCCE1\r\n111111"
	theirs  = "11111\n1PCE1\n11111\n"
	cubMap  = "\n111\n1N1\n111\n"
)

// window stands in for the workspace and its window: the test's goroutine is the UI goroutine.
type window struct {
	*testing.T
	folder    string
	prefs     *prefs.Store
	runner    *background.Runner
	projects  *projects.Projects
	posted    chan func()
	documents []*Document
	notices   []string
}

func newWindow(t *testing.T) *window {
	w := &window{T: t, folder: filepath.Join(t.TempDir(), "my été 게임"), posted: make(chan func(), 100)}
	w.write("Makefile", "")
	var err error
	w.prefs, err = prefs.Open(t.TempDir(), func(err error) { t.Error(err) })
	w.must(err)
	w.runner = &background.Runner{Post: func(f func()) { w.posted <- f }}
	w.projects = projects.New(w.runner, w.prefs, load.NewCache())
	w.projects.OnWritten = func(err error) {
		if err != nil {
			w.notices = append(w.notices, "not saved")
		}
	}
	t.Cleanup(w.prefs.Flush)
	t.Cleanup(w.settle)
	return w
}

func (w *window) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func want[T comparable](w *window, what string, got, want T) {
	w.Helper()
	if got != want {
		w.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}

func (w *window) wantNotice(words string) {
	w.Helper()
	if len(w.notices) != 1 || !strings.Contains(w.notices[0], words) {
		w.Errorf("the notices are %q, want one with %q", w.notices, words)
	}
	w.notices = nil
}

func (w *window) path(name string) string { return filepath.Join(w.folder, name) }

func (w *window) write(name, text string) {
	w.must(export.WriteFiles([]export.File{{Path: w.path(name), Data: []byte(text)}}))
}

func (w *window) read(name string) string {
	data, err := os.ReadFile(w.path(name))
	w.must(err)
	return string(data)
}

func (w *window) attach(doc *Document) *Document {
	w.must(doc.Attach(w.runner, w.projects, func(notice string) { w.notices = append(w.notices, notice) }))
	w.documents = append(w.documents, doc)
	refresh(doc)
	return doc
}

func (w *window) open(name, text string) *Document {
	w.write(name, text)
	doc, err := Open(w.projects.Loader(), w.path(name))
	w.must(err)
	return w.attach(doc)
}

// deliver runs the next result of background work.
func (w *window) deliver() {
	select {
	case f := <-w.posted:
		f()
		refresh(w.documents...)
	case <-time.After(time.Minute):
		w.Fatal("background work never comes back")
	}
}

func (w *window) settle() {
	refresh(w.documents...)
	for !w.runner.Idle() {
		w.deliver()
	}
}

// check does what the window does when the watcher reports a change.
func (w *window) check() {
	w.settle()
	for _, doc := range w.documents {
		doc.CheckDisk()
	}
	w.settle()
}

func (w *window) save(doc *Document, path string, force bool) *Save {
	save := doc.BeginSave(path, force)
	save.Write()
	doc.EndSave(save)
	w.settle()
	return save
}

func press(doc *Document, x, y int, tile model.Tile) {
	doc.Edits.Press(edit.Pen{Tile: tile}, model.Cell{X: x, Y: y}, edit.Modifiers{})
	refresh(doc)
}

func paint(doc *Document, x, y int, tile model.Tile) {
	press(doc, x, y, tile)
	doc.Edits.Release()
	refresh(doc)
}

func undo(doc *Document) {
	doc.Edits.Undo()
	refresh(doc)
}

func text(doc *Document) string { return string(export.Encode(doc.Edits.Level())) }

func refresh(docs ...*Document) {
	for _, doc := range docs {
		doc.Update()
		doc.Refresh()
	}
}

func setScene(doc *Document, id model.Element, value string, run edit.Run) {
	doc.SetScene(id, value, run)
	refresh(doc)
}

type state string

const passes, waits, warns, fails state = "passes", "waits", "warns", "fails"

func stateOf(doc *Document, badge string) state {
	verdict, current := doc.Verdict()
	badges := doc.Level().Badges(verdict)
	switch b := badges[slices.IndexFunc(badges, func(b model.Badge) bool { return b.Name == badge })]; {
	case !current:
		return waits
	case !b.Valid():
		return fails
	case len(b.Problems) > 0:
		return warns
	case len(b.Unchecked) > 0:
		return waits
	}
	return passes
}
