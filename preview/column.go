package preview

// fraction is the number of bits after the point in fixed-point places.
const fraction = 32

// column is a run of texels stretched over some rows of one column of the picture.
type column struct {
	x, top, bottom int
	texels         []pixel
	start, step    int64 // the texel at row y is start + y×step, in fixed point
}

func (c *column) at(y int) pixel { return c.texels[(c.start+int64(y)*c.step)>>fraction] }

// stretch projects the part of a texture that stands between two heights above the floor.
func (l *lens) stretch(x int, t *texture, across, distance, low, high float64) column {
	scale := l.focal / distance
	top, bottom := l.horizon+(l.eyeHeight-high)*scale, l.horizon+(l.eyeHeight-low)*scale
	if l.Shaded {
		t = t.reducedFor(bottom - top)
	}
	// Falling a hair short keeps rounding from running past the last texel.
	step := (float64(t.height) - 1e-6) * (1 << fraction) / (bottom - top)
	first := l.rowAt(top)
	start := int64((float64(first)+0.5-top)*step) - int64(first)*int64(step)
	return column{x, first, l.rowAt(bottom), t.column(across), start, int64(step)}
}

func (l *lens) wallColumn(x int, hit *wallHit) column {
	if hit.texture == nil {
		return column{x: x, top: l.rowAt(l.horizon), bottom: l.rowAt(l.horizon)}
	}
	return l.stretch(x, hit.texture, hit.across, hit.distance, 0, 1)
}

func (l *lens) spriteColumn(x int, r ray, s *sprite) column {
	return l.stretch(x, s.texture, s.across(r), s.distance, s.bottom, s.top)
}

// trim drops the clear rows at both ends, which are most of a sprite.
func (c *column) trim() {
	first, end := 0, len(c.texels)
	for first < end && c.texels[first] == 0 {
		first++
	}
	for first < end && c.texels[end-1] == 0 {
		end--
	}
	if c.top < c.bottom {
		top, place := c.top, c.start+int64(c.top)*c.step
		rowOf := func(texel int) int { return top + int(max(0, int64(texel)<<fraction-place+c.step-1)/c.step) }
		c.top, c.bottom = rowOf(first), min(c.bottom, rowOf(end))
	}
}
