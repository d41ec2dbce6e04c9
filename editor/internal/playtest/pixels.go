package playtest

import (
	"image"
	"image/color"
	"math"

	"cubber/internal/border"
	"cubber/model"
)

// artRows is how many pixels of art the height of the first-person view holds.
const artRows = 120

// artPixel returns the side of one pixel of art in a picture. It is a whole number, so that the art stays crisp.
func artPixel(dst *image.RGBA) int { return max((dst.Rect.Dy()+artRows/2)/artRows, 1) }

func fill(dst *image.RGBA, area image.Rectangle, colour color.RGBA) {
	area = area.Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := dst.Pix[dst.PixOffset(area.Min.X, y):][:4*area.Dx()]
		for ; len(row) >= 4; row = row[4:] {
			row[0], row[1], row[2], row[3] = colour.R, colour.G, colour.B, 0xFF
		}
	}
}

// tint mixes a share of a colour into an area.
func tint(dst *image.RGBA, area image.Rectangle, colour color.RGBA, share float64) {
	area = area.Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			dst.SetRGBA(x, y, mix(dst.RGBAAt(x, y), colour, share))
		}
	}
}

func mix(from, to color.RGBA, share float64) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.RGBA{part(from.R, to.R), part(from.G, to.G), part(from.B, to.B), 0xFF}
}

// outline draws a line of a width just inside an area.
func outline(dst *image.RGBA, area image.Rectangle, width int, colour color.RGBA) {
	for _, strip := range border.Of(area, width) {
		fill(dst, strip, colour)
	}
}

// square returns the area that has a point as its top left corner.
func square(corner image.Point, side int) image.Rectangle {
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}

// around returns the square that reaches equally far to all sides of a point.
func around(middle image.Point, reach int) image.Rectangle {
	return image.Rectangle{middle, middle}.Inset(-reach)
}

func rounded(x, y float64) image.Point { return image.Pt(int(math.Round(x)), int(math.Round(y))) }

// drawArt stretches square pixel art over a square, with its top towards a direction.
func drawArt(dst *image.RGBA, area image.Rectangle, art *image.NRGBA, top model.Direction) {
	side := art.Rect.Dx()
	for y := range side {
		for x := range side {
			colour := art.NRGBAAt(x, y)
			if colour.A == 0 {
				continue
			}
			at := image.Pt(x, y)
			for range top - model.North {
				at = image.Pt(side-1-at.Y, at.X)
			}
			block := image.Rectangle{at.Mul(area.Dx()).Div(side), at.Add(image.Pt(1, 1)).Mul(area.Dx()).Div(side)}
			fill(dst, block.Add(area.Min), color.RGBA(colour))
		}
	}
}
