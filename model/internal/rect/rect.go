// Package rect treats an image.Rectangle as a set of cells.
package rect

import (
	"image"
	"iter"

	"cubber/model"
)

// Of returns the level's whole grid.
func Of(l *model.Level) image.Rectangle { return image.Rect(0, 0, l.Width, l.Height()) }

// Has reports whether c lies in r.
func Has(r image.Rectangle, c model.Cell) bool { return image.Point(c).In(r) }

// Cells yields the cells of r in reading order.
func Cells(r image.Rectangle) iter.Seq[model.Cell] {
	return func(yield func(model.Cell) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(model.Cell{X: x, Y: y}) {
					return
				}
			}
		}
	}
}
