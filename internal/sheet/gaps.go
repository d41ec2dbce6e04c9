package sheet

import (
	"image"
	"image/color"
	"slices"
)

// What it takes for figures with room between them to be frames, and not the parts of one picture.
const (
	fewestFrames  = 3
	smallestFrame = 12
)

// frameBetweenGaps returns the size of the frames of a sheet whose figures have background between them, or nothing.
// That size may be any, since a game may cut larger frames than its tiles, or resize them.
func frameBetweenGaps(picture *image.NRGBA) image.Point {
	size := picture.Rect.Size()
	if min(size.X, size.Y) < smallestFrame {
		return image.Point{}
	}
	background := picture.NRGBAAt(0, 0)
	isArt := func(c color.NRGBA) bool { return c != background && c.A|background.A != 0 }
	if isArt(picture.NRGBAAt(size.X-1, 0)) {
		return image.Point{}
	}
	columns, rows := make([]int, size.X), make([]int, size.Y)
	for y := range size.Y {
		for x := range size.X {
			if isArt(picture.NRGBAAt(x, y)) {
				columns[x]++
				rows[y]++
			}
		}
	}
	frame := image.Pt(shortestStep(columns), shortestStep(rows))
	isSquarish := frame.X < 2*frame.Y && frame.Y < 2*frame.X
	if !isSquarish || size.X/frame.X*(size.Y/frame.Y) < fewestFrames {
		return image.Point{}
	}
	return frame
}

// shortestStep divides columns or rows, of which each has so many pixels of art, into as many equal parts as it can.
// Every part must have art, and hardly any may cross from one part to the next.
func shortestStep(art []int) int {
	stray := slices.Max(art) / 20 // Such as the tip of a sword.
	fits := func(step int) bool {
		for start := 0; start < len(art); start += step {
			if slices.Max(art[start:start+step]) <= stray || start > 0 && min(art[start-1], art[start]) > stray {
				return false
			}
		}
		return true
	}
	for step := smallestFrame; step < len(art); step++ {
		if len(art)%step == 0 && fits(step) {
			return step
		}
	}
	return len(art)
}
