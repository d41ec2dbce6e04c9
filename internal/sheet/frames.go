package sheet

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"cubber/export/texture"
)

// Options say how picked tiles become frames. They leave the sheet as it is.
type Options struct {
	SkipEmpty            bool
	FlipAcross, FlipDown bool
	Square               bool        // Crop to the square around what the frames show.
	Clear                color.NRGBA // Pixels of this colour become clear.
}

// Frames cuts tiles out of a picture. All frames have the same size. It returns none if the context ends.
func Frames(ctx context.Context, p *Picture, grid Grid, tiles []image.Point, o Options) (frames []*image.NRGBA) {
	var shown image.Rectangle
	for _, tile := range tiles {
		if ctx.Err() != nil {
			return nil
		}
		frame := p.Copy(grid.Box(tile))
		makeClear(frame, o.Clear)
		flip(frame, o.FlipAcross, o.FlipDown)
		if box := visibleBox(frame); !box.Empty() || !o.SkipEmpty {
			frames, shown = append(frames, frame), shown.Union(box)
		}
	}
	if o.Square && !shown.Empty() {
		square := squareAround(shown, grid.Tile) // It is the same for all, or the figure would jump about.
		for i, frame := range frames {
			frames[i] = PictureOf(frame).Copy(square)
		}
	}
	return frames
}

func makeClear(img *image.NRGBA, c color.NRGBA) {
	for pixel := range slices.Chunk(img.Pix, 4) {
		if [4]byte(pixel) == [4]byte{c.R, c.G, c.B, c.A} {
			clear(pixel)
		}
	}
}

func flip(img *image.NRGBA, across, down bool) {
	if !across && !down {
		return
	}
	size := img.Rect.Size()
	old := PictureOf(img).Copy(img.Rect)
	mirrored := func(at, length int, flips bool) int {
		if flips {
			return length - 1 - at
		}
		return at
	}
	for y := range size.Y {
		for x := range size.X {
			img.SetNRGBA(x, y, old.NRGBAAt(mirrored(x, size.X, across), mirrored(y, size.Y, down)))
		}
	}
}

func visibleBox(img *image.NRGBA) (box image.Rectangle) {
	for y := range img.Rect.Dy() {
		left, right := 0, img.Rect.Dx()
		for left < right && img.NRGBAAt(left, y).A == 0 {
			left++
		}
		for left < right && img.NRGBAAt(right-1, y).A == 0 {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	return box
}

// squareAround returns the smallest square that has a box in its middle, as far as a tile has room for it.
func squareAround(box image.Rectangle, tile image.Point) image.Rectangle {
	side := min(max(box.Dx(), box.Dy()), tile.X, tile.Y)
	corner := box.Min.Add(box.Max).Sub(image.Pt(side, side)).Div(2)
	corner = image.Pt(max(0, min(corner.X, tile.X-side)), max(0, min(corner.Y, tile.Y-side)))
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}

// Fitted scales a frame to a size without blur, and lays it over a background, which may be nil.
// A frame without clear pixels fills the size. A figure keeps its shape, and stands at the bottom in the middle.
func Fitted(frame *image.NRGBA, size image.Point, background *image.NRGBA) *image.NRGBA {
	own, inner := frame.Rect.Size(), size
	if !frame.Opaque() {
		inner = image.Pt(max(1, min(size.X, own.X*size.Y/own.Y)), max(1, min(size.Y, own.Y*size.X/own.X)))
	}
	fitted := image.NewNRGBA(image.Rectangle{Max: size})
	scaled := texture.Scale(frame, inner.X, inner.Y)
	draw.Draw(fitted, scaled.Rect.Add(image.Pt((size.X-inner.X)/2, size.Y-inner.Y)), scaled, image.Point{}, draw.Src)
	if background != nil {
		return texture.Over(fitted, background)
	}
	return fitted
}
