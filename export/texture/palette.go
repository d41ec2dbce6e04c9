package texture

import (
	"image/color"
	"iter"
)

// palette is the colours to write, and the one that stands for each pixel.
type palette struct {
	colours []color.NRGBA
	indexOf func(color.NRGBA) int
}

// choosePalette keeps every colour if there are at most limit, else quantises.
func choosePalette(colours iter.Seq[color.NRGBA], limit int) palette {
	if exact, ok := exactPalette(colours, limit); ok {
		return exact
	}
	return quantise(colours, limit)
}

// exactPalette lists the colours as they first appear, unless they exceed limit.
func exactPalette(colours iter.Seq[color.NRGBA], limit int) (palette, bool) {
	var listed []color.NRGBA
	index := map[color.NRGBA]int{}
	for c := range colours {
		if _, known := index[c]; known {
			continue
		}
		if len(listed) == limit {
			return palette{}, false
		}
		index[c] = len(listed)
		listed = append(listed, c)
	}
	return palette{listed, func(c color.NRGBA) int { return index[c] }}, true
}
