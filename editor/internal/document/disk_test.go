package document

import (
	"os"
	"testing"
)

func TestAnUneditedLevelReloads(t *testing.T) {
	w := newWindow(t)
	doc := w.open("a.ber", room)
	w.write("a.ber", theirs)
	w.check()
	w.wantNotice("loaded the new version")
	want(w, "level", text(doc), theirs)
	want(w, "modified", doc.Edits.Modified(), false)
}

func inConflict(t *testing.T) (*window, *Document) {
	w := newWindow(t)
	doc := w.open("a.ber", room)
	w.write("a.ber", theirs)
	doc.CheckDisk()
	paint(doc, 2, 1, 'C') // while the file is being read
	w.settle()
	want(w, "conflict", doc.Conflict(), true)
	want(w, "level", text(doc), painted)
	return w, doc
}

func TestReloadingInAConflictCanBeUndone(t *testing.T) {
	w, doc := inConflict(t)
	doc.Resolve(true)
	want(w, "reloaded", doc.Title()+text(doc), "a.ber"+theirs)
	undo(doc)
	want(w, "undone", doc.Title()+text(doc), "a.ber •"+painted)
}

func TestKeepingMineEndsAConflict(t *testing.T) {
	w, doc := inConflict(t)
	doc.Resolve(false)
	w.check()
	want(w, "conflict", doc.Conflict(), false)
	undo(doc)
	want(w, "modified, since the file no longer has the first state", doc.Edits.Modified(), true)
	w.must(w.save(doc, doc.Path, false).Err)
	want(w, "file", w.read("a.ber"), room)
}

func TestALostFileLeavesUnsavedWorkUntilItIsBack(t *testing.T) {
	w := newWindow(t)
	doc := w.open("a.ber", room)
	remove := func() {
		w.must(os.Remove(doc.Path))
		w.check()
		w.check()
		w.wantNotice("deleted")
		want(w, "deleted", doc.Title()+text(doc), "a.ber •"+room)
	}
	remove()
	w.write("a.ber", room)
	w.check()
	want(w, "restored", doc.Title(), "a.ber")

	remove()
	w.must(w.save(doc, doc.Path, false).Err)
	want(w, "saved again", w.read("a.ber"), room)

	remove()
	paint(doc, 2, 1, 'C')
	w.write("a.ber", theirs)
	w.check()
	want(w, "conflict with what came back", doc.Conflict(), true)
}
