package preview

import "encoding/binary"

// These and surfaceLine.draw are the innermost loops of the raycaster. Each has a twin in kernels_amd64.s that
// takes eight pixels at a time, and must give exactly the same result. Pixels that fill no vector are done in Go.

// paintBlocks lays groups of columns over the rows from top up to bottom, the first of which begins at pix.
func paintBlocks(pix []byte, stride int, groups []columnGroup, outlines []outline, top, bottom int) {
	for i := range outlines {
		switch o := &outlines[i]; {
		case o.solid.covers(top):
			for pair := 0; pair < blockSide; pair += 2 {
				copyPairDown(pix[4*(o.x+pair):], stride, &groups[i], pair, top)
			}
		case o.some.touches(top):
			blendBlock(pix[4*o.x:], stride, &groups[i], top, bottom)
		}
	}
}

// copyPairDown paints column i of a solid block and the next one, with half the stores.
func copyPairDown(pix []byte, stride int, g *columnGroup, i, top int) {
	left, leftPlace, leftStep := g.texels[i], g.placeAt(i, top), g.step[i]
	right, rightPlace, rightStep := g.texels[i+1], g.placeAt(i+1, top), g.step[i+1]
	pix = pix[:(blockSide-1)*stride+8]
	for at := 0; at >= 0 && at < len(pix)-7; at += stride { // These conditions let the compiler drop a bounds check.
		pair := uint64(right[rightPlace>>placeBits])<<32 | uint64(left[leftPlace>>placeBits])
		binary.LittleEndian.PutUint64(pix[at:at+8:len(pix)], pair)
		leftPlace, rightPlace = leftPlace+leftStep, rightPlace+rightStep
	}
}

func blendBlock(pix []byte, stride int, g *columnGroup, top, bottom int) {
	for i, texels := range &g.texels {
		from, to := max(top, int(g.top[i])), min(bottom, int(g.bottom[i]))
		place, step, at := g.placeAt(i, from), g.step[i], (from-top)*stride+4*i
		for range to - from {
			switch texel := texels[place>>placeBits]; {
			case texel >= black:
				texel.store(pix[at:])
			case texel != 0:
				texel.over(load(pix[at:])).store(pix[at:])
			}
			place, at = place+step, at+stride
		}
	}
}

// fillLongRow is fillRow for rows that are worth a call.
func fillLongRow(row []byte, p pixel) {
	if vectors := len(row) / 4 / blockSide; useAVX2 && vectors > 0 {
		fillAVX2(&row[0], vectors, p)
		row = row[vectors*blockSide*4:]
	}
	fillRow(row, p)
}

func dim(texels []pixel, light int) {
	if vectors := len(texels) / blockSide; useAVX2 && vectors > 0 {
		dimAVX2(&texels[0], vectors, light)
		texels = texels[vectors*blockSide:]
	}
	for i, texel := range texels {
		texels[i] = texel.dimmed(light)
	}
}
