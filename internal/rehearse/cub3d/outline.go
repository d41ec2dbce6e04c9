package cub3d

import (
	"image"
	"math"
	"slices"
)

const sampledColumns = 256

// outline is where the walls of a picture begin and end.
type outline struct {
	columns []column // Those of the sampled ones that show a wall.
	horizon float64
	height  int // Of the picture.
}

type column struct {
	x           int
	side        float64 // From -1 at the window's left edge to 1 at its right.
	top, bottom int
}

// outlineOf takes the longest coloured stretch of each column for a wall. The window may be wider than its picture.
func outlineOf(picture *image.RGBA, windowWidth int) outline {
	o := outline{height: picture.Rect.Max.Y}
	var middles []float64
	for i := range sampledColumns {
		x := (2*i + 1) * windowWidth / (2 * sampledColumns)
		top, bottom := colouredStretch(picture, x)
		if bottom-top > o.height/50 && (top > 0 || bottom < o.height) {
			o.columns = append(o.columns, column{x, (2*float64(x)+1)/float64(windowWidth) - 1, top, bottom})
			middles = append(middles, float64(top+bottom)/2)
		}
	}
	o.horizon = median(middles)
	return o
}

func colouredStretch(picture *image.RGBA, x int) (top, bottom int) {
	longestGap := 2 + picture.Rect.Dy()/100 // As for the line of a cross in the middle.
	start, last := 0, math.MinInt32
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		if chromaOf(picture.RGBAAt(x, y)) < leastChroma {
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

// halves returns how far a wall reaches above the horizon and below it. A minimap or a weapon seldom hides both ends.
func (o outline) halves(c column) (up, down float64) {
	return o.horizon - float64(c.top), float64(c.bottom) - o.horizon
}

// showsWalls tells a first-person picture from a menu: it has walls of many heights around one horizon.
func (o outline) showsWalls() bool {
	count, heights := 0, map[int]bool{}
	for _, c := range o.columns {
		if up, down := o.halves(c); math.Abs(up-down) <= 2+up/20 {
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
