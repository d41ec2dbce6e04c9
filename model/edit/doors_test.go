package edit_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
	"cubber/model/edit"
)

// withDoors declares two pairs of doors, in which the first letter has walls above and below it.
func withDoors(l *model.Level) *model.Level {
	return l.WithRules(model.Rules{Custom: &model.Custom{Tiles: []model.CustomTile{
		{Letter: 'v', Role: model.Door, Between: model.NorthSouth}, {Letter: 'h', Role: model.Door, Between: model.WestEast},
		{Letter: 'V', Role: model.Door, Between: model.NorthSouth}, {Letter: 'H', Role: model.Door, Between: model.WestEast},
	}}})
}

func TestAPaintedDoorTakesTheLetterOfItsDirection(t *testing.T) {
	for _, c := range []struct {
		before string
		tile   model.Tile
		path   []model.Cell
		after  string
	}{
		{"1111/1001/1101/1111", 'v', []model.Cell{at(1, 1), at(2, 1), at(2, 2)}, "1111/1vv1/11h1/1111"},
		{"111/000/111", 'H', []model.Cell{at(1, 1)}, "111/0V0/111"},
		{"010/0h0/000", '1', []model.Cell{at(1, 2)}, "010/0v0/010"},
		{"0100/0h00/0100", '1', []model.Cell{at(3, 1)}, "0100/0h01/0100"},
	} {
		d, pen := edit.NewDocument(withDoors(ber(c.before))), edit.Pen{Tile: c.tile}
		if ghost, _ := d.Ghost(pen, c.path[0], plain); len(c.path) == 1 {
			want(t, "the ghost", rows(ghost), c.after)
		}
		drag(d, pen, plain, c.path...)
		want(t, c.before, rows(d.Level()), c.after)
		d.Undo()
		want(t, "undone", rows(d.Level()), c.before)
	}
}

func TestTurnsKeepDoorsRight(t *testing.T) {
	misplaced := func(l *model.Level) int {
		return len(slices.DeleteFunc(model.Validate(l).Problems, func(p model.Problem) bool { return p.Code != model.MisplacedDoor }))
	}
	rapid.Check(t, func(t *rapid.T) {
		tiles := rapid.SampledFrom([]model.Tile("11110vhVH"))
		level := withDoors(model.Build(model.Ber, 4, 3, func(model.Cell) model.Tile { return tiles.Draw(t, "tile") }))
		turn, turned := rapid.SampledFrom([]edit.Turn{edit.FlipAcross, edit.FlipDown, edit.Rotate}).Draw(t, "turn"), level
		for range 4 {
			turned = edit.TurnMap(turned, turn)
			if misplaced(turned) != misplaced(level) {
				t.Fatalf("%s became %s", rows(level), rows(turned))
			}
		}
		if rows(turned) != rows(level) {
			t.Fatalf("four turns make %s of %s", rows(turned), rows(level))
		}
	})
}
