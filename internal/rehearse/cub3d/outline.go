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
// of its own or of fog, it leaves that out; in a game with a sky, all but the purest colours. The window may be wider than its picture.
func outlineOf(picture *image.RGBA, windowWidth int) outline {
	height := picture.Rect.Max.Y
	ceilingRow, floorRow := height/8, height*7/8
	if fog, ok := fogOf(picture, ceilingRow, floorRow); ok {
		if o := trace(picture, windowWidth, fog.isWall); o.showsWalls() {
			return o
		}
	}
	ceiling, floor := plainColourOf(picture, ceilingRow), plainColourOf(picture, floorRow)
	o := trace(picture, windowWidth, func(c color.RGBA, _ int) bool { return chromaOf(c) >= leastChroma && c != ceiling && c != floor })
	if o.showsWalls() {
		return o
	}
	return trace(picture, windowWidth, func(c color.RGBA, _ int) bool {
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

// trace takes the stretch of each column that crosses the horizon for its wall, since a minimap may be a longer one.
// The longest stretches tell where the horizon is.
func trace(picture *image.RGBA, windowWidth int, isWall func(c color.RGBA, y int) bool) outline {
	o := outline{width: windowWidth, height: picture.Rect.Max.Y}
	var all [][]column
	var middles []float64
	for i := range sampledColumns {
		if found := o.stretches(picture, (2*i+1)*windowWidth/(2*sampledColumns), isWall); len(found) > 0 {
			all, middles = append(all, found), append(middles, float64(found[0].top+found[0].bottom)/2)
		}
	}
	o.horizon = median(middles)
	for _, found := range all {
		crossing := slices.IndexFunc(found, func(c column) bool { return float64(c.top) < o.horizon && o.horizon < float64(c.bottom) })
		o.columns = append(o.columns, found[max(crossing, 0)])
	}
	return o
}

// stretches returns the parts of a column that may be its wall, the longest first.
func (o outline) stretches(picture *image.RGBA, x int, isWall func(c color.RGBA, y int) bool) (found []column) {
	longestGap := 2 + picture.Rect.Dy()/100 // As for the line of a cross in the middle.
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		switch last := len(found) - 1; {
		case !isWall(picture.RGBAAt(x, y), y):
		case last >= 0 && y-found[last].bottom < longestGap:
			found[last].bottom = y + 1
		default:
			found = append(found, column{x, o.sideOf(x), y, y + 1})
		}
	}
	found = slices.DeleteFunc(found, func(c column) bool { return c.bottom-c.top <= o.height/50 || c.top == 0 && c.bottom == o.height })
	slices.SortStableFunc(found, func(a, b column) int { return (b.bottom - b.top) - (a.bottom - a.top) })
	return found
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
