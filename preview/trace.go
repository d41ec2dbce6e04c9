package preview

// trace is the line that a row of pixels takes across one texture, without leaving it.
type trace struct {
	texture      *texture
	u, v         int64 // in texels, in fixed point
	stepU, stepV int64 // from one pixel to the next
	light        int
}

// traceOn starts at fractions of a cell's sides.
func (s *scanline) traceOn(t *texture, x, y uint32) trace {
	width, height := int64(t.width), int64(t.height)
	return trace{t, int64(x) * width, int64(y) * height, s.stepX * width, s.stepY * height, s.light}
}

func (t trace) draw(run []byte) {
	const pixelsPerTexel = 3 // from which it is cheaper to go by texels
	if max(t.stepU, -t.stepU)+max(t.stepV, -t.stepV) < 1<<fraction/pixelsPerTexel && len(run) > 4 {
		t.drawByTexel(run)
	} else {
		t.drawByPixel(run)
	}
}

func (t *trace) drawByPixel(run []byte) {
	texels, height, u, v := t.texture.texels, int64(t.texture.height), t.u, t.v
	for i := 0; i < len(run)-3; i += 4 {
		texels[u>>fraction*height+v>>fraction].dimmed(t.light).store(run[i : i+4 : len(run)])
		u, v = u+t.stepU, v+t.stepV
	}
}

// drawByTexel walks the texels as a ray walks the grid, and lights each just once.
// It fills whole blocks, which the next texel partly overwrites: that is faster than stopping exactly.
func (t *trace) drawByTexel(run []byte) {
	texels, height := t.texture.texels, t.texture.height
	index := int(t.u>>fraction)*height + int(t.v>>fraction)
	u, v := newTexelEdges(t.u, t.stepU, height), newTexelEdges(t.v, t.stepV, 1)
	for at := 0; at < len(run); {
		colour := texels[min(uint(index), uint(len(texels)-1))].dimmed(t.light) // rounding may overshoot by a hair
		end := 4 * int(min(u.next, v.next)>>fraction+1)
		fillRow(run[at:min(len(run), end+(at-end)&(blockBytes-1))], colour)
		if at = end; u.next < v.next {
			index, u.next = index+u.stride, u.next+u.gap
		} else {
			index, v.next = index+v.stride, v.next+v.gap
		}
	}
}

// texelEdges is a trace's progress across the edges of texels in one dimension.
type texelEdges struct {
	next, gap int64 // pixels to the next edge, and between edges, in fixed point
	stride    int   // what crossing one adds to the texel's index
}

func newTexelEdges(place, step int64, stride int) texelEdges {
	room := ^uint32(place)
	if step < 0 {
		room, step, stride = uint32(place), -step, -stride
	}
	const longest = 1 << 61 // for a trace that runs along the edges
	gap := (1 << fraction) / max(float64(step), 1e-9)
	return texelEdges{int64(min(float64(room)*gap, longest)), int64(min((1<<fraction)*gap, longest)), stride}
}
