package edit

import (
	"image"
	"iter"
	"slices"
	"sort"

	"cubber/model"
	"cubber/model/internal/rect"
)

type cells = iter.Seq[model.Cell]

// figure yields boxes that make up a shape. It may leave out those that miss the window.
type figure func(window image.Rectangle) iter.Seq[image.Rectangle]

func cellsOf(boxes iter.Seq[image.Rectangle]) cells {
	return func(yield func(model.Cell) bool) {
		for box := range boxes {
			for c := range rect.Cells(box) {
				if !yield(c) {
					return
				}
			}
		}
	}
}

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
			for c := range outlineRow(r, y) {
				if !yield(c) {
					return
				}
			}
		}
	}
}

func outlineRow(r image.Rectangle, y int) cells {
	return func(yield func(model.Cell) bool) {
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

func rectangle(r image.Rectangle, filled bool) figure {
	boxes := []image.Rectangle{r}
	if !filled {
		boxes = []image.Rectangle{
			image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y),
			image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), image.Rect(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y),
		}
	}
	return func(image.Rectangle) iter.Seq[image.Rectangle] { return slices.Values(boxes) }
}

// ellipse has the cells whose middles lie in the ellipse that fills r. Its
// outline takes every one that touches the outside, also by a corner, so it is sealed.
func ellipse(r image.Rectangle, filled bool) figure {
	inside := func(x, y int) bool {
		dx := float64(2*x+1-r.Min.X-r.Max.X) / float64(r.Dx())
		dy := float64(2*y+1-r.Min.Y-r.Max.Y) / float64(r.Dy())
		onAxis := abs(2*x+1-r.Min.X-r.Max.X) <= 1 || abs(2*y+1-r.Min.Y-r.Max.Y) <= 1 // so that a thin one reaches its ends
		return dx*dx+dy*dy <= 1 || onAxis && image.Pt(x, y).In(r)
	}
	half := (r.Dx() + 1) / 2
	// margin returns how many cells at either end of a row lie outside.
	margin := func(y int) int { return sort.Search(half, func(n int) bool { return inside(r.Min.X+n, y) }) }
	return func(window image.Rectangle) iter.Seq[image.Rectangle] {
		return func(yield func(image.Rectangle) bool) {
			for y := max(r.Min.Y, window.Min.Y); y < min(r.Max.Y, window.Max.Y); y++ {
				outer, inner := margin(y), half
				if !filled {
					inner = min(half, max(margin(y-1), margin(y+1))+1)
				}
				left, right := image.Rect(r.Min.X+outer, y, r.Min.X+inner, y+1), image.Rect(r.Max.X-inner, y, r.Max.X-outer, y+1)
				if outer < inner && !(yield(left) && yield(right)) {
					return
				}
			}
		}
	}
}

// wideLine has a square of the size around each cell of a line.
func wideLine(from, to model.Cell, size int) figure {
	square := image.Rect(0, 0, size, size).Sub(image.Pt((size-1)/2, (size-1)/2))
	return func(window image.Rectangle) iter.Seq[image.Rectangle] {
		return func(yield func(image.Rectangle) bool) {
			for centre := range line(from, to, window.Inset(-size)) {
				if !yield(square.Add(image.Point(centre))) {
					return
				}
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return max(-1, min(n, 1)) }
