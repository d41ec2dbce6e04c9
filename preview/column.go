package preview

// A place in a column is in fixed point. Its lowest 32 bits tell the texels of one vector apart.
const (
	placeBits = 29
	oneTexel  = 1 << placeBits
)

// column is a run of texels stretched over some rows of one column of the picture.
type column struct {
	top, bottom int
	texels      []pixel
	start, step int64 // the texel at row y is start + y×step, in fixed point
}

func (c *column) placeAt(y int) int64 { return c.start + int64(y)*c.step }

func (c *column) at(y int) pixel { return c.texels[c.placeAt(y)>>placeBits] }

func (c *column) rows() rowRange { return rowRange{int32(c.top), int32(c.bottom)} }

// stretch makes the column show the part of a texture that stands between two heights above the floor,
// and returns the size of the texture that it took. It works in place: returning a column is much slower.
func (c *column) stretch(pr *projection, t *texture, across, distance, low, high float64) *texture {
	scale := pr.focal / distance
	top, bottom := pr.horizon+(pr.eyeHeight-high)*scale, pr.horizon+(pr.eyeHeight-low)*scale
	if pr.Shaded {
		t = t.reducedFor(bottom - top)
	}
	// A slightly short step keeps rounding from running past the last texel.
	step := (float64(t.height) - 1e-6) * oneTexel / (bottom - top)
	c.top, c.bottom, c.texels, c.step = pr.rowAt(top), pr.rowAt(bottom), t.column(across), int64(step)
	c.start = int64((float64(c.top)+0.5-top)*step) - int64(c.top)*c.step
	return t
}

func (c *column) showWall(pr *projection, hit *wallHit) {
	if hit.texture == nil {
		*c = column{top: pr.rowAt(pr.horizon), bottom: pr.rowAt(pr.horizon)}
		return
	}
	c.stretch(pr, hit.texture, hit.across, hit.distance, 0, 1)
}

func (c *column) showSprite(pr *projection, s *sprite, across float64) *texture {
	return c.stretch(pr, s.texture, across, s.distance, s.bottom, s.top)
}

// trim drops the clear rows at both ends, which are most of a sprite.
// It returns the longest run of rows that are opaque.
func (c *column) trim() rowRange {
	if c.top >= c.bottom {
		return noRows
	}
	first, end := 0, len(c.texels)
	for first < end && c.texels[first] == 0 {
		first++
	}
	for first < end && c.texels[end-1] == 0 {
		end--
	}
	from, bestFrom, bestEnd := first, 0, 0
	for i := first; i < end; i++ {
		if c.texels[i] < black {
			from = i + 1
		} else if i+1-from > bestEnd-bestFrom {
			bestFrom, bestEnd = from, i+1
		}
	}
	opaque := rowRange{int32(c.rowOf(bestFrom)), int32(c.rowOf(bestEnd))}
	c.top, c.bottom = c.rowOf(first), c.rowOf(end)
	return opaque
}

// rowOf returns the first row that shows a texel or a later one, or else the bottom.
func (c *column) rowOf(texel int) int {
	rows := max(0, int64(texel)*oneTexel-c.placeAt(c.top)+c.step-1) / c.step
	return c.top + int(min(rows, int64(c.bottom-c.top)))
}
