package cub3d

// hasStripes reports whether the walls ahead have bare stripes where their faces meet, as when a game reads beyond
// a texture that is a little too narrow. It looks at every column, since a stripe may be one pixel wide.
func (v view) hasStripes() bool {
	const edge, fewest = 0.25, 2 // One alone could be a weapon.
	stripes, followsTexture, isInStripe := 0, false, false
	for x := v.picture.Rect.Min.X; x < v.picture.Rect.Max.X; x++ {
		h, _ := v.camera.look(v.sideOf(x))
		isAhead, chroma := h.way == v.camera.Facing(), v.wallChroma(x, h)
		switch {
		case isAhead && chroma >= 3*leastChroma: // In a darker wall, the writing itself may look bare.
			if isInStripe {
				stripes++
			}
			followsTexture, isInStripe = true, false
		case isAhead && chroma < leastChroma && min(h.across, 1-h.across) < edge:
			isInStripe = followsTexture
		default:
			followsTexture, isInStripe = false, false
		}
	}
	return stripes >= fewest
}

// wallChroma returns the usual chroma of a column's wall.
func (v view) wallChroma(x int, h hit) float64 {
	half := v.camera.scale / h.depth
	var chromas []float64
	for y := max(int(v.horizon-half), 0); y < min(int(v.horizon+half), v.height); y++ {
		chromas = append(chromas, float64(chromaOf(v.picture.RGBAAt(x, y))))
	}
	return median(chromas)
}
