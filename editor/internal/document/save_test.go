package document

import (
	"os"
	"testing"

	"cubber/export"
	"cubber/model"
	"cubber/model/edit"
)

func TestSaveKeepsTheSpelling(t *testing.T) {
	d := newDesk(t)
	s := d.open("première 지도.ber", room)
	paint(s, 2, 1, 'C')
	want(d, "title", s.Title(), "première 지도.ber •")
	d.must(d.save(s, s.Path, false).Err)
	d.check()
	want(d, "file", d.read(s.Name), painted)
	want(d, "modified", s.Doc.Modified(), false)
	want(d, "notices of its own write", len(d.notices), 0)
}

func TestTheFirstSaveWritesBuiltinsAndShortensPaths(t *testing.T) {
	d := newDesk(t)
	level, err := export.Decode([]byte(cubMap), model.Cub)
	d.must(err)
	s := d.attach(New("untitled.cub", level.WithScene(export.DefaultScene(nil)), nil))
	s.SetScene(model.NorthTexture, s.TexturePath(d.path(export.BuiltinPath("moss"))), 0)
	d.must(os.Mkdir(d.path("maps"), 0o777))
	save := d.save(s, d.path("maps/a.cub"), true)
	d.must(save.Err)
	want(d, "built-in textures", len(save.Builtins), 3)
	want(d, "north", s.Scene()[model.NorthTexture], export.BuiltinPath("moss"))
	want(d, "file", d.read("maps/a.cub"), text(s))
	want(d, "title", s.Title(), "a.cub")
	want(d, "textures", stateOf(s, "Textures"), Passes)
}

func TestAFailedSaveChangesNothing(t *testing.T) {
	d := newDesk(t)
	s := d.open("a.ber", room)
	paint(s, 2, 1, 'C')
	for _, path := range []string{d.folder, d.path("absent/b.ber"), d.path("a.ber/b.ber")} {
		want(d, "fails at "+path, d.save(s, path, true).Err != nil, true)
		want(d, "title", s.Title(), "a.ber •")
		want(d, "path", s.Path, d.path("a.ber"))
		want(d, "file", d.read("a.ber"), room)
	}
}

func TestSaveDoesNotOverwriteAnOutsideChange(t *testing.T) {
	d := newDesk(t)
	s := d.open("a.ber", room)
	paint(s, 2, 1, 'C')
	d.write("a.ber", theirs)
	want(d, "error", d.save(s, s.Path, false).Err, ErrChangedOnDisk)
	want(d, "file", d.read("a.ber"), theirs)
	d.must(os.Truncate(s.Path, export.MaxFileSize+1))
	want(d, "error for what cannot be read", d.save(s, s.Path, false).Err, ErrChangedOnDisk)
	d.must(d.save(s, s.Path, true).Err)
	want(d, "forced", d.read("a.ber"), painted)
}

func TestAStrokeOutlivesASave(t *testing.T) {
	d := newDesk(t)
	s := d.open("a.ber", room)
	press(s, 2, 1, 'C')
	save := s.BeginSave(s.Path, false)
	s.Doc.Release()
	save.Write()
	s.EndSave(save)
	want(d, "file", d.read("a.ber"), room)
	want(d, "level", text(s), painted)
	want(d, "modified", s.Doc.Modified(), true)
}

func TestAChangeDuringASaveIsNoticedAfterIt(t *testing.T) {
	d := newDesk(t)
	s := d.open("a.ber", room)
	save := s.BeginSave(s.Path, false)
	save.Write()
	d.write("a.ber", theirs)
	d.check()
	s.EndSave(save)
	d.settle()
	want(d, "level", text(s), theirs)
}

func TestRecoveredWorkKnowsItsFile(t *testing.T) {
	d := newDesk(t)
	s := d.open("a.ber", room)
	s.Doc.Press(edit.Pen{Tool: edit.Select}, model.Cell{}, edit.Modifiers{})
	_, unsaved := s.Unsaved()
	want(d, "selecting is unsaved work", unsaved, false)
	press(s, 2, 1, 'C')
	entry, unsaved := s.Unsaved()
	want(d, "a stroke is unsaved work", unsaved, true)

	back := d.attach(Recover(entry, nil))
	d.check()
	want(d, "title", back.Title(), "a.ber •")
	want(d, "conflict", back.Conflict(), false)
	d.write("a.ber", theirs)
	d.check()
	want(d, "conflict after a change", back.Conflict(), true)
	want(d, "level", text(back), painted)
}
