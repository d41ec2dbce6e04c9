package sheet

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var inks = map[rune]color.NRGBA{'.': {}, 'r': {R: 0xff, A: 0xff}, 'g': {G: 0xff, A: 0xff}, 'b': {B: 0xff, A: 0xff}}

// drawn reads rows of letters, with spaces between the rows.
func drawn(text string) *image.NRGBA {
	rows := strings.Fields(text)
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range row {
			img.SetNRGBA(x, y, inks[letter])
		}
	}
	return img
}

func spelled(images ...*image.NRGBA) string {
	var all []string
	for _, img := range images {
		rows := make([]string, img.Rect.Dy())
		for i := range img.Rect.Dx() * img.Rect.Dy() {
			for letter, ink := range inks {
				if y := i / img.Rect.Dx(); img.NRGBAAt(i%img.Rect.Dx(), y) == ink {
					rows[y] += string(letter)
				}
			}
		}
		all = append(all, strings.Join(rows, " "))
	}
	return strings.Join(all, " | ")
}

func whole(p *Picture) string { return spelled(p.Copy(p.Bounds())) }

func TestFrames(t *testing.T) {
	p := PictureOf(drawn(`bbbbbbbbbbbb brg.b...b.r. b...b...b.g. bbbbbbbbbbbb`))
	grid := Grid{Tile: image.Pt(3, 2), Margin: image.Pt(1, 1), Spacing: image.Pt(1, 0)}
	if got := grid.Count(p.Size()); got != image.Pt(3, 1) {
		t.Fatalf("the grid has %v tiles", got)
	}
	for want, o := range map[string]Options{
		"rg. ... | ... ... | .r. .g.": {},
		"rg. ... | .r. .g.":           {SkipEmpty: true},
		".gr ... | .r. .g.":           {SkipEmpty: true, FlipAcross: true},
		"... rg. | .g. .r.":           {SkipEmpty: true, FlipDown: true},
		".g. ... | ... .g.":           {SkipEmpty: true, Clear: inks['r']},
		"rg .. | .r .g":               {SkipEmpty: true, Square: true},
	} {
		if got := spelled(Frames(t.Context(), p, grid, Range(image.Pt(0, 0), image.Pt(2, 0)), o)...); got != want {
			t.Errorf("%+v gives %s, not %s", o, got, want)
		}
	}
}

func TestAFigureKeepsItsShapeAndGroundFillsTheSize(t *testing.T) {
	for want, got := range map[string]*image.NRGBA{
		".... .... .rr. .rr.": Fitted(drawn(". r"), image.Pt(4, 4), nil),
		"bbbb bbbb rrbb rrbb": Fitted(drawn("r."), image.Pt(4, 4), drawn("b")),
		"rrgg rrgg rrgg rrgg": Fitted(drawn("rg"), image.Pt(4, 4), nil),
	} {
		if spelled(got) != want {
			t.Errorf("got %s, not %s", spelled(got), want)
		}
	}
}

func TestPicksKeepTheOrderInWhichTheyWereMade(t *testing.T) {
	picked := Toggled(Range(image.Pt(2, 1), image.Pt(1, 0)), []image.Point{{5, 5}})
	picked = Toggled(picked, []image.Point{{1, 1}})
	if want := []image.Point{{2, 1}, {2, 0}, {1, 0}, {5, 5}}; !slices.Equal(picked, want) {
		t.Errorf("got %v, not %v", picked, want)
	}
}

func TestALineLeavesTheOldPictureAndEndsAtTheEdge(t *testing.T) {
	old := Blank(image.Pt(4, 3))
	if got := whole(old.WithLine(image.Pt(-1, -1), image.Pt(9, 9), inks['r'])); got != "r... .r.. ..r." || whole(old) != ".... .... ...." {
		t.Errorf("the line is %s, and the old picture %s", got, whole(old))
	}
}

func TestFillAgreesWithAPlainFlood(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range 300 {
		img := image.NewNRGBA(image.Rect(0, 0, 12, 9))
		for i := range 12 * 9 {
			img.SetNRGBA(i%12, i/12, inks[rune("..r"[r.IntN(3)])])
		}
		before, box, start := spelled(img), image.Rect(r.IntN(3), r.IntN(3), 10+r.IntN(5), 7+r.IntN(5)), image.Pt(3+r.IntN(6), 3+r.IntN(4))
		want := drawn(before)
		var flood func(image.Point)
		flood = func(at image.Point) {
			if at.In(box) && at.In(img.Rect) && want.At(at.X, at.Y) == img.At(start.X, start.Y) {
				want.SetNRGBA(at.X, at.Y, inks['g'])
				for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					flood(at.Add(step))
				}
			}
		}
		flood(start)
		if got := whole(PictureOf(img).WithFill(start, box, inks['g'])); got != spelled(want) || spelled(img) != before {
			t.Fatalf("filling %s from %v within %v gives %s", before, start, box, got)
		}
	}
}

func TestUndoAndRedo(t *testing.T) {
	h := NewHistory(Blank(image.Pt(3, 1)))
	dot := func(x int, ink rune) { h.Add(h.Now().WithLine(image.Pt(x, 0), image.Pt(x, 0), inks[ink])) }
	for i, step := range []struct {
		do   func()
		want string
	}{
		{func() { dot(0, 'r') }, "r.."}, {func() { dot(1, 'g') }, "rg."}, {func() { dot(1, 'g') }, "rg."},
		{h.Undo, "r.."}, {h.Undo, "..."}, {h.Undo, "..."}, {h.Redo, "r.."},
		{func() { dot(2, 'b') }, "r.b"}, {h.Redo, "r.b"}, {h.Undo, "r.."},
	} {
		step.do()
		if got := whole(h.Now()); got != step.want {
			t.Fatalf("step %d gives %s, not %s", i, got, step.want)
		}
	}
}
