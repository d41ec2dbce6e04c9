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
	d := newDesk(t)
	const before = "C 9,9,9\nF   1,1,1 \n" + cubMap
	s := d.open("a.cub", before)
	s.SetScene(floor, "2,2,2", 1)
	s.SetScene(floor, "2,2,25", 1)
	s.SetScene(model.NorthTexture, "two\nlines", 0)
	d.wantNotice("one line")
	want(d, "edited", text(s), strings.Replace(before, "1,1,1", "2,2,25", 1))
	undo(s)
	want(d, "undone", text(s), before)
	want(d, "title", s.Title(), "a.cub")
}

func TestTabsShareTheSceneInThePreferences(t *testing.T) {
	d := newDesk(t)
	a, b := d.open("a.ber", room), d.open("b.ber", room)
	a.SetScene(floor, "2,2,2", 0)
	b.SetScene(ceiling, "3,3,3", 0)
	want(d, "the other tab's floor", b.Scene()[floor], "2,2,2")
	want(d, "stored", d.prefs.Scene[floor], "2,2,2")
	want(d, "modified", a.Doc.Modified(), false)
	undo(a)
	b.Sync()
	want(d, "floor, undone", b.Scene()[floor], export.DefaultScene(nil)[floor])
	want(d, "ceiling, after the undo", a.Scene()[ceiling], "3,3,3")
}

func TestTabsShareTheSceneInTheProject(t *testing.T) {
	d := newDesk(t)
	d.write("cubber.toml", settings)
	a, b := d.open("a.ber", room), d.open("maps/b.ber", room)
	a.SetScene(floor, "2,2,2", 0)
	d.settle()
	want(d, "only one value differs", d.read("cubber.toml"), strings.Replace(settings, "1,1,1", "2,2,2", 1))

	b.SetScene(ceiling, "3,3,3", 0) // before it has heard of the floor
	b.SetScene(model.NorthTexture, "n.xpm", 0)
	b.SetScene(model.SouthTexture, "s.xpm", 0)
	d.check()
	for _, s := range d.documents {
		scene := s.Scene()
		want(d, s.Name, scene[floor]+" "+scene[ceiling]+" "+scene["NO"]+" "+scene["SO"], "2,2,2 3,3,3 n.xpm s.xpm")
	}
	undo(a)
	d.check()
	want(d, "undone", b.Scene()[floor]+" "+b.Scene()[ceiling], "1,1,1 3,3,3")
	want(d, "values in the preferences", len(d.prefs.Scene), 0)
	want(d, "notices", len(d.notices), 0)
}

func TestAProjectsFirstColourCanBeUndone(t *testing.T) {
	d := newDesk(t)
	d.write("cubber.toml", "")
	s := d.open("a.ber", room)
	s.SetScene(floor, "2,2,2", 0)
	d.check()
	undo(s)
	d.check()
	want(d, "floor", d.open("b.ber", room).Scene()[floor], export.DefaultScene(nil)[floor])
	want(d, "notices", len(d.notices), 0)
}

func TestTheProjectFollowsTheDisk(t *testing.T) {
	d := newDesk(t)
	s := d.open("a.ber", "11111\n1PEC1\n11111\n")
	want(d, "behind the exit", stateOf(s, "Path"), Fails)
	d.write("cubber.toml", "[rules]\nexit_blocks = false\n")
	d.check()
	want(d, "through the exit", stateOf(s, "Path"), Passes)

	d.write("cubber.toml", "[rules")
	d.check()
	d.check()
	d.wantNotice("cubber.toml:1")
	s.SetScene(floor, "2,2,2", 0)
	d.settle()
	d.wantNotice("not saved")
	want(d, "the faulty file", d.read("cubber.toml"), "[rules")
}
