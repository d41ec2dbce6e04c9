package generate

import (
	"context"
	"fmt"

	"cubber/model"
)

// furnish places the spawn and the exit far apart, and spreads the collectibles,
// in dead ends first. A level gets only what its format has.
func furnish(ctx context.Context, level *model.Level, collectibles int, dice dice) (*model.Level, error) {
	var start model.Cell
	for start = range level.Reach(model.Cell{X: 1, Y: 1}) {
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	exit := start
	var deadEnds, corridors []spot
	for cell := range level.Reach(start) {
		switch { // one cell behind, which leaves out the last: the exit
		case exit == start:
		case isDeadEnd(level, exit):
			deadEnds = append(deadEnds, spotOf(exit))
		default:
			corridors = append(corridors, spotOf(exit))
		}
		exit = cell
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}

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
	for _, s := range append(spread(deadEnds, inDeadEnds, dice), spread(corridors, collectibles-inDeadEnds, dice)...) {
		changes = append(changes, model.Change{Cell: model.Cell{X: int(s.x), Y: int(s.y)}, Tile: item})
	}
	return level.Paint(changes...), nil
}

// spot is a cell in a quarter of the memory, since the largest maze has millions.
type spot struct{ x, y uint16 }

func spotOf(c model.Cell) spot { return spot{uint16(c.X), uint16(c.Y)} }

func isDeadEnd(level *model.Level, c model.Cell) bool {
	ways := 0
	for _, d := range model.Directions() {
		if level.At(c.Step(d)) == level.At(c) {
			ways++
		}
	}
	return ways == 1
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
