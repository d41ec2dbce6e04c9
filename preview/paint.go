package preview

import (
	"encoding/binary"
	"image"
)

// bandHeight is how many rows of every column are painted before the next rows.
// Painting whole columns would miss the cache at every pixel.
const bandHeight = 32

// paintOpaque draws columns that hide what is behind them.
func paintOpaque(frame *image.RGBA, columns []column) {
	top, bottom := frame.Rect.Dy(), 0
	for i := range columns {
		top, bottom = min(top, columns[i].top), max(bottom, columns[i].bottom)
	}
	for band := top; band < bottom; band += bandHeight {
		for i := 0; i < len(columns); i++ {
			c := &columns[i]
			from, to := max(c.top, band), min(c.bottom, band+bandHeight)
			if from >= to {
				continue
			}
			pix := frame.Pix[from*frame.Stride+4*c.x:]
			if i+1 < len(columns) && columns[i+1].x == c.x+1 && max(columns[i+1].top, band) == from && min(columns[i+1].bottom, band+bandHeight) == to {
				i++
				next := &columns[i]
				copyPairDown(pix[:(to-1-from)*frame.Stride+8], frame.Stride, c.texels, next.texels,
					c.start+int64(from)*c.step, c.step, next.start+int64(from)*next.step, next.step)
			} else {
				copyDown(pix[:(to-1-from)*frame.Stride+4], frame.Stride, c.texels, c.start+int64(from)*c.step, c.step)
			}
		}
	}
}

// copyPairDown is copyDown for two neighbours, with half the stores.
//
//go:noinline
func copyPairDown(pix []byte, stride int, left, right []pixel, leftPlace, leftStep, rightPlace, rightStep int64) {
	for at := 0; at >= 0 && at < len(pix)-7; at += stride {
		binary.LittleEndian.PutUint64(pix[at:at+8:len(pix)], uint64(right[rightPlace>>fractionBits])<<32|uint64(left[leftPlace>>fractionBits]))
		leftPlace += leftStep
		rightPlace += rightStep
	}
}

// copyDown is the innermost loop. Its conditions let the compiler drop the bounds checks.
// If it were inlined, it would run out of registers.
//
//go:noinline
func copyDown(pix []byte, stride int, texels []pixel, place, step int64) {
	for at := 0; at >= 0 && at < len(pix)-3; at += stride {
		texels[place>>fractionBits].store(pix[at : at+4 : len(pix)])
		place += step
	}
}

// spriteRun is neighbouring columns of a sprite that all show the same texels.
type spriteRun struct {
	column
	width    int
	lighting lighting
}

func (s spriteRun) looksLike(t spriteRun) bool {
	return &s.texels[0] == &t.texels[0] && s.start == t.start && s.step == t.step && s.lighting == t.lighting
}

// paintOver lays sprite runs over the picture, first to last.
func paintOver(frame *image.RGBA, spriteRuns []spriteRun) {
	for i := range spriteRuns {
		s := &spriteRuns[i]
		at, length := s.top*frame.Stride+4*s.x, 4*s.width
		for y := s.top; y < s.bottom; y, at = y+1, at+frame.Stride {
			switch texel, row := s.at(y), frame.Pix[at:at+length]; {
			case texel >= black:
				fillRow(row, texel)
			case texel != 0:
				for ; len(row) >= 4; row = row[4:] {
					texel.over(load(row)).store(row)
				}
			}
		}
	}
}
