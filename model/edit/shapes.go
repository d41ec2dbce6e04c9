package edit

import (
	"image"
	"iter"

	"cubber/model"
	"cubber/model/internal/rect"
)

type cells = iter.Seq[model.Cell]

// between returns the rectangle that has both cells as corners.
func between(a, b model.Cell) image.Rectangle {
	r := image.Rect(a.X, a.Y, b.X, b.Y)
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

// clamped returns the cell of the level that is nearest to c.
func clamped(c model.Cell, l *model.Level) model.Cell {
	return model.Cell{X: max(0, min(c.X, l.Width-1)), Y: max(0, min(c.Y, l.Height()-1))}
}

// outline yields the edge of a rectangle.
func outline(r image.Rectangle) cells {
	return func(yield func(model.Cell) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			stride := max(1, r.Dx()-1)
			if y == r.Min.Y || y == r.Max.Y-1 {
				stride = 1
			}
			for x := r.Min.X; x < r.Max.X; x += stride {
				if !yield(model.Cell{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// limited moves a very distant cell close enough that calculations with it do not overflow.
func limited(c model.Cell) model.Cell {
	const far = 1 << 29
	return model.Cell{X: max(-far, min(c.X, far)), Y: max(-far, min(c.Y, far))}
}

// line yields the part of a line that lies in window, at no cost for the rest. It never
// steps diagonally: a line of floor can be walked, and a line of wall has no open corners.
func line(from, to model.Cell, window image.Rectangle) cells {
	width, height := abs(to.X-from.X), abs(to.Y-from.Y)
	// rowLeaving returns the row in which the line leaves its nth column.
	rowLeaving := func(n int) int {
		switch {
		case n < 0:
			return from.Y
		case n == width:
			return to.Y
		}
		return from.Y + sign(to.Y-from.Y)*(((2*n+1)*height+width)/(2*width))
	}
	return func(yield func(model.Cell) bool) {
		box := between(from, to).Intersect(window)
		for x := box.Min.X; x < box.Max.X; x++ {
			n := abs(x - from.X)
			column := between(model.Cell{X: x, Y: rowLeaving(n - 1)}, model.Cell{X: x, Y: rowLeaving(n)})
			for c := range rect.Cells(column.Intersect(window)) {
				if !yield(c) {
					return
				}
			}
		}
	}
}

// ellipse yields the cells whose middles lie in the ellipse that fills r. Its
// outline takes every one that touches the outside, also by a corner, so it is sealed.
func ellipse(r image.Rectangle, filled bool) cells {
	inside := func(x, y int) bool {
		dx := float64(2*x+1-r.Min.X-r.Max.X) / float64(r.Dx())
		dy := float64(2*y+1-r.Min.Y-r.Max.Y) / float64(r.Dy())
		onAxis := abs(2*x+1-r.Min.X-r.Max.X) <= 1 || abs(2*y+1-r.Min.Y-r.Max.Y) <= 1 // so that a thin one reaches its ends
		return dx*dx+dy*dy <= 1 || onAxis && image.Pt(x, y).In(r)
	}
	return func(yield func(model.Cell) bool) {
		for c := range rect.Cells(r) {
			if !inside(c.X, c.Y) {
				continue
			}
			core := !filled && inside(c.X-1, c.Y-1) && inside(c.X+1, c.Y-1) && inside(c.X-1, c.Y+1) && inside(c.X+1, c.Y+1)
			if !core && !yield(c) {
				return
			}
		}
	}
}

// widened yields a square of the size around each cell.
func widened(path cells, size int) cells {
	if size <= 1 {
		return path
	}
	return func(yield func(model.Cell) bool) {
		for centre := range path {
			corner := image.Point(centre).Sub(image.Pt((size-1)/2, (size-1)/2))
			for c := range rect.Cells(image.Rectangle{corner, corner.Add(image.Pt(size, size))}) {
				if !yield(c) {
					return
				}
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return max(-1, min(n, 1)) }
