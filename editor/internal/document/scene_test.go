package document

import (
	"strings"
	"testing"

	"cubber/export"
	"cubber/model"
)

const (
	floor, ceiling = model.FloorColour, model.CeilingColour
	settings       = "# Our game\n[scene]\nceiling = '9,9,9' # dusk\nfloor = \"1,1,1\"\n"
)

func TestTheSceneOfACubIsItsHeader(t *testing.T) {
	w := newWindow(t)
	const before = "C 9,9,9\nF   1,1,1 \n" + cubMap
	doc := w.open("a.cub", before)
	setScene(doc, floor, "2,2,2", 1)
	setScene(doc, floor, "2,2,25", 1)
	setScene(doc, model.NorthTexture, "two\nlines", 0)
	w.wantNotice("one line")
	want(w, "edited", text(doc), strings.Replace(before, "1,1,1", "2,2,25", 1))
	undo(doc)
	want(w, "undone", text(doc), before)
	want(w, "title", doc.Title(), "a.cub")
}

func TestTabsShareTheSceneInThePreferences(t *testing.T) {
	w := newWindow(t)
	a, b := w.open("a.ber", room), w.open("b.ber", room)
	setScene(a, floor, "2,2,2", 0)
	setScene(b, ceiling, "3,3,3", 0)
	want(w, "the other tab's floor", b.Scene()[floor], "2,2,2")
	want(w, "stored", w.prefs.Scene[floor], "2,2,2")
	want(w, "modified", a.Edits.Modified(), false)
	undo(a)
	refresh(b)
	want(w, "floor, undone", b.Scene()[floor], export.DefaultScene(nil)[floor])
	want(w, "ceiling, after the undo", a.Scene()[ceiling], "3,3,3")
}

func TestTabsShareTheSceneInTheProject(t *testing.T) {
	w := newWindow(t)
	w.write("cubber.toml", settings)
	a, b := w.open("a.ber", room), w.open("maps/b.ber", room)
	setScene(a, floor, "2,2,2", 0)
	w.settle()
	want(w, "only one value differs", w.read("cubber.toml"), strings.Replace(settings, "1,1,1", "2,2,2", 1))

	setScene(b, ceiling, "3,3,3", 0) // before it has heard of the floor
	setScene(b, model.NorthTexture, "n.xpm", 0)
	setScene(b, model.SouthTexture, "doc.xpm", 0)
	w.check()
	for _, doc := range w.documents {
		scene := doc.Scene()
		want(w, doc.Name, scene[floor]+" "+scene[ceiling]+" "+scene["NO"]+" "+scene["SO"], "2,2,2 3,3,3 n.xpm doc.xpm")
	}
	undo(a)
	w.check()
	want(w, "undone", b.Scene()[floor]+" "+b.Scene()[ceiling], "1,1,1 3,3,3")
	want(w, "values in the preferences", len(w.prefs.Scene), 0)
	want(w, "notices", len(w.notices), 0)
}

func TestAProjectsFirstColourCanBeUndone(t *testing.T) {
	w := newWindow(t)
	w.write("cubber.toml", "")
	doc := w.open("a.ber", room)
	setScene(doc, floor, "2,2,2", 0)
	w.check()
	undo(doc)
	w.check()
	want(w, "floor", w.open("b.ber", room).Scene()[floor], export.DefaultScene(nil)[floor])
	want(w, "notices", len(w.notices), 0)
}

func TestTheProjectFollowsTheDisk(t *testing.T) {
	w := newWindow(t)
	doc := w.open("a.ber", "11111\n1PEC1\n11111\n")
	want(w, "behind the exit", stateOf(doc, "Path"), fails)
	w.write("cubber.toml", "[rules]\nexit_blocks = false\n")
	w.check()
	want(w, "through the exit", stateOf(doc, "Path"), passes)

	w.write("cubber.toml", "[rules")
	w.check()
	w.check()
	w.wantNotice("cubber.toml:1")
	setScene(doc, floor, "2,2,2", 0)
	w.settle()
	w.wantNotice("not saved")
	want(w, "the faulty file", w.read("cubber.toml"), "[rules")
}
