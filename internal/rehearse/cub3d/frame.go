package cub3d

import (
	"image"
	"time"

	"cubber/internal/drive"
)

// widestFrame bounds the memory of the pictures that a report keeps.
const widestFrame = 1280

// frame is one picture of a game. The zero value stands for a window that is gone.
type frame struct {
	picture *image.RGBA
	shrunk  int // The window's pixels to one of the picture, each way.
	outline
}

func capture(run *drive.Run) frame {
	window := run.Window()
	if window == nil {
		return frame{}
	}
	size, sizeErr := window.Size()
	picture, err := window.Picture()
	if sizeErr != nil || err != nil {
		return frame{}
	}
	return frameOf(picture, size.X)
}

// frameOf shrinks a large picture by leaving pixels out, since a mix of them would have other hues.
func frameOf(picture *image.RGBA, windowWidth int) frame {
	step := (windowWidth + widestFrame - 1) / widestFrame
	if step > 1 {
		small := image.NewRGBA(image.Rectangle{Min: picture.Rect.Min.Div(step), Max: picture.Rect.Max.Div(step)})
		for y := small.Rect.Min.Y; y < small.Rect.Max.Y; y++ {
			for x := small.Rect.Min.X; x < small.Rect.Max.X; x++ {
				small.SetRGBA(x, y, picture.RGBAAt(x*step+step/2, y*step+step/2))
			}
		}
		picture = small
	}
	return frame{picture, step, outlineOf(picture, windowWidth/step)}
}

// awaitSteady waits until the game shows the same wanted outline twice, so that it is not half drawn.
// Of a picture that never rests, it returns the last that was wanted.
func awaitSteady(run *drive.Run, limit time.Duration, isWanted func(frame) bool) (f frame, ok bool) {
	const betweenLooks, mostLooks = 15 * time.Millisecond, 10
	looks := 0
	run.Await(limit, func() bool {
		next := capture(run)
		if next.picture == nil || !isWanted(next) {
			if !ok && next.picture != nil {
				f = next
			}
			return false
		}
		isSteady := ok && next.equals(f.outline)
		f, ok, looks = next, true, looks+1
		if !isSteady {
			run.Pause(betweenLooks)
		}
		return isSteady || looks == mostLooks
	})
	return f, ok
}

// isBlank is true of a window that is gone, or has one colour.
func (f frame) isBlank() bool {
	return f.picture == nil || f.share(func(x, y int) bool { return f.picture.RGBAAt(x, y) != f.picture.RGBAAt(0, 0) }) == 0
}

// differs reports a change that is larger than a blinking cursor.
func (f frame) differs(other frame) bool {
	if f.picture == nil || other.picture == nil {
		return f.picture != other.picture
	}
	return f.picture.Rect != other.picture.Rect || f.share(func(x, y int) bool { return f.picture.RGBAAt(x, y) != other.picture.RGBAAt(x, y) }) > 0.01
}

// share returns of how much of the picture something is true, from a sample.
func (f frame) share(isTrue func(x, y int) bool) float64 {
	const step = 4
	var count counter
	for y := f.picture.Rect.Min.Y; y < f.picture.Rect.Max.Y; y += step {
		for x := f.picture.Rect.Min.X; x < f.picture.Rect.Max.X; x += step {
			count.add(isTrue(x, y))
		}
	}
	return count.share()
}

// hasWallsOf reports whether most of another picture's walls have the same hues in this one.
func (f frame) hasWallsOf(other frame) bool {
	var count counter
	for _, c := range other.columns {
		y := (2*c.top + c.bottom) / 3
		here, isColoured := readTexel(f.picture.RGBAAt(c.x, y))
		there, _ := readTexel(other.picture.RGBAAt(c.x, y))
		count.add(isColoured && here.side == there.side && here.column == there.column)
	}
	return count.share() > 0.8
}

// counter counts how often something is true.
type counter struct{ hits, all int }

func (c *counter) add(isTrue bool) {
	c.all++
	if isTrue {
		c.hits++
	}
}

func (c counter) share() float64 { return float64(c.hits) / float64(max(c.all, 1)) }
