package document

import (
	"strings"
	"testing"

	"cubber/export/project"
	"cubber/model/edit"
)

const (
	haunted = "111111\n1PCEM1\n111111\n"
	dotXPM  = "/* XPM */\nstatic char *x[] = {\"1 1 1 1\",\n\"a c #102030\",\n\"a\"};\n"
)

func TestBonusHeaderLinesComeAndGo(t *testing.T) {
	w := newWindow(t)
	w.write(project.FileName, "rules.surface_textures = true\n[headers.NO]\nrepeats = true\n[headers.DO]\nkind = 'texture'\nname = 'Door'\n")
	w.write("w.xpm", dotXPM)
	doc := w.open("a.cub", "F 1,2,3\n"+cubMap)
	var run edit.Run
	setScene(doc, "DO", "w.xpm", run)
	setScene(doc, "F", "w.xpm", run)
	w.settle()
	want(w, "text", text(doc), "F w.xpm\nDO w.xpm\n"+cubMap)
	want(w, "scene", doc.Scene()["DO"], "w.xpm")
	want(w, "loaded", doc.Textures()["DO"].Image() != nil && doc.Textures()["F"].Image() != nil, true)
	setScene(doc, "DO", "", run)
	want(w, "emptied", text(doc), "F w.xpm\n"+cubMap)
}

func TestTheGamesOwnArtReloads(t *testing.T) {
	w := newWindow(t)
	w.write(project.FileName, "[sprites]\nplayer = 'p.xpm'\n[tiles.M]\nrole = 'enemy'\ntexture = 'm.xpm'\n")
	doc := w.open("a.ber", haunted)
	for _, file := range []string{"p.xpm", "m.xpm"} {
		want(w, file+" is watched", strings.Contains(strings.Join(doc.Files(), "\n"), w.path(file)), true)
		before := doc.Art()
		w.check()
		want(w, "unchanged", doc.Art(), before)
		w.write(file, dotXPM)
		w.check()
		want(w, file+" is reloaded", doc.Art() != before, true)
	}
}
