package document

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"regexp"
	"slices"
	"testing"

	"cubber/model"
)

func TestAStaleVerdictIsNeverCurrent(t *testing.T) {
	d := newDesk(t)
	level, _ := model.New(model.Ber, 200, 200, true)
	s := d.attach(New("large.ber", level, nil))
	want(d, "at first", stateOf(s, "Walls"), Passes)
	for i := range 20 {
		tile, state := model.Tile('0'), Fails
		if i%2 == 1 {
			tile, state = '1', Passes
		}
		paint(s, 5, 0, tile)
		want(d, "just after an edit", stateOf(s, "Walls"), Waits)
		if i%3 == 0 {
			continue // the next edit overtakes this one's verdict
		}
		for s.Busy() {
			d.deliver()
			if got := stateOf(s, "Walls"); got != Waits {
				want(d, "as results arrive", got, state)
			}
		}
		want(d, "in the end", stateOf(s, "Walls"), state)
	}
	s.Doc.Undo()
	_, current := s.Verdict()
	want(d, "current before Sync", current, false)
}

func TestASmallLevelIsJudgedAtOnce(t *testing.T) {
	d := newDesk(t)
	s := d.open("a.ber", room)
	press(s, 2, 1, '1')
	want(d, "path, during the drag", stateOf(s, "Path"), Fails)
	want(d, "line ends", stateOf(s, "File"), Warns)
	paint(s, 1, 1, '0')
	want(d, "path, with no player", stateOf(s, "Path"), Waits)
}

func TestEveryCodeHasABadge(t *testing.T) {
	source, err := os.ReadFile("../../../model/problem.go")
	codes := regexp.MustCompile(`Code = "(.+)"`).FindAllSubmatch(source, -1)
	if len(codes) == 0 {
		t.Fatal("no codes are found: ", err)
	}
	badges := slices.Concat(rulesOf(model.Ber), rulesOf(model.Cub))
	for _, code := range codes {
		if !slices.ContainsFunc(badges, func(b Badge) bool { return b.covers(model.Code(code[1])) }) {
			t.Errorf("%s has no badge", code[1])
		}
	}
}

func TestTexturesFollowTheDisk(t *testing.T) {
	d := newDesk(t)
	const name = "벽.png"
	draw := func(side int) {
		var data bytes.Buffer
		d.must(png.Encode(&data, image.NewGray(image.Rect(0, 0, side, side))))
		d.write(name, data.String())
		d.check()
	}
	s := d.open("maps/a.cub", "NO "+name+"\nSO "+name+"\nWE "+name+"\nEA "+name+"\nF 1,1,1\nC 2,2,2\n"+cubMap)
	want(d, "missing", stateOf(s, "Textures"), Fails)
	want(d, "watched", slices.Contains(s.Files(), d.path(name)), true)
	draw(64)
	want(d, "there", stateOf(s, "Textures"), Passes)
	art := s.Art()
	d.check()
	want(d, "art without a change", s.Art(), art)
	draw(30)
	want(d, "changed", stateOf(s, "Textures"), Warns)
	want(d, "drawn anew", s.Art() != art, true)

	s.SetScene(model.NorthTexture, "other.png", 0)
	want(d, "while another loads", stateOf(s, "Textures"), Waits)
	d.settle()
	want(d, "another, missing", stateOf(s, "Textures"), Fails)
}
