package generate

import (
	"fmt"
	"slices"

	"cubber/model"
)

// hangDoors puts doors where a way passes between two walls, first where it opens into a room or a junction.
func (j *job) hangDoors(level *model.Level, g *grid) (*model.Level, error) {
	legend := level.Legend()
	var mouths, passages []spot
	for c := range level.Find(model.Floor) {
		switch {
		case j.cancelled():
			return nil, j.ctx.Err()
		case !g.isDoorway(c):
		case anyBeside(c, func(near model.Cell) bool { return g.isFloor(near) && g.waysOut(near) > 2 }):
			mouths = append(mouths, spotOf(c))
		default:
			passages = append(passages, spotOf(c))
		}
	}
	j.shuffleSpots(mouths)
	j.shuffleSpots(passages)
	hung := newGrid(g.width, g.height, false)
	var changes []model.Change
	for _, s := range slices.Concat(mouths, passages) {
		if hung.waysOut(s.cell()) > 0 {
			continue
		}
		hung.dig(s.cell())
		if changes = append(changes, model.Change{Cell: s.cell(), Tile: legend.Tile(model.Door)}); len(changes) == j.Doors {
			return level.Paint(changes...), nil
		}
	}
	return nil, fmt.Errorf("this %d×%d maze has doorways for %d doors, not %d", g.width, g.height, len(changes), j.Doors)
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
