package preview

import "math"

// A block is the square of pixels that is painted in one step: a vector holds one of its rows.
const blockSide = 8

// columnGroup is neighbouring columns, a block wide. It keeps each field of theirs side by side, as vectors load them.
type columnGroup struct {
	top, bottom         [blockSide]int32
	start, step, length [blockSide]int64
	texels              [blockSide][]pixel
	magnified           magnifiedGroup // if the outline says so
}

// emptyColumn shows nothing, but has texels for a kernel to read.
var emptyColumn = column{texels: make([]pixel, 1, 1+blockSide)}

// set takes a column that has been through texelStore.prepare.
func (g *columnGroup) set(i int, c *column) {
	g.top[i], g.bottom[i], g.start[i], g.step[i] = int32(c.top), int32(c.bottom), c.start, c.step
	g.texels[i], g.length[i] = c.texels, int64(len(c.texels))
}

func (g *columnGroup) placeAt(i, y int) int64 { return g.start[i] + int64(y)*g.step[i] }

// outline says where a group is, in few enough bytes to be looked through for every band.
type outline struct {
	x     int
	some  rowRange // the rows that any of the columns reaches
	solid rowRange // those in which they all hide what is behind them

	isMagnified bool
}

// rowRange is the rows from top up to bottom.
type rowRange struct{ top, bottom int32 }

var noRows, allRows = rowRange{math.MaxInt32, 0}, rowRange{0, math.MaxInt32}

// touches and covers compare the range with the block whose first row is y.
func (r rowRange) touches(y int) bool { return int(r.top) < y+blockSide && y < int(r.bottom) }
func (r rowRange) covers(y int) bool  { return int(r.top) <= y && y+blockSide <= int(r.bottom) }

func (r rowRange) with(other rowRange) rowRange {
	return rowRange{min(r.top, other.top), max(r.bottom, other.bottom)}
}

func (r rowRange) within(other rowRange) rowRange {
	return rowRange{max(r.top, other.top), min(r.bottom, other.bottom)}
}
