package document

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"cubber/editor/internal/projects"
	"cubber/model"
)

func TestAStaleVerdictIsNeverCurrent(t *testing.T) {
	w := newWindow(t)
	level, _ := model.New(model.Ber, 200, 200, true)
	doc := w.attach(New(w.projects.Loader(), "large.ber", level, projects.Place{}))
	want(w, "at first", stateOf(doc, "Walls"), passes)
	for i := range 20 {
		tile, state := model.Tile('0'), fails
		if i%2 == 1 {
			tile, state = '1', passes
		}
		paint(doc, 5, 0, tile)
		want(w, "just after an edit", stateOf(doc, "Walls"), waits)
		if i%3 == 0 {
			continue // the next edit overtakes this one's verdict
		}
		for !w.runner.Idle() {
			w.deliver()
			if got := stateOf(doc, "Walls"); got != waits {
				want(w, "as results arrive", got, state)
			}
		}
		want(w, "in the end", stateOf(doc, "Walls"), state)
	}
	doc.Edits.Undo()
	_, current := doc.Verdict()
	want(w, "current before Refresh", current, false)
}

func TestASmallLevelIsJudgedAtOnce(t *testing.T) {
	w := newWindow(t)
	doc := w.open("a.ber", room)
	press(doc, 2, 1, '1')
	want(w, "path, during the drag", stateOf(doc, "Path"), fails)
	want(w, "line ends", stateOf(doc, "File"), warns)
	paint(doc, 1, 1, '0')
	want(w, "path, with no player", stateOf(doc, "Path"), waits)
}

func TestTexturesFollowTheDisk(t *testing.T) {
	w := newWindow(t)
	const name = "벽.png"
	draw := func(side int) {
		var data bytes.Buffer
		w.must(png.Encode(&data, image.NewGray(image.Rect(0, 0, side, side))))
		w.write(name, data.String())
		w.check()
	}
	doc := w.open("maps/a.cub", "NO "+name+"\nSO "+name+"\nWE "+name+"\nEA "+name+"\nF 1,1,1\nC 2,2,2\n"+cubMap)
	want(w, "missing", stateOf(doc, "Textures"), fails)
	want(w, "watched", slices.Contains(doc.Files(), w.path(name)), true)
	draw(64)
	want(w, "there", stateOf(doc, "Textures"), passes)
	art := doc.Art()
	w.check()
	want(w, "art without a change", doc.Art(), art)
	draw(30)
	want(w, "changed", stateOf(doc, "Textures"), warns)
	want(w, "drawn anew", doc.Art() != art, true)

	setScene(doc, model.NorthTexture, "other.png", 0)
	want(w, "while another loads", stateOf(doc, "Textures"), waits)
	w.settle()
	want(w, "another, missing", stateOf(doc, "Textures"), fails)
}
