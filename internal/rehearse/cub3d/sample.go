package cub3d

import (
	"iter"
	"math"
	"slices"
)

// sample is one pixel of a wall: where geometry puts it, and what its colour says.
type sample struct {
	hit
	down    float64 // From the top of the wall, 0 to 1.
	isAhead bool    // It is on a face that the camera looks straight at, where its place is known best.
	texel
}

// strips gives the coloured pixels of each column that agrees with the camera, and is not at the edge of a face.
func (v view) strips() iter.Seq[[]sample] {
	const rows, margin = 16, 0.04
	return func(yield func([]sample) bool) {
		if v.err != nil {
			return
		}
		for _, c := range v.columns {
			h, slope := v.camera.look(c.side)
			half := v.camera.scale / h.depth
			if v.errorOf(c, half) > smallError || h.across < margin || h.across > 1-margin {
				continue
			}
			var strip []sample
			for row := range rows {
				down := (float64(row) + 0.5) / rows
				if t, isColoured := readTexel(v.picture.RGBAAt(c.x, int(v.horizon+half*(2*down-1)))); isColoured {
					strip = append(strip, sample{h, down, h.way == v.camera.Facing() && math.Abs(slope) < 0.6, t})
				}
			}
			if len(strip) > 0 && !yield(strip) {
				return
			}
		}
	}
}

// keepsHues reports whether the game draws the walls in their own hues. Coloured light changes them.
func (v view) keepsHues() bool {
	var count counter
	for strip := range v.strips() {
		for _, s := range strip {
			if s.isBright {
				count.add(s.isPatch)
			}
		}
	}
	return count.all >= 100 && count.share() > 0.7
}

// swapsRedAndBlue reports whether the walls have their own hues once those two channels have changed places.
func (v view) swapsRedAndBlue() bool {
	if v.err != nil || v.keepsHues() {
		return false
	}
	swapped := *v.picture
	swapped.Pix = slices.Clone(swapped.Pix)
	for pixel := range slices.Chunk(swapped.Pix, 4) {
		pixel[0], pixel[2] = pixel[2], pixel[0]
	}
	v.picture = &swapped
	return v.keepsHues()
}

const changedHues = "Cubber reads the textures by their colours, and your game changes those too much, perhaps with fog or shading."
