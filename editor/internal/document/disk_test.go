package document

import (
	"os"
	"testing"
)

func TestAnUneditedLevelReloads(t *testing.T) {
	d := newDesk(t)
	s := d.open("a.ber", room)
	d.write("a.ber", theirs)
	d.check()
	d.wantNotice("reloaded")
	want(d, "level", text(s), theirs)
	want(d, "modified", s.Doc.Modified(), false)
}

func inConflict(t *testing.T) (*desk, *Document) {
	d := newDesk(t)
	s := d.open("a.ber", room)
	d.write("a.ber", theirs)
	s.CheckDisk()
	paint(s, 2, 1, 'C') // while the file is being read
	d.settle()
	want(d, "conflict", s.Conflict(), true)
	want(d, "level", text(s), painted)
	return d, s
}

func TestReloadingInAConflictCanBeUndone(t *testing.T) {
	d, s := inConflict(t)
	s.Resolve(true)
	want(d, "reloaded", s.Title()+text(s), "a.ber"+theirs)
	undo(s)
	want(d, "undone", s.Title()+text(s), "a.ber •"+painted)
}

func TestKeepingMineEndsAConflict(t *testing.T) {
	d, s := inConflict(t)
	s.Resolve(false)
	d.check()
	want(d, "conflict", s.Conflict(), false)
	undo(s)
	want(d, "modified, since the file no longer has the first state", s.Doc.Modified(), true)
	d.must(d.save(s, s.Path, false).Err)
	want(d, "file", d.read("a.ber"), room)
}

func TestALostFileLeavesUnsavedWorkUntilItIsBack(t *testing.T) {
	d := newDesk(t)
	s := d.open("a.ber", room)
	remove := func() {
		d.must(os.Remove(s.Path))
		d.check()
		d.check()
		d.wantNotice("deleted")
		want(d, "deleted", s.Title()+text(s), "a.ber •"+room)
	}
	remove()
	d.write("a.ber", room)
	d.check()
	want(d, "restored", s.Title(), "a.ber")

	remove()
	d.must(d.save(s, s.Path, false).Err)
	want(d, "saved again", d.read("a.ber"), room)

	remove()
	paint(s, 2, 1, 'C')
	d.write("a.ber", theirs)
	d.check()
	want(d, "conflict with what came back", s.Conflict(), true)
}
