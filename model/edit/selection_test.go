package edit_test

import (
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
	"cubber/model/edit"
)

func TestSelecting(t *testing.T) {
	d := edit.NewDocument(ber("110/010/001"))
	for _, step := range []struct {
		name     string
		tool     edit.Tool
		keys     edit.Modifiers
		from, to model.Cell
		selected string
	}{
		{"rectangle", edit.Select, plain, at(1, 1), at(-5, -5), "##./##./..."},
		{"add", edit.Select, shift, at(2, 2), at(2, 2), "##./##./..#"},
		{"subtract", edit.Select, ctrl, at(0, 0), at(2, 0), ".../##./..#"},
		{"click beside", edit.Select, plain, at(2, 0), at(2, 0), ".../.../..."},
		{"wand", edit.Wand, plain, at(0, 0), at(0, 0), "##./.#./..."},
		{"wand adds", edit.Wand, shift, at(2, 0), at(2, 0), "###/.##/..."},
		{"wand subtracts", edit.Wand, ctrl, at(1, 1), at(1, 1), "..#/..#/..."},
	} {
		drag(d, edit.Pen{Tool: step.tool}, step.keys, step.from, step.to)
		want(t, step.name, selected(d.Level(), d.Selection()), step.selected)
	}
	want(t, "an undo step", d.CanUndo(), false)
}

func TestEditsOfASelection(t *testing.T) {
	move := func(from, to model.Cell) func(*edit.Document) {
		return func(d *edit.Document) { pick(d, plain, from, to) }
	}
	turn := func(turns ...edit.Turn) func(*edit.Document) {
		return func(d *edit.Document) {
			for _, how := range turns {
				want(t, "error", d.Turn(how), nil)
			}
		}
	}
	cut := func(d *edit.Document) { d.Delete("Cut") }
	fill := func(d *edit.Document) { drag(d, edit.Pen{Tool: edit.Fill, Tile: '1'}, plain, at(0, 0)) }
	for _, c := range []struct {
		name     string
		before   *model.Level
		from, to model.Cell
		do       func(*edit.Document)
		after    string
	}{
		{"move", ber("PC11/1111"), at(0, 0), at(1, 0), move(at(0, 0), at(1, 1)), "0011/1PC1"},
		{"move stops at the edge", ber("PC11"), at(0, 0), at(1, 0), move(at(0, 0), at(999, -999)), "00PC"},
		{"cut inside leaves floor", cub("111/1N1/111"), at(1, 1), at(1, 1), cut, "111/101/111"},
		{"cut at the edge leaves the void", cub("111/1N1/111"), at(0, 0), at(0, 1), cut, " 11/ N1/111"},
		{"fill stays inside", ber("000"), at(0, 0), at(1, 0), fill, "110"},
		{"flip across", cub("1E01/1N11"), at(0, 0), at(2, 1), turn(edit.FlipAcross), "0W11/1N11"},
		{"flip down", cub("1E01/1N11"), at(0, 0), at(2, 1), turn(edit.FlipDown), "1S11/1E01"},
		{"rotate", cub("N01/111"), at(0, 0), at(1, 1), turn(edit.Rotate), "1E1/101"},
		{"rotate the whole map", cub("1W0/11"), at(0, 0), at(2, 1), turn(edit.Rotate), "11/1N/ 0"},
		{"the exit has no facing", ber("PE/C1"), at(0, 0), at(1, 1), turn(edit.Rotate), "CP/1E"},
		{"four turns", ber("1CC1/1PC1/1E11"), at(1, 1), at(2, 1), turn(edit.Rotate, edit.Rotate, edit.Rotate, edit.Rotate), "1CC1/1PC1/1E11"},
	} {
		d := edit.NewDocument(c.before)
		pick(d, plain, c.from, c.to)
		selection := d.Selection()
		c.do(d)
		want(t, c.name, rows(d.Level()), c.after)
		for d.Undo() != "" {
		}
		want(t, c.name+": the selection comes back", d.Selection(), selection)
	}
}

