package preview

// surfaceLine is the line that a row of pixels takes across one texture, without leaving it.
type surfaceLine struct {
	texture      *texture
	u, v         int64 // in texels, in fixed point
	stepU, stepV int64 // from one pixel to the next
	light        int
}

// lineOn returns the line that starts at x, y, which are fractions of a cell's side.
func (s *scanline) lineOn(t *texture, x, y uint32) surfaceLine {
	width, height := int64(t.width), int64(t.height)
	return surfaceLine{t, int64(x) * width, int64(y) * height, s.stepX * width, s.stepY * height, s.light}
}

func (t surfaceLine) draw(run []byte) {
	const pixelsPerTexel = 3 // From this size on, it is cheaper to go by texels.
	if max(t.stepU, -t.stepU)+max(t.stepV, -t.stepV) < 1<<fractionBits/pixelsPerTexel && len(run) > 4 {
		t.drawByTexel(run)
	} else {
		t.drawByPixel(run)
	}
}

func (t *surfaceLine) drawByPixel(run []byte) {
	texels, height, u, v := t.texture.texels, int64(t.texture.height), t.u, t.v
	for i := 0; i < len(run)-3; i += 4 {
		texels[u>>fractionBits*height+v>>fractionBits].dimmed(t.light).store(run[i : i+4 : len(run)])
		u, v = u+t.stepU, v+t.stepV
	}
}

// drawByTexel walks the texels as a ray walks the grid, and lights each just once.
// It fills whole blocks, which the next texel partly overwrites: that is faster than stopping exactly.
func (t *surfaceLine) drawByTexel(run []byte) {
	texels, height := t.texture.texels, t.texture.height
	index := int(t.u>>fractionBits)*height + int(t.v>>fractionBits)
	u, v := newTexelEdges(t.u, t.stepU, height), newTexelEdges(t.v, t.stepV, 1)
	for at := 0; at < len(run); {
		colour := texels[min(uint(index), uint(len(texels)-1))].dimmed(t.light) // Rounding may go slightly too far.
		end := 4 * int(min(u.next, v.next)>>fractionBits+1)
		fillRow(run[at:min(len(run), end+(at-end)&(blockBytes-1))], colour)
		at = end
		if u.next < v.next {
			index, u.next = index+u.stride, u.next+u.gap
		} else {
			index, v.next = index+v.stride, v.next+v.gap
		}
	}
}

// texelEdges is a line's progress across the edges of texels in one dimension.
type texelEdges struct {
	next, gap int64 // pixels to the next edge, and between edges, in fixed point
	stride    int   // what crossing one adds to the texel's index
}

func newTexelEdges(place, step int64, stride int) texelEdges {
	room := ^uint32(place)
	if step < 0 {
		room, step, stride = uint32(place), -step, -stride
	}
	const longest = 1 << 61 // for a line that runs along the edges
	gap := (1 << fractionBits) / max(float64(step), 1e-9)
	return texelEdges{int64(min(float64(room)*gap, longest)), int64(min((1<<fractionBits)*gap, longest)), stride}
}
