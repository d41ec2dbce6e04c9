package sheet

import (
	"image"
	"image/color"
	"slices"
)

// draft is a picture that is being made from another. It copies a row when it first changes it.
type draft struct {
	Picture
	from    *Picture
	changed bool
}

func (p *Picture) draft() *draft {
	return &draft{Picture: Picture{p.width, slices.Clone(p.rows)}, from: p}
}

func (d *draft) set(x, y int, c color.NRGBA) {
	if d.At(x, y) == c {
		return
	}
	if sameRow(d.rows[y], d.from.rows[y]) {
		d.rows[y], d.changed = slices.Clone(d.rows[y]), true
	}
	copy(d.rows[y][4*x:], []byte{c.R, c.G, c.B, c.A})
}

func sameRow(a, b []byte) bool { return &a[0] == &b[0] }

// done returns the old picture if nothing has changed.
func (d *draft) done() *Picture {
	if !d.changed {
		return d.from
	}
	return &Picture{d.width, d.rows}
}

// WithLine draws a line one pixel thick. Unlike a line of walls, it steps diagonally. The zero colour erases.
func (p *Picture) WithLine(from, to image.Point, c color.NRGBA) *Picture {
	d, way := p.draft(), to.Sub(from)
	steps := max(abs(way.X), abs(way.Y), 1)
	along := func(length, step int) int { return sign(length) * ((2*abs(length)*step + steps) / (2 * steps)) }
	for step := range steps + 1 {
		if at := from.Add(image.Pt(along(way.X, step), along(way.Y, step))); at.In(p.Bounds()) {
			d.set(at.X, at.Y, c)
		}
	}
	return d.done()
}

// WithFill colours the area of one colour around a pixel, as far as that lies within a box.
func (p *Picture) WithFill(start image.Point, box image.Rectangle, c color.NRGBA) *Picture {
	box = box.Intersect(p.Bounds())
	if !start.In(box) || p.At(start.X, start.Y) == c {
		return p
	}
	d, old := p.draft(), p.At(start.X, start.Y)
	isOld := func(x, y int) bool { return image.Pt(x, y).In(box) && d.At(x, y) == old }
	for seeds := []image.Point{start}; len(seeds) > 0; {
		x, y := seeds[len(seeds)-1].X, seeds[len(seeds)-1].Y
		seeds = seeds[:len(seeds)-1]
		for isOld(x, y) && isOld(x-1, y) {
			x--
		}
		for left := x; isOld(x, y); x++ {
			d.set(x, y, c)
			for _, beside := range [2]int{y - 1, y + 1} {
				if isOld(x, beside) && (x == left || !isOld(x-1, beside)) {
					seeds = append(seeds, image.Pt(x, beside))
				}
			}
		}
	}
	return d.done()
}
