package generate

import (
	"fmt"
	"slices"

	"cubber/model"
)

// placeItems puts the player and the exit far apart, and spreads the collectibles,
// in dead ends first. A level gets only the tiles that its format has.
func (j *job) placeItems(level *model.Level, g *grid) (*model.Level, error) {
	start := j.farthestCell(g)
	exit, deadEnds, corridors := j.sortFloor(g, start)
	if err := j.ctx.Err(); err != nil {
		return nil, err
	}

	collectibles := j.Collectibles
	legend := level.Legend()
	item := max(legend.Tile(model.Collectible), legend.Tile(model.Sprite))
	room := len(deadEnds) + len(corridors)
	switch {
	case item == model.NoTile:
		collectibles = 0
	case collectibles == AutoCollectibles:
		collectibles = min(max(1, room/25), 12)
	case collectibles > room:
		return nil, fmt.Errorf("this %d×%d maze has room for %d collectibles, not %d; ask for fewer, or make the map larger", level.Width, level.Height(), room, collectibles)
	}
	changes := []model.Change{
		{Cell: start, Tile: legend.SpawnTile(level.LongestView(start))},
		{Cell: exit, Tile: legend.Tile(model.Exit)},
	}
	inDeadEnds := min(collectibles, len(deadEnds))
	for _, s := range append(spread(deadEnds, inDeadEnds, j.randomSource), spread(corridors, collectibles-inDeadEnds, j.randomSource)...) {
		changes = append(changes, model.Change{Cell: s.cell(), Tile: item})
	}
	return level.Paint(changes...), nil
}

// farthestCell returns the floor that is farthest from the first floor cell.
func (j *job) farthestCell(g *grid) (farthest model.Cell) {
	first := slices.Index(g.floor, true)
	for farthest = range g.reach(model.Cell{X: first % g.width, Y: first / g.width}) {
		if j.cancelled() {
			break
		}
	}
	return farthest
}

// sortFloor returns the floor cell that is farthest from the start. It sorts
// all other floor but the start into dead ends and corridors, nearest first.
func (j *job) sortFloor(g *grid, start model.Cell) (farthest model.Cell, deadEnds, corridors []smallCell) {
	passed := newGrid(g.width, g.height, false)
	isDeadEnd := func(c model.Cell) bool { return g.waysOut(c) == 1 }
	if j.Corridor > 1 || !j.Algorithm.isMaze() { // on wide floor, a dead end is a cell from which no step leads farther away
		isDeadEnd = func(c model.Cell) bool { return g.waysOut(c) == passed.waysOut(c) }
	}
	farthest = start
	for cell := range g.reach(start) {
		switch { // this looks at the previous cell, so the last one is left for the exit
		case j.cancelled():
			return farthest, nil, nil
		case farthest == start:
		case isDeadEnd(farthest):
			deadEnds = append(deadEnds, smallCellOf(farthest))
		default:
			corridors = append(corridors, smallCellOf(farthest))
		}
		passed.dig(farthest)
		farthest = cell
	}
	return farthest, deadEnds, corridors
}

// spread cuts the cells, which are in order of distance, into n stretches and picks one from each.
func spread(cells []smallCell, n int, random randomSource) []smallCell {
	picked := make([]smallCell, n)
	cut := func(i int) int { return int(int64(i) * int64(len(cells)) / int64(n)) } // the product outgrows 32 bits
	for i := range picked {
		from, to := cut(i), cut(i+1)
		picked[i] = cells[from+random.below(to-from)]
	}
	return picked
}
