package document

import (
	"fmt"
	"strings"
	"testing"

	"cubber/export/project"
	"cubber/model"
	"cubber/model/edit"
)

const (
	haunted = "111111\n1PCEM1\n111111\n"
	dotXPM  = "/* XPM */\nstatic char *x[] = {\"1 1 1 1\",\n\"a c #102030\",\n\"a\"};\n"
)

func TestDeclaringForThisWindowOnly(t *testing.T) {
	d := newDesk(t)
	s := d.open("a.ber", haunted)
	want(d, "before", stateOf(s, "Tiles"), Fails)
	s.Override(new(s.Settings().With(s.Undeclared())))
	d.write(project.FileName, "[game]\nrun = 'a'\n")
	d.check()
	want(d, "declared", stateOf(s, "Tiles"), Passes)
	want(d, "nothing is left", s.Undeclared().IsZero(), true)

	s.SetMandatory(true)
	want(d, "mandatory", stateOf(s, "Tiles"), Fails)
	want(d, "the palette", s.Doc.Level().Legend().Role('M'), model.Enemy)
	want(d, "nothing is offered", s.Undeclared().IsZero(), true)
	s.SetMandatory(false)

	s.Override(nil)
	want(d, "after", stateOf(s, "Tiles"), Fails)
	want(d, "the file's again", s.Settings().Run, "a")
	want(d, "modified", s.Doc.Modified(), false)
}

func TestExtraHeaderLinesAreFields(t *testing.T) {
	d := newDesk(t)
	d.write(project.FileName, "rules.surface_textures = true\n[headers.NO]\nrepeats = true\n[headers.DO]\nkind = 'texture'\nname = 'Door'\n")
	d.write("d.xpm", dotXPM)
	s := d.open("a.cub", "F 1,2,3\n"+cubMap)
	want(d, "fields", fmt.Sprint(s.Fields()), "[{F Floor colour true} {C Ceiling colour true} {DO Door texture false}]")
	var run edit.Run
	s.SetScene("DO", "d.xpm", run)
	s.SetScene("F", "d.xpm", run)
	d.settle()
	want(d, "text", text(s), "F d.xpm\nDO d.xpm\n"+cubMap)
	want(d, "scene", s.Scene()["DO"], "d.xpm")
	want(d, "loaded", s.Textures()["DO"].Image() != nil && s.Textures()["F"].Image() != nil, true)
	s.SetScene("DO", "", run)
	want(d, "emptied", text(s), "F d.xpm\n"+cubMap)
}

func TestTheGamesOwnArtReloads(t *testing.T) {
	d := newDesk(t)
	d.write(project.FileName, "[sprites]\nplayer = 'p.xpm'\n[tiles.M]\nrole = 'enemy'\ntexture = 'm.xpm'\n")
	s := d.open("a.ber", haunted)
	for _, file := range []string{"p.xpm", "m.xpm"} {
		want(d, file+" is watched", strings.Contains(strings.Join(s.Files(), "\n"), d.path(file)), true)
		before := s.Art()
		d.check()
		want(d, "unchanged", s.Art(), before)
		d.write(file, dotXPM)
		d.check()
		want(d, file+" is reloaded", s.Art() != before, true)
	}
}

func TestASurveySharesArtUntilItChanges(t *testing.T) {
	d := newDesk(t)
	d.write(project.FileName, "[tiles.M]\nrole = 'enemy'\ntexture = 'm.xpm'\n")
	d.write("a.ber", haunted)
	d.write("b.ber", theirs)
	var surveyor Surveyor
	first, err := surveyor.Survey(d.path("a.ber"), nil, nil)
	d.must(err)
	want(d, "valid", first.Verdict.Valid(), true)
	same, _ := surveyor.Survey(d.path("b.ber"), nil, nil)
	want(d, "shared", same.Art, first.Art)
	d.write("m.xpm", dotXPM)
	other, _ := surveyor.Survey(d.path("b.ber"), nil, nil)
	want(d, "reloaded", other.Art != first.Art, true)
	plain, _ := new(Surveyor).Survey(d.path("a.ber"), &project.Settings{}, nil)
	want(d, "overridden", plain.Verdict.Valid(), false)
}
