package document

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cubber/editor/internal/background"
	"cubber/editor/internal/prefs"
	"cubber/export"
	"cubber/model"
	"cubber/model/edit"
)

const (
	room    = "111111\r\n1P0CE1\r\n111111" // in a spelling that a careless save would lose
	painted = "111111\r\n1PCCE1\r\n111111"
	theirs  = "11111\n1PCE1\n11111\n"
	cubMap  = "\n111\n1N1\n111\n"
)

// desk stands in for the window: the test's goroutine is the UI goroutine.
type desk struct {
	*testing.T
	folder    string
	prefs     *prefs.Store
	posted    chan func()
	documents []*Document
	notices   []string
}

func newDesk(t *testing.T) *desk {
	d := &desk{T: t, folder: filepath.Join(t.TempDir(), "my été 게임"), posted: make(chan func(), 100)}
	d.write("Makefile", "")
	var err error
	d.prefs, err = prefs.Open(t.TempDir(), func(err error) { t.Error(err) })
	d.must(err)
	t.Cleanup(d.prefs.Flush)
	t.Cleanup(d.settle)
	return d
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func want[T comparable](d *desk, what string, got, want T) {
	d.Helper()
	if got != want {
		d.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}

func (d *desk) wantNotice(words string) {
	d.Helper()
	if len(d.notices) != 1 || !strings.Contains(d.notices[0], words) {
		d.Errorf("the notices are %q, want one with %q", d.notices, words)
	}
	d.notices = nil
}

func (d *desk) path(name string) string { return filepath.Join(d.folder, name) }

func (d *desk) write(name, text string) {
	d.must(export.WriteFiles([]export.File{{Path: d.path(name), Data: []byte(text)}}))
}

func (d *desk) read(name string) string {
	data, err := os.ReadFile(d.path(name))
	d.must(err)
	return string(data)
}

func (d *desk) attach(s *Document) *Document {
	s.Attach(&background.Runner{Post: func(f func()) { d.posted <- f }}, d.prefs)
	s.OnChange, s.OnNotice = func() {}, func(notice string) { d.notices = append(d.notices, notice) }
	d.documents = append(d.documents, s)
	s.Sync()
	return s
}

func (d *desk) open(name, text string) *Document {
	d.write(name, text)
	s, err := Open(d.path(name), d.prefs.Scene)
	d.must(err)
	return d.attach(s)
}

// deliver runs the next result of background work.
func (d *desk) deliver() {
	select {
	case f := <-d.posted:
		f()
	case <-time.After(time.Minute):
		d.Fatal("background work never comes back")
	}
}

func (d *desk) settle() {
	for _, s := range d.documents {
		for s.Busy() {
			d.deliver()
		}
	}
}

// check does what the window does when the watcher reports a change.
func (d *desk) check() {
	d.settle()
	for _, s := range d.documents {
		s.CheckDisk()
	}
	d.settle()
}

func (d *desk) save(s *Document, path string, force bool) *Save {
	save := s.BeginSave(path, force)
	save.Write()
	s.EndSave(save)
	d.settle()
	return save
}

func press(s *Document, x, y int, tile model.Tile) {
	s.Doc.Press(edit.Pen{Tile: tile}, model.Cell{X: x, Y: y}, edit.Modifiers{})
	s.Sync()
}

func paint(s *Document, x, y int, tile model.Tile) {
	press(s, x, y, tile)
	s.Doc.Release()
	s.Sync()
}

func undo(s *Document) {
	s.Doc.Undo()
	s.Sync()
}

func text(s *Document) string { return string(export.Encode(s.Doc.Level())) }

func stateOf(s *Document, badge string) State {
	for _, b := range s.Badges() {
		if b.Name == badge {
			return b.State
		}
	}
	panic("no badge is named " + badge)
}
