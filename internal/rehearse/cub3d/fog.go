package cub3d

import (
	"image"
	"image/color"
)

// fog is the colour of the ceiling and of the floor in each row, in a picture where they fade to a colour.
type fog struct{ ceiling, floor []color.RGBA }

// fogOf reports false unless a row that is mostly floor or ceiling has taken on a colour.
func fogOf(picture *image.RGBA, ceilingRow, floorRow int) (f fog, ok bool) {
	if picture.Rect.Empty() {
		return f, false
	}
	f = fog{fadeFrom(picture, ceilingRow), fadeFrom(picture, floorRow)}
	for y := ceilingRow; y < floorRow; y += 4 {
		isTinted := func(fade []color.RGBA, from int) bool {
			return chromaOf(fade[y]) >= leastChroma && fade[y] != fade[from] && fade[y] == plainColourOf(picture, y)
		}
		if isTinted(f.ceiling, ceilingRow) || isTinted(f.floor, floorRow) {
			return f, true
		}
	}
	return f, false
}

// isWall is true of what stands out from the fog.
func (f fog) isWall(c color.RGBA, y int) bool {
	const rounding = 2
	return min(colourGap(c, f.ceiling[y]), colourGap(c, f.floor[y])) > rounding
}

// fadeFrom follows the plain colour of a row up and down. Fog changes it only a little from one row to the next,
// so it is found also where walls take most of a row.
func fadeFrom(picture *image.RGBA, row int) []color.RGBA {
	fade := make([]color.RGBA, picture.Rect.Max.Y)
	fade[row] = plainColourOf(picture, row)
	for y := row + 1; y < len(fade); y++ {
		fade[y] = nearestIn(picture, y, fade[y-1])
	}
	for y := row - 1; y >= 0; y-- {
		fade[y] = nearestIn(picture, y, fade[y+1])
	}
	return fade
}

// nearestIn returns the colour itself if a row has none that is near it.
func nearestIn(picture *image.RGBA, y int, colour color.RGBA) color.RGBA {
	const step, largestGap = 4, 12
	nearest, gap := colour, largestGap+1
	for x := picture.Rect.Min.X; x < picture.Rect.Max.X && gap > 0; x += step {
		if c := picture.RGBAAt(x, y); colourGap(c, colour) < gap {
			nearest, gap = c, colourGap(c, colour)
		}
	}
	return nearest
}

// colourGap returns the largest difference in one channel.
func colourGap(a, b color.RGBA) int {
	gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return int(max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A)))
}
