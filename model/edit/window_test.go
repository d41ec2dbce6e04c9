package edit_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
	"cubber/model/edit"
)

// largeLevel is too large for its drags to be worked out in full. Its first rows are ragged, and have doors that turn.
func largeLevel(t *rapid.T) *model.Level {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	letters := oneOf(t, "letters", "0000001", "0011Dd ", "000001DdNP")
	l := model.Build(oneOf(t, "format", model.Ber, model.Cub), 24, 24, func(model.Cell) model.Tile {
		return model.Tile(letters[random.IntN(len(letters))])
	})
	l.Width = 3000
	return l.WithRules(model.Rules{Custom: &model.Custom{Tiles: []model.CustomTile{
		{Letter: 'D', Role: model.Door, Between: model.NorthSouth}, {Letter: 'd', Role: model.Door, Between: model.WestEast}}}})
}

func TestWhatADragShowsInAWindowIsWhatLands(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, cell := edit.NewDocument(largeLevel(t)), cellIn(-2, 25)
		before, from, to := d.Level(), cell.Draw(t, "from"), cell.Draw(t, "to")
		corner := image.Point(cell.Draw(t, "corner"))
		window := image.Rectangle{corner, corner.Add(image.Point(cellIn(1, 12).Draw(t, "size")))}
		pen := anyPen(t, before)
		pen.Tool = oneOf(t, "tool", edit.Line, edit.Rectangle, edit.Ellipse, edit.Room, edit.Select)
		if pen.Tool == edit.Select {
			pick(d, plain, from, cell.Draw(t, "selected"))
			pick(d, ctrl, cell.Draw(t, "hole"), cell.Draw(t, "hole's end"))
		}
		var shown *model.Level
		if pen.Tool == edit.Select && rapid.Bool().Draw(t, "paste") {
			d.StartPaste(edit.Copy(before, d.Selection()))
			shown, _ = d.GhostWithin(window, pen, to, plain)
			hold(d, pen, plain, to)
		} else {
			hold(d, pen, plain, from, cell.Draw(t, "by way of"), to)
			shown = d.LevelWithin(window)
		}
		d.Release()
		for y := window.Min.Y; y < window.Max.Y; y++ {
			for x := window.Min.X; x < window.Max.X; x++ {
				if got, want := shown.At(at(x, y)), d.Level().At(at(x, y)); got != want {
					t.Fatalf("%v was shown as %v, and has become %v", at(x, y), got, want)
				}
			}
		}
	})
}

func TestALargeDragPaintsNoRowOutOfSight(t *testing.T) {
	before, _ := model.New(model.Ber, 300, 300, false)
	for _, tool := range []edit.Tool{edit.Line, edit.Rectangle, edit.Ellipse} {
		d := edit.NewDocument(before)
		hold(d, edit.Pen{Tool: tool, Tile: '1', Filled: true, MirrorDown: true}, plain, at(0, 0), at(299, 299))
		shown := d.LevelWithin(image.Rect(0, 100, 300, 110))
		want(t, "a row in sight is unchanged", edit.SameTiles(shown.Rows[105], before.Rows[105]), false)
		want(t, "a row out of sight is unchanged", edit.SameTiles(shown.Rows[150], before.Rows[150]), true)
		want(t, "the quick level", d.QuickLevel(), before)
		want(t, "the whole level lacks that row", edit.SameTiles(d.Level().Rows[150], before.Rows[150]), false)
	}
}

func TestSelectionsAddAndSubtractAsSets(t *testing.T) {
	level, _ := model.New(model.Ber, 10, 10, false)
	rapid.Check(t, func(t *rapid.T) {
		d, set := edit.NewDocument(level), map[model.Cell]bool{}
		for range 5 {
			a, b, keys := cellIn(0, 9).Draw(t, "from"), cellIn(0, 9).Draw(t, "to"), oneOf(t, "keys", shift, ctrl)
			pick(d, keys, a, b)
			var bounds image.Rectangle
			for i := range 100 {
				c := at(i%10, i/10)
				if (c.X-a.X)*(c.X-b.X) <= 0 && (c.Y-a.Y)*(c.Y-b.Y) <= 0 {
					set[c] = keys == shift
				}
				if set[c] {
					bounds = bounds.Union(image.Rect(c.X, c.Y, c.X+1, c.Y+1))
				}
				if d.Selection().Contains(c) != set[c] {
					t.Fatalf("%v is wrong in %s", c, selected(level, d.Selection()))
				}
			}
			if d.Selection().Bounds() != bounds {
				t.Fatalf("the bounds are %v, want %v", d.Selection().Bounds(), bounds)
			}
		}
	})
}

func TestPaintingRunsIsPaintingTheirCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level, start := anyLevel(t), cellIn(-2, 7).Draw(t, "start")
		tiles := model.ParseTiles(rapid.StringMatching(`[01 \t]{0,8}`).Draw(t, "run"))
		var changes []model.Change
		for i, tile := range tiles {
			changes = append(changes, model.Change{Cell: at(start.X+i, start.Y), Tile: tile})
		}
		got, want := level.PaintRuns(func(yield func(model.Cell, []model.Tile) bool) { yield(start, tiles) }), level.Paint(changes...)
		if state(got) != state(want) || (got == level) != (want == level) {
			t.Fatalf("got %s, want %s", state(got), state(want))
		}
	})
}
