package generate

import (
	"fmt"
	"slices"

	"cubber/model"
)

// furnish places the spawn and the exit far apart, and spreads the collectibles,
// in dead ends first. A level gets only what its format has.
func (j *job) furnish(level *model.Level, g *grid) (*model.Level, error) {
	start := j.remoteCell(g)
	exit, deadEnds, corridors := j.survey(g, start)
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
		return nil, fmt.Errorf("this %d×%d maze has room for %d collectibles, not %d", level.Width, level.Height(), room, collectibles)
	}
	changes := []model.Change{
		{Cell: start, Tile: legend.SpawnTile(level.LongestView(start))},
		{Cell: exit, Tile: legend.Tile(model.Exit)},
	}
	inDeadEnds := min(collectibles, len(deadEnds))
	for _, s := range append(spread(deadEnds, inDeadEnds, j.dice), spread(corridors, collectibles-inDeadEnds, j.dice)...) {
		changes = append(changes, model.Change{Cell: s.cell(), Tile: item})
	}
	return level.Paint(changes...), nil
}

// remoteCell returns the floor that is farthest from the first.
func (j *job) remoteCell(g *grid) (remote model.Cell) {
	first := slices.Index(g.floor, true)
	for remote = range g.reach(model.Cell{X: first % g.width, Y: first / g.width}) {
		if j.cancelled() {
			break
		}
	}
	return remote
}

// survey returns the floor that is farthest from the start, and sorts that between them, nearest first.
func (j *job) survey(g *grid, start model.Cell) (farthest model.Cell, deadEnds, corridors []spot) {
	passed := newGrid(g.width, g.height, false)
	isDeadEnd := func(c model.Cell) bool { return g.waysOut(c) == 1 }
	if j.Corridor > 1 || !j.Algorithm.isMaze() { // broad floor ends where no step leads farther from the start
		isDeadEnd = func(c model.Cell) bool { return g.waysOut(c) == passed.waysOut(c) }
	}
	farthest = start
	for cell := range g.reach(start) {
		switch { // one cell behind, which leaves out the last
		case j.cancelled():
			return farthest, nil, nil
		case farthest == start:
		case isDeadEnd(farthest):
			deadEnds = append(deadEnds, spotOf(farthest))
		default:
			corridors = append(corridors, spotOf(farthest))
		}
		passed.dig(farthest)
		farthest = cell
	}
	return farthest, deadEnds, corridors
}

// spread cuts the spots, which are in order of distance, into n stretches and picks one from each.
func spread(spots []spot, n int, dice dice) []spot {
	picked := make([]spot, n)
	cut := func(i int) int { return int(int64(i) * int64(len(spots)) / int64(n)) } // the product outgrows 32 bits
	for i := range picked {
		from, to := cut(i), cut(i+1)
		picked[i] = spots[from+dice.below(to-from)]
	}
	return picked
}
