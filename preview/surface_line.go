package preview

// surfaceLine is the line that a row of pixels takes across a texture that repeats in every cell.
type surfaceLine struct {
	texture      *texture
	x, y         uint32 // fractions of a cell's side, so that they wrap around at its edge
	stepX, stepY uint32 // from one pixel to the next
	light        int
}

// A fraction of a cell loses sideBits, so that it can be multiplied by up to maxTextureSide.
// That gives a place in the texture, with texelBits after the point.
const (
	sideBits  = 10
	texelBits = 32 - sideBits
)

func placeOn(side, fraction uint32) uint32 { return fraction >> sideBits * side }

// draw gives the same pixels by each of its three ways.
func (l *surfaceLine) draw(row []byte) {
	const pixelsPerTexel = 3 // From this size on, it is cheaper to go by texels.
	x, y := l.x, l.y
	if vectors := len(row) / 4 / blockSide; useAVX2 && vectors > 0 {
		drawLineAVX2(&row[0], vectors, l, l.isNear())
		done := vectors * blockSide
		row, x, y = row[4*done:], x+uint32(done)*l.stepX, y+uint32(done)*l.stepY
	}
	if len(row) > blockBytes && speedOn(l.texture.width, l.stepX)+speedOn(l.texture.height, l.stepY) < 1<<32/pixelsPerTexel {
		l.drawByTexel(row, x, y)
	} else {
		l.drawByPixel(row, x, y)
	}
}

// isNear reports whether the step from one vector to the next crosses at most one edge between texels in each dimension.
func (l *surfaceLine) isNear() bool {
	return max(speedOn(l.texture.width, l.stepX), speedOn(l.texture.height, l.stepY)) < nearSpeed
}

// nearSpeed leaves room for what placeOn rounds away, which is up to 2^-12 of a texel.
const nearSpeed = (1<<32 - 1<<21) / blockSide

// drawByPixel is the twin of drawLineAVX2.
func (l *surfaceLine) drawByPixel(row []byte, x, y uint32) {
	texels, width, height := l.texture.texels, uint32(l.texture.width), uint32(l.texture.height)
	for i := 0; i < len(row)-3; i += 4 {
		u, v := placeOn(width, x), placeOn(height, y)
		texels[u>>texelBits*height+v>>texelBits].dimmed(l.light).store(row[i : i+4 : len(row)])
		x, y = x+l.stepX, y+l.stepY
	}
}

// drawByTexel lights a texel once, for all the pixels that are sure to show it.
// It fills whole blocks, which the next texel partly overwrites: that is faster than stopping exactly.
func (l *surfaceLine) drawByTexel(row []byte, x, y uint32) {
	texels, width, height := l.texture.texels, uint32(l.texture.width), uint32(l.texture.height)
	alongX, alongY := newTexelEdges(l.texture.width, l.stepX), newTexelEdges(l.texture.height, l.stepY)
	for len(row) > 0 {
		u, v := placeOn(width, x), placeOn(height, y)
		pixels := int(1 + min(alongX.stepsInTexel(u), alongY.stepsInTexel(v), uint64(len(row)/4-1)))
		blocks := (4*pixels + blockBytes - 1) &^ (blockBytes - 1)
		fillRow(row[:min(blocks, len(row))], texels[u>>texelBits*height+v>>texelBits].dimmed(l.light))
		row, x, y = row[4*pixels:], x+uint32(pixels)*l.stepX, y+uint32(pixels)*l.stepY
	}
}

// speedOn returns how many texels a step crosses, with 32 bits after the point.
func speedOn(side int, step uint32) uint64 { return uint64(side) * uint64(min(step, -step)) }

// texelEdges is how a line meets the edges of texels in one dimension.
type texelEdges struct {
	flip  uint32 // turns a place within a texel into the room ahead of it
	slack int64  // the most that placeOn rounds away
	steps uint64 // for each unit of room, with 32 bits after the point
}

func newTexelEdges(side int, step uint32) texelEdges {
	return texelEdges{^uint32(int32(step) >> 31), int64(side), 1 << (32 + sideBits) / (speedOn(side, step) + 1)}
}

// stepsInTexel may count too few, but never too many.
func (e texelEdges) stepsInTexel(place uint32) uint64 {
	room := int64((place ^ e.flip) & (1<<texelBits - 1))
	return uint64(max(0, room-e.slack)) * e.steps >> 32
}
