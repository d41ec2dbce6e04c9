package preview

import (
	"image"
	"math"

	"cubber/model"
)

// Viewport places the grid in a picture. A pixel belongs to the cell under its middle.
type Viewport struct {
	X, Y float64 // where the grid's top left corner is, in pixels
	Cell float64 // pixels to a cell; may be below 1
}

// Fit returns the viewport that centres the whole level in a picture of the
// given size. Cells are a whole number of pixels unless they are below one.
func Fit(l *model.Level, size image.Point) Viewport {
	width, height := float64(max(l.Width, 1)), float64(max(l.Height(), 1))
	cell := min(float64(max(size.X, 1))/width, float64(max(size.Y, 1))/height)
	if cell >= 1 {
		cell = math.Floor(cell)
	}
	margin := func(pixels int, cells float64) float64 { return max(0, math.Floor((float64(pixels)-cells*cell)/2)) }
	return Viewport{margin(size.X, width), margin(size.Y, height), cell}
}

// CellAt returns the cell drawn in the pixel that holds x, y. It may lie outside the grid.
func (v Viewport) CellAt(x, y float64) model.Cell {
	return model.Cell{X: v.index(v.X, int(math.Floor(x))), Y: v.index(v.Y, int(math.Floor(y)))}
}

// Bounds returns exactly the pixels drawn for c. Cells smaller than a pixel may have none.
func (v Viewport) Bounds(c model.Cell) image.Rectangle {
	return image.Rect(v.edge(v.X, c.X), v.edge(v.Y, c.Y), v.edge(v.X, c.X+1), v.edge(v.Y, c.Y+1))
}

// extent returns the pixels of the whole grid.
func (v Viewport) extent(l *model.Level) image.Rectangle {
	return image.Rect(v.edge(v.X, 0), v.edge(v.Y, 0), v.edge(v.X, l.Width), v.edge(v.Y, l.Height()))
}

// edge returns the first pixel of a row or column of cells.
func (v Viewport) edge(origin float64, index int) int {
	return int(math.Ceil(origin + float64(float64(index)*v.Cell) - 0.5))
}

// index is the inverse of edge, also where rounding would make them disagree.
func (v Viewport) index(origin float64, pixel int) int {
	index := int(math.Floor((float64(pixel) + 0.5 - origin) / v.Cell))
	switch {
	case v.edge(origin, index) > pixel:
		return index - 1
	case v.edge(origin, index+1) <= pixel:
		return index + 1
	}
	return index
}
