package preview

import (
	"image"
	"image/draw"
)

// scaled returns a copy of src at another size. Each pixel is the average of
// the area that it covers, which is smooth when shrinking and leaves pixel art
// crisp, with even pixels, when enlarging.
func scaled(src image.Image, width, height int) *image.RGBA {
	from := src.Bounds()
	dst := image.NewRGBA(image.Rect(0, 0, width, height))
	if from.Size() == dst.Rect.Size() {
		draw.Draw(dst, dst.Rect, src, from.Min, draw.Src)
		return dst
	}
	line := image.NewRGBA(image.Rect(0, 0, from.Dx(), 1)) // One row at a time keeps huge textures cheap.
	across, sums := make([]int64, 4*width), make([]int64, 4*width)
	area := int64(from.Dx()) * int64(from.Dy())
	loaded := -1
	overlaps(from.Dy(), height, func(srcY, y int, weight int64, last bool) {
		if srcY != loaded {
			loaded = srcY
			draw.Draw(line, line.Rect, src, from.Min.Add(image.Pt(0, srcY)), draw.Src)
			sumAcross(across, line.Pix)
		}
		for i, sum := range across {
			sums[i] += sum * weight
		}
		if last {
			for i, sum := range sums {
				dst.Pix[y*dst.Stride+i] = uint8((sum + area/2) / area)
			}
			clear(sums)
		}
	})
	return dst
}

func sumAcross(sums []int64, line []byte) {
	clear(sums)
	overlaps(len(line)/4, len(sums)/4, func(srcX, x int, weight int64, _ bool) {
		for i := range 4 {
			sums[4*x+i] += int64(line[4*srcX+i]) * weight
		}
	})
}

// overlaps cuts one length into from parts and into to parts, and visits each
// pair that overlaps. The weights of one target part add up to from, and last
// marks its final pair.
func overlaps(from, to int, visit func(source, target int, weight int64, last bool)) {
	for source, target, at := 0, 0, 0; target < to; {
		sourceEnd, targetEnd := (source+1)*to, (target+1)*from
		end := min(sourceEnd, targetEnd)
		visit(source, target, int64(end-at), end == targetEnd)
		at = end
		if end == sourceEnd {
			source++
		}
		if end == targetEnd {
			target++
		}
	}
}
