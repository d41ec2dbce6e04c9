package generate

import (
	"fmt"
	"slices"

	"cubber/model"
)

// placeDoors puts doors where a way passes between two walls, first where it opens into a room or a junction.
func (j *job) placeDoors(level *model.Level, g *grid) (*model.Level, error) {
	legend := level.Legend()
	doorAt := func(c model.Cell) (model.Tile, bool) {
		return legend.FitDoor(legend.Tile(model.Door), func(d model.Direction) bool { return !g.isFloor(c.Step(d)) })
	}
	hasLetter := func(c model.Cell) bool {
		_, fits := doorAt(c)
		return fits
	}
	var entrances, passages []smallCell
	for c := range level.Find(model.Floor) {
		switch {
		case j.cancelled():
			return nil, j.ctx.Err()
		case !g.isDoorway(c) || !hasLetter(c):
		case anyBeside(c, func(near model.Cell) bool { return g.isFloor(near) && g.waysOut(near) > 2 }):
			entrances = append(entrances, smallCellOf(c))
		default:
			passages = append(passages, smallCellOf(c))
		}
	}
	j.shuffle(entrances)
	j.shuffle(passages)
	placed := newGrid(g.width, g.height, false)
	var changes []model.Change
	for _, s := range slices.Concat(entrances, passages) {
		if placed.waysOut(s.cell()) > 0 {
			continue
		}
		placed.dig(s.cell())
		door, _ := doorAt(s.cell())
		changes = append(changes, model.Change{Cell: s.cell(), Tile: door})
		if len(changes) == j.Doors {
			return level.Paint(changes...), nil
		}
	}
	return nil, fmt.Errorf("this %d×%d maze has room for %d doors, not %d; ask for fewer, or make the map larger", g.width, g.height, len(changes), j.Doors)
}

func (g *grid) isDoorway(c model.Cell) bool {
	return g.waysOut(c) == 2 && g.isFloor(c.Step(model.North)) == g.isFloor(c.Step(model.South))
}

func anyBeside(c model.Cell, test func(model.Cell) bool) bool {
	for _, d := range model.Directions() {
		if test(c.Step(d)) {
			return true
		}
	}
	return false
}
