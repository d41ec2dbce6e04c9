package preview

import (
	"image"
	"sync/atomic"
)

// variant is a change to a picture that a fight needs. Since variants are worked out,
// a game's own sprites and textures have them all too.
type variant int

// How many pictures each change has.
const (
	crackSteps   = 4
	windUpSteps  = 3
	fallSteps    = 8
	crumbleSteps = 10
)

// The variants. A change of several pictures takes as many numbers.
const (
	markedBreakable variant = iota
	hitting
	flinching
	cracked
	windingUp    = cracked + crackSteps
	falling      = windingUp + windUpSteps
	crumbling    = falling + fallSteps
	variantCount = crumbling + crumbleSteps
)

// variants keeps what has been made of one frame. Each is made when it is first drawn, by whichever goroutine draws it.
type variants [variantCount]atomic.Pointer[frame]

// at returns the picture for a progress from 0 to 1 of a change that begins with v.
func (v variant) at(progress float64, steps int) variant {
	return v + variant(min(int(clamped(progress, 0, 1)*float64(steps)), steps-1))
}

func (f *frame) variant(v variant) *frame {
	kept := &f.variants[v]
	if kept.Load() == nil {
		made := newFrame(v.of(workingCopy(f.texture)))
		if isWallFace := v == markedBreakable || v >= cracked && v < windingUp; isWallFace && f.solid != f.texture {
			made.solid = newTexture(v.of(workingCopy(f.solid)))
		}
		kept.CompareAndSwap(nil, made)
	}
	return kept.Load()
}

// of changes a picture in place or returns a new one.
func (v variant) of(img *image.RGBA) *image.RGBA {
	switch {
	case v >= crumbling:
		return crumbled(img, int(v-crumbling))
	case v >= falling:
		return fallen(img, int(v-falling))
	case v >= windingUp:
		return woundUp(img, int(v-windingUp))
	case v >= cracked:
		return withCracks(img, int(v-cracked))
	case v == flinching:
		return flinched(img)
	case v == hitting:
		return lunged(img)
	}
	return withBreakableMark(img)
}

// workingCopy returns a texture as an image that is large enough for cracks to show, and small enough to change within a frame.
func workingCopy(t *texture) *image.RGBA {
	const largest = 256
	for t.half != nil && max(t.width, t.height) > largest {
		t = t.half
	}
	img := image.NewRGBA(image.Rect(0, 0, t.width, t.height))
	recolour(img, img.Rect, func(x, y int, _ pixel) pixel { return t.texels[x*t.height+y] })
	longer := max(t.width, t.height)
	times := (tileSide + longer - 1) / longer
	return scaled(img, t.width*times, t.height*times)
}
