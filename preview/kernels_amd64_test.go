package preview

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"

	"cubber/model"
)

// guarded draws into the middle of a page of noise, and returns the whole page.
// It fails if any byte around the picture has changed.
func guarded(t *testing.T, r *Raycaster, view View, size, margin image.Point, vectors bool) *image.RGBA {
	defer func(was bool) { useAVX2 = was }(useAVX2)
	useAVX2 = vectors
	part := image.Rectangle{Max: size}.Add(margin).Add(image.Pt(0, blockSide))
	page := canvasOf(part.Max.X+margin.X, part.Max.Y+2*blockSide)
	guard := func(x, y int) pixel { return pixel(x*7919+y*104729) &^ black }
	recolour(page, page.Rect, func(x, y int, _ pixel) pixel { return guard(x, y) })
	r.Draw(page.SubImage(part).(*image.RGBA), view)
	recolour(page, page.Rect, func(x, y int, p pixel) pixel {
		if inside := image.Pt(x, y).In(part); inside && p < black || !inside && p != guard(x, y) {
			t.Fatalf("with vectors %v, pixel %d,%d is %08x after drawing into %v", vectors, x, y, p, part)
		}
		return p
	})
	return page
}

// glass is noise with every degree of alpha.
func glass(dice *rand.Rand, width, height int) image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range img.Pix {
		img.Pix[i] = uint8(dice.Uint32())
	}
	return img
}

func TestVectorsDrawExactlyWhatGoDraws(t *testing.T) {
	if !useAVX2 {
		t.Skip("this processor has no AVX2")
	}
	dice := rand.New(rand.NewPCG(3, 4))
	between := func(low, high float64) float64 { return low + dice.Float64()*(high-low) }
	sometimes := func() bool { return dice.IntN(2) == 0 }
	side := func() int { return 1 + dice.IntN(1<<dice.IntN(8)) }
	picture := func(holes float64) image.Image { return noise(dice, side(), side(), holes) }
	var withGo, withVectors Raycaster
	for range 12 {
		art := NewArt(Look{
			Walls:        [4]image.Image{picture(0), picture(0.2), noise(dice, 3, maxTextureSide, 0), noise(dice, 64, 64, 0)},
			FloorTexture: picture(0), CeilingTexture: noise(dice, maxTextureSide, side(), 0),
			Tiles: map[model.Tile][]image.Image{
				'D': {picture(0)}, '4': {picture(0)}, 'B': {picture(0.5)}, 'M': {glass(dice, side(), side())},
			},
		})
		for scene := range 30 {
			cells, crowding := 3+dice.IntN(60), 7+dice.IntN(150)
			level := withBonus(model.Build(model.Cub, cells, cells, func(model.Cell) model.Tile {
				return model.Tile("1113DH4BKT0"[min(dice.IntN(crowding), 10)])
			}))
			eye := model.Pose{X: between(0, float64(cells)), Y: between(0, float64(cells)), Angle: between(0, 7)}
			view := View{Level: level, Art: art, Eye: eye, FieldOfView: between(0.2, 2.5), Pitch: between(-0.6, 0.6), Lift: between(-0.45, 0.45),
				Shaded: sometimes(), Reveal: sometimes(), Effects: Effects{Surfaces: sometimes(), Sky: sometimes()},
				Motion: Motion{Open: openBy(between(-0.3, 1))}}
			if sometimes() {
				ahead := eye.Cell().Step(model.Direction(dice.IntN(4)))
				view.Highlight = &ahead
			}
			for range 6 {
				view.Motion.Figures = append(view.Motion.Figures, Figure{X: eye.X + between(-3, 3), Y: eye.Y + between(-3, 3), Tile: 'M', Hurt: sometimes()})
			}
			size, margin := image.Pt(1+dice.IntN(300), 1+dice.IntN(200)), image.Pt(dice.IntN(10), 0)
			want, got := guarded(t, &withGo, view, size, margin, false), guarded(t, &withVectors, view, size, margin, true)
			if !bytes.Equal(got.Pix, want.Pix) {
				t.Fatalf("scene %d, of size %v from %+v, differs", scene, size, eye)
			}
		}
	}
}
