package cub3d

import (
	"image"
	"image/color"
	"math"
	"slices"
)

const sampledColumns = 256

// outline is where the walls of a picture begin and end.
type outline struct {
	columns []column // Those of the sampled ones that show a wall.
	horizon float64
	width   int // Of the window.
	height  int // Of the picture.
}

type column struct {
	x           int
	side        float64 // From -1 at the window's left edge to 1 at its right.
	top, bottom int
}

// outlineOf finds the walls by their colour, since floor and ceiling should be grey. In a game that gives those a colour
// of its own, it leaves that one out; in a game with a sky, all but the purest colours. The window may be wider than its picture.
func outlineOf(picture *image.RGBA, windowWidth int) outline {
	height := picture.Rect.Max.Y
	ceiling, floor := plainColourOf(picture, height/8), plainColourOf(picture, height*7/8)
	o := trace(picture, windowWidth, func(c color.RGBA) bool { return chromaOf(c) >= leastChroma && c != ceiling && c != floor })
	if o.showsWalls() {
		return o
	}
	return trace(picture, windowWidth, func(c color.RGBA) bool {
		return chromaOf(c) >= max(leastChroma, 16*int(min(c.R, c.G, c.B))) && c != ceiling && c != floor
	})
}

// plainColourOf returns the colour of more than half a row, or else a transparent one.
func plainColourOf(picture *image.RGBA, y int) color.RGBA {
	const step = 8
	counts := map[color.RGBA]int{}
	for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x += step {
		c := picture.RGBAAt(x, y)
		counts[c] += step
		if counts[c] > picture.Rect.Dx()/2 {
			return c
		}
	}
	return color.RGBA{}
}

// trace takes the longest stretch of each column for its wall.
func trace(picture *image.RGBA, windowWidth int, isWall func(color.RGBA) bool) outline {
	o := outline{width: windowWidth, height: picture.Rect.Max.Y}
	var middles []float64
	for i := range sampledColumns {
		x := (2*i + 1) * windowWidth / (2 * sampledColumns)
		top, bottom := longestStretch(picture, x, isWall)
		if bottom-top > o.height/50 && (top > 0 || bottom < o.height) {
			o.columns = append(o.columns, column{x, o.sideOf(x), top, bottom})
			middles = append(middles, float64(top+bottom)/2)
		}
	}
	o.horizon = median(middles)
	return o
}

func longestStretch(picture *image.RGBA, x int, isWall func(color.RGBA) bool) (top, bottom int) {
	longestGap := 2 + picture.Rect.Dy()/100 // As for the line of a cross in the middle.
	start, last := 0, math.MinInt32
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		if !isWall(picture.RGBAAt(x, y)) {
			continue
		}
		if y-last > longestGap {
			start = y
		}
		last = y
		if y+1-start > bottom-top {
			top, bottom = start, y+1
		}
	}
	return top, bottom
}

func (o outline) sideOf(x int) float64 { return (2*float64(x)+1)/float64(o.width) - 1 }

// halves returns how far a wall reaches above the horizon and below it. A minimap or a weapon seldom hides both ends.
func (o outline) halves(c column) (up, down float64) {
	return o.horizon - float64(c.top), float64(c.bottom) - o.horizon
}

// showsWalls tells a first-person picture from a menu: it has walls of many heights around one horizon.
func (o outline) showsWalls() bool {
	count, heights := 0, map[int]bool{}
	for _, c := range o.columns {
		if up, down := o.halves(c); math.Abs(up-down) <= 2+up/20 && c.top > 0 && c.bottom < o.height {
			count++
			heights[c.bottom-c.top] = true
		}
	}
	return count >= sampledColumns*2/5 && len(heights) >= 4
}

// thinned keeps a quarter of the columns, for a quick and rough search.
func (o outline) thinned() outline {
	all := o.columns
	o.columns = nil
	for i := 0; i < len(all); i += 4 {
		o.columns = append(o.columns, all[i])
	}
	return o
}

func (o outline) equals(other outline) bool { return slices.Equal(o.columns, other.columns) }

// median sorts the values. It returns 0 if there are none.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}
