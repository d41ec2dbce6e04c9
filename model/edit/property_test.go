package edit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/export"
	"cubber/model"
	"cubber/model/edit"
)

func oneOf[T comparable](t *rapid.T, label string, values ...T) T {
	return rapid.SampledFrom(values).Draw(t, label)
}

func cellIn(low, high int) *rapid.Generator[model.Cell] {
	return rapid.Custom(func(t *rapid.T) model.Cell {
		return at(rapid.IntRange(low, high).Draw(t, "x"), rapid.IntRange(low, high).Draw(t, "y"))
	})
}

var anyCell = rapid.OneOf(cellIn(0, 4), cellIn(-2, 9), cellIn(-1<<62, 1<<62))

// anyLevel is oddly spelled, ragged, has unknown letters and stray lines, or is empty.
func anyLevel(t *rapid.T) *model.Level {
	format := oneOf(t, "format", model.Ber, model.Cub)
	lines := rapid.SliceOfN(rapid.OneOf(rapid.StringMatching(`[01]{3,7}`), rapid.StringMatching(`[01 NEPC]{0,7}`),
		rapid.StringMatching(`1[01X2é\t]{0,5}`), rapid.SampledFrom([]string{"F 1,2,3", "1\xff1"})), 0, 6).Draw(t, "rows")
	text := oneOf(t, "header", "", "\uFEFF", "\n", "C  1,2,3 \nNO ./a.xpm\n\n", "R 640 480\r\n")
	for _, line := range lines {
		text += line + oneOf(t, "end", "\n", "\n", "\r\n", "\r", "  \n")
	}
	level, err := export.Decode([]byte(strings.TrimSuffix(text, oneOf(t, "cut", "", "\n"))), format)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func anyPen(t *rapid.T, l *model.Level) edit.Pen {
	return edit.Pen{Tool: edit.Tool(rapid.IntRange(0, int(edit.Wand)).Draw(t, "tool")), Tile: oneOf(t, "tile", l.Legend().Letters()...),
		Size: rapid.IntRange(0, 3).Draw(t, "size"), Filled: rapid.Bool().Draw(t, "filled"),
		MirrorAcross: rapid.Bool().Draw(t, "across"), MirrorDown: rapid.Bool().Draw(t, "down")}
}

// anyEdit makes one edit, which may change nothing.
func anyEdit(t *rapid.T, d *edit.Document) {
	l, c := d.Level(), anyCell.Draw(t, "cell")
	apply := func(next *model.Level, err error) {
		if err == nil {
			d.Apply("Edit", next)
		}
	}
	switch oneOf(t, "edit", "drag", "drag", "select", "paste", "turn", "delete", "resize", "crop", "+row", "-row", "+column", "-column", "colour") {
	case "drag":
		drag(d, anyPen(t, l), oneOf(t, "keys", plain, shift, ctrl), rapid.SliceOfN(anyCell, 1, 3).Draw(t, "path")...)
	case "select":
		pick(d, oneOf(t, "keys", plain, shift, ctrl), c, anyCell.Draw(t, "to"))
	case "paste":
		d.StartPaste(edit.Copy(l, d.Selection()))
		pick(d, plain, c)
	case "turn":
		_ = d.Turn(oneOf(t, "turn", edit.FlipAcross, edit.FlipDown, edit.Rotate))
	case "delete":
		d.Delete("Delete")
	case "resize":
		size := cellIn(0, 9).Draw(t, "size")
		apply(edit.Resize(l, size.X, size.Y, edit.Anchor(cellIn(0, 2).Draw(t, "anchor")), rapid.Bool().Draw(t, "walls")))
	case "crop":
		apply(edit.Crop(l), nil)
	case "+row":
		apply(edit.InsertRow(l, c.Y))
	case "-row":
		apply(edit.DeleteRows(l, c.X, c.Y))
	case "+column":
		apply(edit.InsertColumn(l, c.X))
	case "-column":
		apply(edit.DeleteColumns(l, c.X, c.Y))
	case "colour":
		if l.Format == model.Cub {
			apply(l.WithValue(model.FloorColour, oneOf(t, "colour", "1,2,3", "9,9,9")), nil)
		}
	}
}

// state is all of a level: its bytes, and empty space around it that they leave out.
func state(l *model.Level) string { return fmt.Sprintf("%q %q %d", saved(l), rows(l), l.Width) }

func TestAnyEditsUndoAndRedoExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := edit.NewDocument(anyLevel(t))
		history, position, savedAt := []string{state(d.Level())}, 0, 0
		seen := map[*model.Level]string{}
		check := func() {
			l := d.Level()
			seen[l] = state(l)
			if seen[l] != history[position] {
				t.Fatalf("step %d is %s, want %s", position, seen[l], history[position])
			}
			if d.Modified() != (position != savedAt) || d.CanUndo() != (position > 0) || d.CanRedo() != (position < len(history)-1) {
				t.Fatalf("at step %d, saved at %d: modified %v, undo %v, redo %v", position, savedAt, d.Modified(), d.CanUndo(), d.CanRedo())
			}
			if slices.ContainsFunc(l.Rows, func(r model.Row) bool { return len(r.Tiles) > l.Width }) {
				t.Fatalf("a row is wider than the level: %s", seen[l])
			}
		}
		moveInHistory := func(move func() string, by int) bool {
			moved := move() != ""
			if moved {
				position += by
			}
			check()
			return moved
		}
		for range rapid.IntRange(1, 25).Draw(t, "actions") {
			switch before := d.Revision(); oneOf(t, "action", "edit", "edit", "edit", "edit", "undo", "redo", "save", "cancel") {
			case "edit":
				anyEdit(t, d)
				if d.Revision() != before {
					position++
					if savedAt >= position {
						savedAt = -1
					}
					history = append(history[:position], state(d.Level()))
				}
			case "undo":
				moveInHistory(d.Undo, -1)
			case "redo":
				moveInHistory(d.Redo, 1)
			case "save":
				d.MarkSaved(before)
				savedAt = position
			case "cancel":
				selection := d.Selection()
				hold(d, anyPen(t, d.Level()), plain, anyCell.Draw(t, "from"), anyCell.Draw(t, "to"))
				d.Cancel()
				if d.Selection() != selection {
					t.Fatal("a cancelled drag has changed the selection")
				}
			}
			check()
		}
		for moveInHistory(d.Undo, -1) {
		}
		for moveInHistory(d.Redo, 1) {
		}
		for l, was := range seen {
			if state(l) != was {
				t.Fatalf("an earlier level has changed from %s to %s", was, state(l))
			}
		}
	})
}

