package preview

// fractionBits is the number of bits after the point in fixed-point places.
const fractionBits = 32

// column is a run of texels stretched over some rows of one column of the picture.
type column struct {
	x, top, bottom int
	texels         []pixel
	start, step    int64 // the texel at row y is start + y×step, in fixed point
}

func (c *column) at(y int) pixel { return c.texels[(c.start+int64(y)*c.step)>>fractionBits] }

// stretch projects the part of a texture that stands between two heights above the floor.
func (pr *projection) stretch(x int, t *texture, across, distance, low, high float64) column {
	scale := pr.focal / distance
	top, bottom := pr.horizon+(pr.eyeHeight-high)*scale, pr.horizon+(pr.eyeHeight-low)*scale
	if pr.Shaded {
		t = t.reducedFor(bottom - top)
	}
	// A slightly short step keeps rounding from running past the last texel.
	step := (float64(t.height) - 1e-6) * (1 << fractionBits) / (bottom - top)
	first := pr.rowAt(top)
	start := int64((float64(first)+0.5-top)*step) - int64(first)*int64(step)
	return column{x, first, pr.rowAt(bottom), t.column(across), start, int64(step)}
}

func (pr *projection) wallColumn(x int, hit *wallHit) column {
	if hit.texture == nil {
		return column{x: x, top: pr.rowAt(pr.horizon), bottom: pr.rowAt(pr.horizon)}
	}
	return pr.stretch(x, hit.texture, hit.across, hit.distance, 0, 1)
}

func (pr *projection) spriteColumn(x int, r ray, s *sprite) column {
	return pr.stretch(x, s.texture, s.across(r), s.distance, s.bottom, s.top)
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
		rowOf := func(texel int) int { return top + int(max(0, int64(texel)<<fractionBits-place+c.step-1)/c.step) }
		c.top, c.bottom = rowOf(first), min(c.bottom, rowOf(end))
	}
}
