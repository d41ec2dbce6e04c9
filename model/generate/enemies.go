package generate

import (
	"fmt"

	"cubber/model"
	"cubber/model/internal/rect"
)

// safeRadius is how many cells around the player's start have no enemies.
const safeRadius = 2

// placeEnemies puts enemies on the leaves of a tree that spans the floor. No way
// leads through a leaf, so all other floor can still be reached if enemies block.
func (j *job) placeEnemies(level *model.Level, g *grid) (*model.Level, error) {
	legend := level.Legend()
	start, _, _ := level.Start()
	t := j.spanningTree(g, start, func(c model.Cell) bool { return legend.Role(level.At(c)) == model.Exit })
	isFree := func(c model.Cell) bool {
		return t.children[g.index(c)] == 0 && legend.Role(level.At(c)) == model.Floor && !rect.Has(square(start, safeRadius), c)
	}
	var leaves []smallCell
	for c := range rect.Cells(g.bounds()) {
		if isFree(c) {
			leaves = append(leaves, smallCellOf(c))
		}
	}
	j.shuffle(leaves)
	var changes []model.Change
	for ; len(leaves) > 0 && len(changes) < j.Enemies && !j.cancelled(); leaves = leaves[1:] {
		leaf := leaves[0].cell()
		changes = append(changes, model.Change{Cell: leaf, Tile: legend.Tile(model.Enemy)})
		parent := t.parents[g.index(leaf)].cell()
		t.children[g.index(parent)]--
		if isFree(parent) { // the parent is a leaf now, but it comes last, since it is next to an enemy
			leaves = append(leaves, smallCellOf(parent))
		}
	}
	if err := j.ctx.Err(); err != nil {
		return nil, err
	}
	if len(changes) < j.Enemies {
		return nil, fmt.Errorf("this %d×%d maze has room for %d enemies, not %d; ask for fewer, add loops, or make the map larger", g.width, g.height, len(changes), j.Enemies)
	}
	return level.Paint(changes...), nil
}

// tree is a spanning tree over the floor of a grid. Its slices have the indexes of the grid.
type tree struct {
	parents  []smallCell // the cell that each grew from
	children []uint8
}

// spanningTree grows at random, so that it has leaves in the middle of rooms and on loops too.
func (j *job) spanningTree(g *grid, root model.Cell, isEnd func(model.Cell) bool) tree {
	t := tree{make([]smallCell, len(g.floor)), make([]uint8, len(g.floor))}
	grown := newGrid(g.width, g.height, false)
	grown.dig(root)
	for frontier := []smallCell{smallCellOf(root)}; len(frontier) > 0 && !j.cancelled(); {
		i, last := j.below(len(frontier)), len(frontier)-1
		from := frontier[i].cell()
		frontier[i], frontier = frontier[last], frontier[:last]
		for _, d := range model.Directions() {
			if c := from.Step(d); g.isFloor(c) && !grown.isFloor(c) && !isEnd(from) {
				grown.dig(c)
				t.parents[g.index(c)] = smallCellOf(from)
				t.children[g.index(from)]++
				frontier = append(frontier, smallCellOf(c))
			}
		}
	}
	return t
}
