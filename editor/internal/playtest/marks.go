package playtest

import (
	"image"
	"image/color"
	"math"

	"cubber/model/play"
)

var (
	markLight = color.RGBA{0xFB, 0xFB, 0xFF, 0xFF}
	markEdge  = color.RGBA{0x1F, 0x17, 0x29, 0xFF}
	markHit   = color.RGBA{0xFB, 0xD0, 0x55, 0xFF}
	markHurt  = color.RGBA{0xFF, 0x30, 0x38, 0xFF}
)

// drawCrosshair marks the middle of a first-person picture. It opens with a shot, and gets a cross when that lands.
func drawCrosshair(dst *image.RGBA, weapon play.Weapon, hitMarker hitMarker) {
	dot := (artPixel(dst) + 1) / 2
	centre := square(dst.Rect.Size().Div(2).Sub(image.Pt(dot/2, dot/2)), dot)
	gap := 3 + int(math.Round(3*math.Sin(math.Pi*weapon.Progress)))
	// All dark edges come first, so that none covers a light dot.
	for _, edge := range [...]int{max(dot/2, 1), 0} {
		arms := func(x, y, from, to int, colour color.RGBA) {
			if edge > 0 {
				colour = markEdge
			}
			for range 4 {
				for step := from; step < to; step++ {
					fill(dst, centre.Add(image.Pt(x, y).Mul(step*dot)).Inset(-edge), colour)
				}
				x, y = -y, x
			}
		}
		arms(1, 0, gap, gap+3, markLight)
		switch {
		case hitMarker.left == 0:
		case hitMarker.finished:
			arms(1, 1, 3, 10, markHurt)
		default:
			arms(1, 1, 3, 7, markHit)
		}
	}
}

// drawHitArc draws a pointed arc around the player, on the side that a hit came from. The angle is clockwise from up.
// The radius is in pixels of art, each of which has the given side.
func drawHitArc(dst *image.RGBA, middle image.Point, pixel, radius int, angle, hurt float64) {
	const halfWidth, thickness, tipHalfWidth, tipLength = 0.55, 0.14, 0.16, 0.18 // These are radians, and shares of the radius.
	strength := min(1, 2.5*hurt)
	towardX, towardY := math.Sin(angle), -math.Cos(angle)
	reach := radius * 3 / 2
	for y := -reach; y < reach; y++ {
		for x := -reach; x < reach; x++ {
			dx, dy := (float64(x)+0.5)/float64(radius), (float64(y)+0.5)/float64(radius)
			beyond, along := math.Sqrt(dx*dx+dy*dy)-1, dx*towardX+dy*towardY
			if beyond < 0 || along <= 0 {
				continue
			}
			aside := math.Abs(math.Atan((dy*towardX - dx*towardY) / along))
			depth := thickness*(1-aside*aside/(halfWidth*halfWidth)) + tipLength*max(0, 1-aside/tipHalfWidth)
			block := square(middle.Add(image.Pt(x, y).Mul(pixel)), pixel)
			switch {
			case beyond < depth:
				tint(dst, block, markHurt, strength)
			case beyond < depth+1/float64(radius) && depth > 0:
				tint(dst, block, markLight, strength)
			}
		}
	}
}

// drawLocator frames a place that is too small to find by its picture.
func drawLocator(dst *image.RGBA, middle image.Point, scale float64, colour color.RGBA) {
	line := max(int(math.Round(2*scale)), 1)
	frame := around(middle, 6*line)
	outline(dst, frame, 2*line, markEdge)
	outline(dst, frame.Inset(line/2), line, colour)
}
