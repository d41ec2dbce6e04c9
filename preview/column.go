package preview

// fraction is the number of bits after the point in a column's place in its texels.
const fraction = 32

// column is a run of texels stretched over some rows of one column of the picture.
type column struct {
	top, bottom int
	texels      []pixel
	start, step int64 // the texel at row y is start + y×step, in fixed point
}

func (c *column) at(y int) pixel { return c.texels[(c.start+int64(y)*c.step)>>fraction] }

// stretch projects the part of a texture that stands between two heights above the floor.
func (l *lens) stretch(t *texture, across, distance, low, high float64) column {
	top, bottom := l.yOf(high, distance), l.yOf(low, distance)
	if l.Shaded {
		t = t.reducedFor(bottom - top)
	}
	c := column{top: l.rowAt(top), bottom: l.rowAt(bottom), texels: t.column(across)}
	// Falling a hair short keeps rounding from running past the last texel.
	step := (float64(t.height) - 1e-6) * (1 << fraction) / (bottom - top)
	c.step = int64(step)
	c.start = int64((float64(c.top)+0.5-top)*step) - int64(c.top)*c.step
	return c
}

func (l *lens) wallColumn(hit wallHit) column {
	return l.stretch(l.Art.walls[hit.heading], hit.across, hit.distance, 0, 1)
}

func (l *lens) spriteColumn(hit spriteHit) column {
	b := hit.billboard
	return l.stretch(b.texture, hit.across, hit.distance, b.lift, b.lift+b.height)
}
