package assets

import "image"

const skyWidth, skyHeight = 256, 48

// Sky returns an opaque panorama of half a turn, which tiles from left to right.
// Its bottom row is the horizon, and its top row is of one colour.
func Sky() *image.NRGBA {
	return drawSized(image.Pt(skyWidth, skyHeight), 1, "sky")
}
