package preview

import (
	"image"
	"image/draw"
	"math"

	"cubber/assets"
	"cubber/internal/fightart"
)

const deepRed pixel = 0xFF2030FF

// woundUp rears an enemy back, in a glow that grows until it hits.
func woundUp(img *image.RGBA, step int) *image.RGBA {
	progress := float64(step+1) / windUpSteps
	img = leaned(img, 1-0.1*progress, 1, 0.14*progress)
	tint(img, gold, int(full/8*progress))
	img = haloed(img, gold.towards(deepRed, int(full*progress)))
	layOver(img, fightart.Warning)
	return img
}

func lunged(img *image.RGBA) *image.RGBA {
	img = leaned(img, 1.1, 0.92, -0.1)
	layOver(img, fightart.Claws)
	return img
}

func flinched(img *image.RGBA) *image.RGBA {
	img = leaned(img, 1.06, 0.9, 0.16)
	tint(img, deepRed, full/3)
	return img
}

// fallen sinks an enemy into a cloud of dust.
func fallen(img *image.RGBA, step int) *image.RGBA {
	progress := float64(step) / (fallSteps - 1)
	img = leaned(img, 1+0.2*progress, 0.9-0.82*progress, 0.2+0.5*progress)
	tint(img, hurtTint, int(tintAmount*(1-progress)))
	tint(img, black, int(full/2*progress))
	if dust := fightart.Dust(); step >= fallSteps-len(dust) {
		layOver(img, dust[step-(fallSteps-len(dust))])
	}
	return img
}

// leaned returns a figure that is stretched and leans to the right, with its feet where they were.
func leaned(img *image.RGBA, wider, taller, lean float64) *image.RGBA {
	next, size := image.NewRGBA(img.Rect), img.Rect.Size()
	middle := float64(size.X) / 2
	recolour(next, next.Rect, func(x, y int, _ pixel) pixel {
		up := float64(size.Y-y) - 0.5
		fromX, fromY := middle+(float64(x)+0.5-middle-lean*up)/wider, float64(size.Y)-up/taller
		return pixelOrClear(img, int(math.Floor(fromX)), int(math.Floor(fromY)))
	})
	return next
}

// haloed returns a figure with a line around it.
func haloed(img *image.RGBA, colour pixel) *image.RGBA {
	next, width := image.NewRGBA(img.Rect), max(img.Rect.Dy()/32, 1)
	recolour(next, next.Rect, func(x, y int, _ pixel) pixel {
		beside := pixelOrClear(img, x-width, y) | pixelOrClear(img, x+width, y) | pixelOrClear(img, x, y-width) | pixelOrClear(img, x, y+width)
		if p := pixelAt(img, x, y); p != 0 || beside == 0 {
			return p
		}
		return colour
	})
	return next
}

func pixelOrClear(img *image.RGBA, x, y int) pixel {
	if !image.Pt(x, y).In(img.Rect) {
		return 0
	}
	return pixelAt(img, x, y)
}

func tint(img *image.RGBA, colour pixel, amount int) {
	recolour(img, img.Rect, func(_, _ int, p pixel) pixel { return p.towards(colour, amount) })
}

func layOver(img *image.RGBA, name assets.SpriteName) {
	draw.Draw(img, img.Rect, scaled(assets.Sprite(name), img.Rect.Dx(), img.Rect.Dy()), image.Point{}, draw.Over)
}
