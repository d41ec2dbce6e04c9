package generate

import (
	"fmt"

	"cubber/model"
	"cubber/model/internal/rect"
)

// safeRadius keeps enemies from standing on top of a player who has just arrived.
const safeRadius = 2

// placeEnemies puts enemies on the leaves of a tree that spans the floor.
// No way needs a leaf, so all else stays within reach even where enemies block.
func (j *job) placeEnemies(level *model.Level, g *grid) (*model.Level, error) {
	legend := level.Legend()
	start, _, _ := level.Start()
	t := j.spanningTree(g, start, func(c model.Cell) bool { return legend.Role(level.At(c)) == model.Exit })
	isFree := func(c model.Cell) bool {
		return t.branches[g.index(c)] == 0 && legend.Role(level.At(c)) == model.Floor && !rect.Has(square(start, safeRadius), c)
	}
	var leaves []spot
	for c := range rect.Cells(g.bounds()) {
		if isFree(c) {
			leaves = append(leaves, spotOf(c))
		}
	}
	j.shuffleSpots(leaves)
	var changes []model.Change
	for ; len(leaves) > 0 && len(changes) < j.Enemies && !j.cancelled(); leaves = leaves[1:] {
		leaf := leaves[0].cell()
		changes = append(changes, model.Change{Cell: leaf, Tile: legend.Tile(model.Enemy)})
		stem := t.stems[g.index(leaf)].cell()
		if t.branches[g.index(stem)]--; isFree(stem) { // a last resort, since it crowds them
			leaves = append(leaves, spotOf(stem))
		}
	}
	if err := j.ctx.Err(); err != nil {
		return nil, err
	}
	if len(changes) < j.Enemies {
		return nil, fmt.Errorf("this %d×%d maze has room for %d enemies that block no way, not %d", g.width, g.height, len(changes), j.Enemies)
	}
	return level.Paint(changes...), nil
}

// tree joins the floor of a grid, by the grid's index.
type tree struct {
	stems    []spot // the cell that each grew from
	branches []uint8
}

// spanningTree grows at random, so that it has leaves in the middle of rooms and on loops too.
func (j *job) spanningTree(g *grid, root model.Cell, isEnd func(model.Cell) bool) tree {
	t := tree{make([]spot, len(g.floor)), make([]uint8, len(g.floor))}
	grown := newGrid(g.width, g.height, false)
	grown.dig(root)
	for tips := []spot{spotOf(root)}; len(tips) > 0 && !j.cancelled(); {
		i, last := j.below(len(tips)), len(tips)-1
		tip := tips[i].cell()
		tips[i], tips = tips[last], tips[:last]
		for _, d := range model.Directions() {
			if c := tip.Step(d); g.isFloor(c) && !grown.isFloor(c) && !isEnd(tip) {
				grown.dig(c)
				t.stems[g.index(c)] = spotOf(tip)
				t.branches[g.index(tip)]++
				tips = append(tips, spotOf(c))
			}
		}
	}
	return t
}