// ambiguous reports whether the reader of a .cub has to guess which lines are rows:
// "N0X" may be stray text, and a first row "WE" or "S" a header line.
func ambiguous(l *model.Level) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(rows(l), "/ "), "/")
	stray := func(line model.Line) bool {
		text := strings.TrimSpace(line.Text)
		return text != "" && (line.Before != 0 || !strings.ContainsAny(text, ",/") && !strings.HasPrefix(text, "R "))
	}
	return l.Format == model.Cub && (first == "WE" || first == "S" ||
		slices.ContainsFunc(l.Lines, stray) || len(slices.Collect(l.Find(model.Unknown))) > 0)
}

func TestAnyEditsReopenAsTheSameCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := edit.NewDocument(anyLevel(t))
		for range rapid.IntRange(1, 10).Draw(t, "edits") {
			anyEdit(t, d)
		}
		l := d.Level()
		reopened, err := export.Decode(export.Encode(l), l.Format)
		if err != nil {
			t.Fatal(err)
		}
		if saved(reopened) != saved(l) {
			t.Fatalf("%q reopens as %q", saved(l), saved(reopened))
		}
		if !ambiguous(l) && strings.Trim(rows(reopened), "/") != strings.Trim(rows(l), "/") {
			t.Fatalf("%s reopens as %s", state(l), state(reopened))
		}
	})
}

func TestTheGhostIsTheResultOfTheClick(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := edit.NewDocument(anyLevel(t))
		anyEdit(t, d)
		before, pen, c, keys := d.Level(), anyPen(t, d.Level()), anyCell.Draw(t, "click"), oneOf(t, "keys", plain, shift, ctrl)
		if pen.Tool == edit.Select { // which has a ghost only for a paste
			source := anyLevel(t)
			d.StartPaste(edit.Copy(source, edit.SelectAll(source)))
		}
		ghost, selection := d.Ghost(pen, c, keys)
		if d.Level() != before {
			t.Fatal("the ghost has changed the document")
		}
		drag(d, pen, keys, c)
		if state(ghost) != state(d.Level()) || selected(ghost, selection) != selected(ghost, d.Selection()) {
			t.Fatalf("the ghost is %s, the result %s", state(ghost), state(d.Level()))
		}
	})
}