func TestASelectionFloatsUntilItIsDropped(t *testing.T) {
	d := edit.NewDocument(ber("CPE1"))
	pick(d, plain, at(0, 0))
	pick(d, plain, at(0, 0), at(1, 0))
	pick(d, plain, at(1, 0), at(2, 0))
	want(t, "moved on", rows(d.Level()), "0PC1")
	d.Undo()
	d.Delete("Delete")
	want(t, "deleted after an undo", rows(d.Level()), "0PE1")

	pick(d, plain, at(1, 0))
	pick(d, plain, at(1, 0), at(3, 0))
	d.Select(nil)
	pick(d, plain, at(3, 0))
	pick(d, plain, at(3, 0), at(0, 0))
	want(t, "dropped, then moved", rows(d.Level()), "P0E0")

	d = edit.NewDocument(ber("C0/0"))
	pick(d, plain, at(0, 0))
	pick(d, plain, at(0, 0), at(1, 1))
	pick(d, plain, at(1, 1), at(1, 0))
	want(t, "over the end of a short row", rows(d.Level()), "0C/01")
}

func TestOnlyASelectionsLastPlaceCounts(t *testing.T) {
	const start = "1111111/1P0C011/10E1C01/1C01001/1111111"
	rapid.Check(t, func(r *rapid.T) {
		wandering, direct := edit.NewDocument(ber(start)), edit.NewDocument(ber(start))
		pick(wandering, plain, at(1, 1), at(2, 2))
		pick(direct, plain, at(1, 1), at(2, 2))
		corner := func() model.Cell { return model.Cell(wandering.Selection().Bounds().Min) }
		for _, to := range rapid.SliceOfN(cellIn(0, 6), 1, 6).Draw(r, "stops") {
			pick(wandering, plain, corner(), to)
		}
		pick(direct, plain, at(1, 1), corner())
		if rows(wandering.Level()) != rows(direct.Level()) {
			r.Fatalf("got %s, want %s", rows(wandering.Level()), rows(direct.Level()))
		}
	})
}

func TestATurnThatCannotBeMadeIsRefused(t *testing.T) {
	d := edit.NewDocument(ber("PC01"))
	want(t, "with no selection", d.Turn(edit.Rotate) != nil, true)
	pick(d, plain, at(0, 0), at(2, 0))
	want(t, "with no room", d.Turn(edit.Rotate) != nil, true)
	want(t, "modified", d.Modified(), false)
}

func TestPaste(t *testing.T) {
	for _, c := range []struct {
		name        string
		source, on  *model.Level
		text, after string
	}{
		{"brings its player and exit", ber("PE"), ber("11PE"), "PE\n", "PE00"},
		{".ber to .cub", ber("PCE1"), cub("1111W"), "PCE1\n", "N0010"},
		{".cub to .ber", cub("E 1"), ber("CCCE"), "E 1\n", "PC1E"},
		{"unknown letters stay", ber("1X"), cub("000"), "1X\n", "1X0"},
		{"ragged rows leave holes", ber("11/1"), ber("CC/CC"), "11\n1\n", "11/1C"},
		{"the map grows", ber("CCC"), ber("0/0"), "CCC\n", "CCC/011"},
		{"on no map", cub("11/1"), cub(""), "11\n1\n", "11/1"},
	} {
		clip := edit.Copy(c.source, edit.SelectAll(c.source))
		want(t, c.name+": text", clip.Text(), c.text)
		d := edit.NewDocument(c.on)
		d.StartPaste(clip)
		pick(d, plain, at(0, 0))
		want(t, c.name, rows(d.Level()), c.after)
		want(t, c.name+": still pasting", d.Pasting(), false)
	}
}

func TestAWaitingPasteTurns(t *testing.T) {
	source, d := cub("1N"), edit.NewDocument(cub("00/00"))
	d.StartPaste(edit.Copy(source, edit.SelectAll(source)))
	want(t, "error", d.Turn(edit.Rotate), nil)
	pick(d, plain, at(1, 1))
	want(t, "rows", rows(d.Level()), "01/0E")
	want(t, "selected", selected(d.Level(), d.Selection()), ".#/.#")
}
