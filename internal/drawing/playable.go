package drawing

import (
	"errors"

	"cubber/model"
)

// ErrNoRoom is the error of walls that leave too little floor in one piece.
var ErrNoRoom = errors.New("there is too little floor between the walls to play on")

const (
	cellsPerCollectible = 25
	mostCollectibles    = 12
)

// Playable returns a valid map without a header. The outermost cells become wall. The player, and in a .ber
// the collectibles and the exit, go into the largest area of floor. shut counts the floor outside that area.
func (w *Walls) Playable(format model.Format) (level *model.Level, shut int, err error) {
	isFloor := func(c model.Cell) bool { return !w.At(c) && !isOnEdge(c, w.Size) }
	var start model.Cell
	var largest, total int
	areas := newFlood(w.Size, isFloor)
	for i := range w.cells {
		cell := cellAt(i, w.Size)
		size := areas.spread(cell)
		total += size
		if size > largest {
			start, largest = cell, size
		}
	}
	if largest < 3 { // A .ber needs a player, a collectible and an exit, and a .cub is no fun with less.
		return nil, 0, ErrNoRoom
	}
	area := newFlood(w.Size, isFloor)
	area.spread(start)
	level = model.Build(format, w.Size.X, w.Size.Y, func(c model.Cell) model.Tile {
		switch {
		case !isFloor(c):
			return wallTile
		case area.has(c) || format == model.Ber:
			return floorTile
		case touchesByCorner(area, c): // Some games refuse empty space there.
			return wallTile
		}
		return emptyTile // Floor that is out of reach is a warning in a .cub.
	})
	return withThings(level, start, largest), total - largest, nil
}

func touchesByCorner(area *flood, c model.Cell) bool {
	for _, d := range model.Directions() {
		if area.has(c.Step(d).Step(d.Turn(1))) {
			return true
		}
	}
	return false
}

// withThings puts the player at start. In a .ber it spreads collectibles over the area of floor
// that start lies in, and puts the exit in its farthest cell, where it is in nobody's way.
func withThings(level *model.Level, start model.Cell, area int) *model.Level {
	legend := level.Legend()
	things := []model.Change{{Cell: start, Tile: legend.SpawnTile(level.LongestView(start))}}
	if level.Format != model.Ber {
		return level.Paint(things...)
	}
	collectibles := max(1, min(area/cellsPerCollectible, mostCollectibles))
	rank := 0
	for cell := range level.Reach(start) {
		switch {
		case rank == area-1:
			things = append(things, model.Change{Cell: cell, Tile: legend.Tile(model.Exit)})
		case rank == len(things)*(area-1)/(collectibles+1):
			things = append(things, model.Change{Cell: cell, Tile: legend.Tile(model.Collectible)})
		}
		rank++
	}
	return level.Paint(things...)
}
