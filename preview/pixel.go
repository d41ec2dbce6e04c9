package preview

import (
	"encoding/binary"
	"image"
	"image/color"
)

// pixel is the four bytes of an image.RGBA pixel as one word, red lowest.
type pixel uint32

const (
	black         pixel = 0xFF000000
	white         pixel = 0xFFFFFFFF
	unknownColour pixel = 0xFFB82BE8 // magenta, for what is unknown
	missingColour pixel = 0xFF968C88 // grey, for a missing texture: a whole map in magenta would hide the marks of errors
	gold          pixel = 0xFF4FD8FF
)

// full stands for 100% in the amounts that times, dimmed and towards take.
const full = 256

func pixelOf(c color.Color) pixel {
	r, g, b, a := c.RGBA()
	return pixel(r>>8 | g>>8<<8 | b>>8<<16 | a>>8<<24)
}

func load(pix []byte) pixel { return pixel(binary.LittleEndian.Uint32(pix)) }

func (p pixel) store(pix []byte) { binary.LittleEndian.PutUint32(pix, uint32(p)) }

func (p pixel) alpha() int { return int(p >> 24) }

// luma is the brightness that the eye sees, from 0 to 255.
func (p pixel) luma() int { return int(p&0xFF*77+p>>8&0xFF*150+p>>16&0xFF*29) >> 8 }

// times scales all four channels, two with each multiplication.
func (p pixel) times(amount int) pixel {
	const even = 0x00FF00FF
	return p&even*pixel(amount)>>8&even | p>>8&even*pixel(amount)&^even
}

// dimmed keeps some of the light and all of the alpha.
func (p pixel) dimmed(light int) pixel {
	return (p&0xFF00FF*pixel(light)&0xFF00FF00|p&0xFF00*pixel(light)&0xFF0000)>>8 | p&black
}

// towards mixes in some of q and keeps the alpha.
func (p pixel) towards(q pixel, amount int) pixel {
	return (p.times(full-amount)+q.times(amount*(p.alpha()+1)/full))&^black | p&black
}

// over lays p on a background.
func (p pixel) over(background pixel) pixel { return p + background.times(full-p.alpha()) }

// rowOf returns the bytes of row y from column left up to right.
func rowOf(img *image.RGBA, y, left, right int) []byte {
	return img.Pix[img.PixOffset(left, y):img.PixOffset(right, y)]
}

// blockBytes is how much fillRow writes in one step. Larger blocks are no faster.
const blockBytes = 32

func fillRow(row []byte, p pixel) {
	pair := uint64(p)<<32 | uint64(p)
	for ; len(row) >= blockBytes; row = row[blockBytes:] {
		binary.LittleEndian.PutUint64(row, pair)
		binary.LittleEndian.PutUint64(row[8:], pair)
		binary.LittleEndian.PutUint64(row[16:], pair)
		binary.LittleEndian.PutUint64(row[24:], pair)
	}
	for ; len(row) >= 4; row = row[4:] {
		p.store(row)
	}
}

func fill(img *image.RGBA, area image.Rectangle, p pixel) {
	area = area.Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		fillRow(rowOf(img, y, area.Min.X, area.Max.X), p)
	}
}

// recolour passes each pixel of an area through change.
func recolour(img *image.RGBA, area image.Rectangle, change func(x, y int, p pixel) pixel) {
	area = area.Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			pix := img.Pix[img.PixOffset(x, y):]
			change(x, y, load(pix)).store(pix)
		}
	}
}

func pixelAt(img *image.RGBA, x, y int) pixel { return load(img.Pix[img.PixOffset(x, y):]) }

// atOrigin returns the same pixels with their top left corner at 0,0.
func atOrigin(img *image.RGBA) image.RGBA {
	return image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: image.Rectangle{Max: img.Rect.Size()}}
}

func checker(side, square int, even, odd pixel) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	recolour(img, img.Rect, func(x, y int, _ pixel) pixel { return [2]pixel{even, odd}[(x/square+y/square)%2] })
	return img
}

// meanColour is the opaque average of what is visible in a picture.
func meanColour(img *image.RGBA) pixel {
	var sum [4]int
	for i, channel := range img.Pix {
		sum[i%4] += int(channel)
	}
	mean := black
	for i := range 3 {
		mean |= pixel(min(255, sum[i]*255/max(1, sum[3]))) << (8 * i)
	}
	return mean
}
