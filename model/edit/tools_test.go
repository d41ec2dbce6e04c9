package edit_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
	"cubber/model/edit"
)

func TestTools(t *testing.T) {
	type pen = edit.Pen
	type path = []model.Cell
	const small, field = "000/000/000", "00000/00000/00000/00000/00000"
	for _, c := range []struct {
		name   string
		before *model.Level
		pen    pen
		path   path
		after  string
	}{
		{"brush", ber(small), pen{Tile: '1'}, path{at(0, 0), at(2, 0), at(2, 1)}, "111/001/000"},
		{"brush of 2", ber(small), pen{Tile: '1', Size: 2}, path{at(1, 1)}, "000/011/011"},
		{"brush of 3 from outside", ber(small), pen{Tile: '1', Size: 3}, path{at(-1, 0)}, "100/100/000"},
		{"brush beyond the widest", ber("0000000"), pen{Tile: '1', Size: math.MaxInt}, path{at(0, 0)}, "1111100"},
		{"brush from end to end of the integers", ber(small), pen{Tile: '1'}, path{at(math.MinInt, 1), at(math.MaxInt, 1)}, "000/111/000"},
		{"brush pads a short .ber row", ber("1111/1"), pen{Tile: 'C'}, path{at(3, 1)}, "1111/111C"},
		{"brush pads a short .cub row", cub("1111/1"), pen{Tile: '0'}, path{at(3, 1)}, "1111/1  0"},
		{"the void is a tile", cub("111/111"), pen{Tile: ' '}, path{at(2, 0)}, "11/111"},
		{"the player moves", ber("P00/0E0"), pen{Tile: 'P', Size: 3, MirrorDown: true}, path{at(1, 0), at(9, 0)}, "00P/0E0"},
		{"a spawn replaces any other", cub("1N01"), pen{Tool: edit.Fill, Tile: 'W'}, path{at(2, 0)}, "10W1"},
		{"eraser leaves the void", cub("1 N1"), pen{Tool: edit.Eraser}, path{at(0, 0), at(2, 0)}, "0 01"},
		{"fill stops at corners", ber("001/010/100"), pen{Tool: edit.Fill, Tile: 'C'}, path{at(0, 0)}, "CC1/C10/100"},
		{"line forgets the way", ber(small), pen{Tool: edit.Line, Tile: '1'}, path{at(0, 0), at(2, 0), at(2, 2)}, "100/110/011"},
		{"rectangle", ber(field), pen{Tool: edit.Rectangle, Tile: '1'}, path{at(3, 2), at(-9, -9)}, "11110/10010/11110/00000/00000"},
		{"filled rectangle", ber(small), pen{Tool: edit.Rectangle, Tile: '1', Filled: true}, path{at(0, 0), at(2, 2)}, "111/111/111"},
		{"ellipse", ber(field), pen{Tool: edit.Ellipse, Tile: '1'}, path{at(0, 0), at(4, 4)}, "01110/11011/10001/11011/01110"},
		{"filled ellipse", ber(field), pen{Tool: edit.Ellipse, Tile: '1', Filled: true}, path{at(0, 0), at(4, 4)}, "01110/11111/11111/11111/01110"},
		{"mirror across", ber(small), pen{Tile: '1', MirrorAcross: true}, path{at(0, 0)}, "101/000/000"},
		{"mirror down", ber(small), pen{Tile: '1', MirrorDown: true}, path{at(0, 0)}, "100/000/100"},
		{"mirror both", ber(small), pen{Tile: '1', MirrorAcross: true, MirrorDown: true}, path{at(0, 0)}, "101/000/101"},
		{"room on open floor", ber(field), pen{Tool: edit.Room}, path{at(1, 1), at(3, 3)}, "00000/01110/01010/01110/00000"},
		{"room apart", cub("111   1/101/111"), pen{Tool: edit.Room}, path{at(4, 0), at(6, 2)}, "111 111/101 101/111 111"},
		{"room shares a wall", cub("111 1/1N1/111"), pen{Tool: edit.Room}, path{at(2, 0), at(4, 2)}, "11111/1N001/11111"},
		{"room overlaps", cub("1111 1/1N01/1001/1111/1"), pen{Tool: edit.Room}, path{at(2, 2), at(5, 4)}, "1111 1/1N01/100111/111001/1 1111"},
		{"rooms on open floor merge", ber("000000000/011110000/010010000/010010000/011110000/000000000/000000000"), pen{Tool: edit.Room}, path{at(2, 2), at(8, 6)},
			"000000000/011110000/010011111/010000001/011000001/001000001/001111111"},
		{"room round a pillar", ber("0000000/0000000/0001000/0000000/0000000"), pen{Tool: edit.Room}, path{at(1, 1), at(5, 3)}, "0000000/0111110/0100010/0111110/0000000"},
		{"mirrored room", ber("1111111/1111111/1111111"), pen{Tool: edit.Room, MirrorAcross: true}, path{at(0, 0), at(2, 2)}, "1111111/1011101/1111111"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := edit.NewDocument(c.before)
			hold(d, c.pen, plain, c.path...)
			want(t, "during the drag", rows(d.Level()), c.after)
			d.Cancel()
			want(t, "cancelled without a trace", d.Level() == c.before && !d.Modified() && !d.CanUndo(), true)
			drag(d, c.pen, plain, c.path...)
			want(t, "released", rows(d.Level()), c.after)
			d.Undo()
			want(t, "undone", saved(d.Level()), saved(c.before))
		})
	}
}

func TestClicksThatChangeNothingAreNoStep(t *testing.T) {
	for tool := edit.Brush; tool <= edit.Wand; tool++ {
		d := edit.NewDocument(cub(""))
		drag(d, edit.Pen{Tool: tool, Tile: '1'}, plain, at(0, 0), at(5, 5))
		want(t, tool.String()+" on no map", d.CanUndo(), false)
	}
	d := edit.NewDocument(ber("10"))
	drag(d, edit.Pen{Tool: edit.Picker, Tile: '0'}, plain, at(0, 0))
	drag(d, edit.Pen{Tile: '1'}, plain, at(0, 0))
	want(t, "picker, and wall on wall", d.CanUndo(), false)
}

func TestShiftClickDrawsFromTheLastPaintedCell(t *testing.T) {
	d, brush := edit.NewDocument(ber("0000/0000")), edit.Pen{Tile: '1'}
	drag(d, brush, plain, at(0, 0))
	pick(d, plain, at(3, 1))
	hold(d, brush, plain, at(0, 1))
	d.Cancel()
	drag(d, brush, shift, at(3, 0))
	want(t, "rows", rows(d.Level()), "1111/0000")
}

func TestAStrokeHasNoGaps(t *testing.T) {
	blank, _ := model.New(model.Ber, 20, 20, false)
	rapid.Check(t, func(t *rapid.T) {
		from, to := cellIn(0, 19).Draw(t, "from"), cellIn(0, 19).Draw(t, "to")
		d := edit.NewDocument(blank)
		drag(d, edit.Pen{Tile: '1'}, plain, from, to)
		walls := len(slices.Collect(d.Level().Find(model.Wall)))
		if shortest := max(to.X-from.X, from.X-to.X) + max(to.Y-from.Y, from.Y-to.Y) + 1; walls != shortest {
			t.Fatalf("%d cells, want %d", walls, shortest)
		}
		drag(d, edit.Pen{Tool: edit.Fill, Tile: 'C'}, plain, from, from)
		if d.Level().At(to) != 'C' {
			t.Fatalf("the ends are not joined: %s", rows(d.Level()))
		}
	})
}
