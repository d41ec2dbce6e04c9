package cub3d

// hasStripes reports whether the walls ahead have bare stripes where their faces meet, as when a game reads beyond
// a texture that is a little too narrow. It looks at every column, since a stripe may be one pixel wide.
func (v view) hasStripes() bool {
	const edge, fewest = 0.25, 2 // One alone could be a weapon.
	stripes, followsTexture, isInStripe := 0, false, false
	for x := v.picture.Rect.Min.X; x < v.picture.Rect.Max.X; x++ {
		h, _ := v.camera.look(v.sideOf(x))
		isAhead := h.way == v.camera.Facing()
		switch {
		case isAhead && v.showsTexture(x, h):
			if isInStripe {
				stripes++
			}
			followsTexture, isInStripe = true, false
		case isAhead && min(h.across, 1-h.across) < edge:
			isInStripe = followsTexture
		default:
			followsTexture, isInStripe = false, false
		}
	}
	return stripes >= fewest
}

// showsTexture reports whether most of a column's wall has a colour.
func (v view) showsTexture(x int, h hit) bool {
	half := v.camera.scale / h.depth
	var coloured counter
	for y := max(int(v.horizon-half), 0); y < min(int(v.horizon+half), v.height); y++ {
		coloured.add(chromaOf(v.picture.RGBAAt(x, y)) >= leastChroma)
	}
	return coloured.share() > 0.5
}
