package cub3d

import (
	"math"

	"cubber/assets"
	"cubber/export"
	"cubber/model"
)

// room is the test room. From its spawn it has another shape in each way of looking, and in a mirror yet another.
var room = newRoom()

type testRoom struct {
	level *model.Level
	spawn model.Cell
	solid [][]bool
}

func newRoom() testRoom {
	level, err := export.Decode(assets.SampleTestRoom(), model.Cub)
	if err != nil {
		panic(err) // The sample is embedded, and tested.
	}
	r := testRoom{level: level, solid: make([][]bool, level.Height())}
	r.spawn, _, _ = level.Start()
	for y := range r.solid {
		for x := range level.Width {
			r.solid[y] = append(r.solid[y], level.At(model.Cell{X: x, Y: y}) == '1')
		}
	}
	return r
}

func spawnLetter(facing model.Direction) model.Tile { return model.Tile("NESW"[facing]) }

func (r testRoom) facing(d model.Direction) *model.Level {
	return r.level.Paint(model.Change{Cell: r.spawn, Tile: spawnLetter(d)})
}

func (r testRoom) isSolid(x, y int) bool {
	return y < 0 || y >= len(r.solid) || x < 0 || x >= len(r.solid[y]) || r.solid[y][x]
}

// hit is where a ray meets a wall.
type hit struct {
	depth  float64         // In lengths of the ray.
	way    model.Direction // The way of looking straight at that face.
	across float64         // From the face's left edge, 0 to 1.
}

func (r testRoom) cast(fromX, fromY, dx, dy float64) (h hit) {
	x, y := int(fromX), int(fromY)
	for isOpen := true; isOpen; isOpen = !r.isSolid(x, y) {
		toX, toY := toEdge(fromX-float64(x), dx), toEdge(fromY-float64(y), dy)
		switch {
		case toX < toY && dx > 0:
			x, h = x+1, hit{toX, model.East, fromY + toX*dy - float64(y)}
		case toX < toY:
			x, h = x-1, hit{toX, model.West, float64(y+1) - fromY - toX*dy}
		case dy > 0:
			y, h = y+1, hit{toY, model.South, float64(x+1) - fromX - toY*dx}
		default:
			y, h = y-1, hit{toY, model.North, fromX + toY*dx - float64(x)}
		}
	}
	h.depth = max(h.depth, 0.01)
	return h
}

// toEdge returns after how many steps a coordinate leaves the cell from 0 to 1.
func toEdge(from, step float64) float64 {
	switch {
	case step > 0:
		return (1 - from) / step
	case step < 0:
		return -from / step
	}
	return math.Inf(1)
}
