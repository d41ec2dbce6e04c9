// Package drawing makes the cells of a map from other things: typed text, a picture, and art made of # signs.
// It also replaces one tile by another.
package drawing

import (
	"image"

	"cubber/model"
)

// Walls tells for each cell of a rectangle whether it is a wall.
type Walls struct {
	Size  image.Point
	cells []bool
}

func newWalls(size image.Point, isWall func(model.Cell) bool) *Walls {
	w := &Walls{Size: size, cells: make([]bool, size.X*size.Y)}
	for i := range w.cells {
		w.cells[i] = isWall(cellAt(i, size))
	}
	return w
}

// At reports whether a cell is a wall. Those outside the rectangle are not.
func (w *Walls) At(c model.Cell) bool { return isInside(c, w.Size) && w.cells[indexOf(c, w.Size)] }

// WithMargin returns the walls with some cells of floor on every side.
func (w *Walls) WithMargin(cells int) (*Walls, error) {
	size := w.Size.Add(image.Pt(2*cells, 2*cells))
	if err := model.CheckSize(size.X, size.Y); err != nil {
		return nil, err
	}
	return newWalls(size, func(c model.Cell) bool { return w.At(model.Cell{X: c.X - cells, Y: c.Y - cells}) }), nil
}

// Map returns the walls on bare floor, without a header.
func (w *Walls) Map(format model.Format) *model.Level {
	return model.Build(format, w.Size.X, w.Size.Y, func(c model.Cell) model.Tile {
		if w.At(c) {
			return wallTile
		}
		return floorTile
	})
}

// Both formats write a wall and a floor alike. Only a .cub has empty space.
const (
	wallTile  model.Tile = '1'
	floorTile model.Tile = '0'
	emptyTile model.Tile = ' '
)
