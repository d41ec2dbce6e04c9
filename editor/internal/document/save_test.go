package document

import (
	"os"
	"testing"

	"cubber/editor/internal/projects"
	"cubber/export"
	"cubber/model"
	"cubber/model/edit"
)

func TestSaveKeepsTheSpelling(t *testing.T) {
	w := newWindow(t)
	doc := w.open("première 지도.ber", room)
	paint(doc, 2, 1, 'C')
	want(w, "title", doc.Title(), "première 지도.ber •")
	w.must(w.save(doc, doc.Path, false).Err)
	w.check()
	want(w, "file", w.read(doc.Name), painted)
	want(w, "modified", doc.Edits.Modified(), false)
	want(w, "notices of its own write", len(w.notices), 0)
}

func TestTheFirstSaveWritesBuiltinsAndShortensPaths(t *testing.T) {
	w := newWindow(t)
	level, err := export.Decode([]byte(cubMap), model.Cub)
	w.must(err)
	doc := w.attach(New(w.projects.Loader(), "untitled.cub", level.WithScene(export.DefaultScene(nil)), projects.Place{}))
	setScene(doc, model.NorthTexture, doc.TexturePath(w.path(export.BuiltinPath("moss"))), 0)
	w.must(os.Mkdir(w.path("maps"), 0o777))
	save := w.save(doc, w.path("maps/a.cub"), true)
	w.must(save.Err)
	want(w, "built-in textures", len(save.Builtins), 3)
	want(w, "north", doc.Scene()[model.NorthTexture], export.BuiltinPath("moss"))
	want(w, "file", w.read("maps/a.cub"), text(doc))
	want(w, "title", doc.Title(), "a.cub")
	want(w, "textures", stateOf(doc, "Textures"), passes)
}

func TestAFailedSaveChangesNothing(t *testing.T) {
	w := newWindow(t)
	doc := w.open("a.ber", room)
	paint(doc, 2, 1, 'C')
	for _, path := range []string{w.folder, w.path("a.ber/b.ber")} {
		want(w, "fails at "+path, w.save(doc, path, true).Err != nil, true)
		want(w, "title", doc.Title(), "a.ber •")
		want(w, "path", doc.Path, w.path("a.ber"))
		want(w, "file", w.read("a.ber"), room)
	}
}

func TestSaveDoesNotOverwriteAnOutsideChange(t *testing.T) {
	w := newWindow(t)
	doc := w.open("a.ber", room)
	paint(doc, 2, 1, 'C')
	w.write("a.ber", theirs)
	want(w, "error", w.save(doc, doc.Path, false).Err, ErrChangedOnDisk)
	want(w, "file", w.read("a.ber"), theirs)
	w.must(os.Truncate(doc.Path, export.MaxFileSize+1))
	want(w, "error for what cannot be read", w.save(doc, doc.Path, false).Err, ErrChangedOnDisk)
	w.must(w.save(doc, doc.Path, true).Err)
	want(w, "forced", w.read("a.ber"), painted)
}

func TestAStrokeOutlivesASave(t *testing.T) {
	w := newWindow(t)
	doc := w.open("a.ber", room)
	press(doc, 2, 1, 'C')
	save := doc.BeginSave(doc.Path, false)
	doc.Edits.Release()
	save.Write()
	doc.EndSave(save)
	want(w, "file", w.read("a.ber"), room)
	want(w, "level", text(doc), painted)
	want(w, "modified", doc.Edits.Modified(), true)
}

func TestAChangeDuringASaveIsNoticedAfterIt(t *testing.T) {
	w := newWindow(t)
	doc := w.open("a.ber", room)
	save := doc.BeginSave(doc.Path, false)
	save.Write()
	w.write("a.ber", theirs)
	w.check()
	doc.EndSave(save)
	w.settle()
	want(w, "level", text(doc), theirs)
}

func TestRecoveredWorkKnowsItsFile(t *testing.T) {
	w := newWindow(t)
	doc := w.open("a.ber", room)
	doc.Edits.Press(edit.Pen{Tool: edit.Select}, model.Cell{}, edit.Modifiers{})
	_, unsaved := doc.Unsaved()
	want(w, "selecting is unsaved work", unsaved, false)
	press(doc, 2, 1, 'C')
	entry, unsaved := doc.Unsaved()
	want(w, "a stroke is unsaved work", unsaved, true)

	back := w.attach(Recover(w.projects.Loader(), entry))
	w.check()
	want(w, "title", back.Title(), "a.ber •")
	want(w, "conflict", back.Conflict(), false)
	w.write("a.ber", theirs)
	w.check()
	want(w, "conflict after a change", back.Conflict(), true)
	want(w, "level", text(back), painted)
}
