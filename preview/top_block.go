package preview

import (
	"image"
	"slices"

	"cubber/model"
)

// mostLandmarks is how many a block marks. More than that show well enough by themselves.
const mostLandmarks = 16

// flatBlock is a square of a flatPicture.
type flatBlock struct {
	*flatStyle
	area         image.Rectangle // in pixels from the corner of the map
	across, down filter
	reach        image.Rectangle // the cells that its pixels are made of, some of which may lie outside the map

	level       *model.Level
	picture     *image.RGBA
	isOpaque    []bool // for each line of the picture
	hasLandmark []bool // for each row of reach

	sums      []widePixel
	rows      [tapsAtOnce][]widePixel // The colours of the last rows of cells, each at its number modulo tapsAtOnce.
	rowNumber [tapsAtOnce]int
}

func newFlatBlock(style *flatStyle, area image.Rectangle) *flatBlock {
	b := &flatBlock{flatStyle: style, area: area, picture: image.NewRGBA(area), isOpaque: make([]bool, area.Dy()),
		across: newFilter(style.cell, area.Min.X, area.Max.X), down: newFilter(style.cell, area.Min.Y, area.Max.Y)}
	b.reach.Min.X, b.reach.Max.X = b.across.reach(0, area.Dx())
	b.reach.Min.Y, b.reach.Max.Y = b.down.reach(0, area.Dy())
	b.sums, b.hasLandmark = make([]widePixel, b.reach.Dx()), make([]bool, b.reach.Dy())
	for i := range b.rows {
		b.rows[i] = make([]widePixel, b.reach.Dx())
	}
	return b
}

// tilesOf returns what a level has in one row of reach, and its first column. Above and below the map, its edge goes on.
func (b *flatBlock) tilesOf(l *model.Level, row int) (tiles []model.Tile, from int) {
	tiles = l.Rows[max(0, min(b.reach.Min.Y+row, l.Height()-1))].Tiles
	from = max(0, min(b.reach.Min.X, l.Width-1))
	return tiles[min(from, len(tiles)):min(b.reach.Max.X, len(tiles))], from
}

// update draws the lines whose cells are not those of the last level.
func (b *flatBlock) update(level *model.Level) {
	old := b.level
	if old == level {
		return
	}
	b.level, b.rowNumber = level, [tapsAtOnce]int{-1, -1, -1, -1}
	changed := make([]bool, b.reach.Dy())
	for row := range changed {
		changed[row] = true
		if old != nil {
			before, _ := b.tilesOf(old, row)
			now, _ := b.tilesOf(level, row)
			changed[row] = !sameTiles(before, now)
		}
	}
	for i := range b.area.Dy() {
		first, end := b.down.reach(i, i+1)
		if slices.Contains(changed[first-b.reach.Min.Y:end-b.reach.Min.Y], true) {
			b.drawLine(i)
		}
	}
}

// drawLine averages down the columns of cells first, and then across.
func (b *flatBlock) drawLine(i int) {
	rowsAt := func(step int) (rows [tapsAtOnce][]widePixel) {
		for tap := range rows {
			rows[tap] = b.coloursOf(b.down.first[i] - b.reach.Min.Y + step*tapsAtOnce + tap)
		}
		return rows
	}
	if b.down.steps == 1 {
		rows := rowsAt(0)
		averageRows(b.sums, &rows, &b.down.weights[i])
	} else {
		clear(b.sums)
		for step := range b.down.steps {
			rows := rowsAt(step)
			addRows(b.sums, &rows, &b.down.weights[i*b.down.steps+step])
		}
		for x, sum := range b.sums {
			b.sums[x] = average(sum)
		}
	}
	b.isOpaque[i] = b.across.apply(rowOf(b.picture, b.area.Min.Y+i, b.area.Min.X, b.area.Max.X), b.sums) >= black
}

// coloursOf returns one row of reach. Left and right of the map, its edge goes on.
func (b *flatBlock) coloursOf(row int) []widePixel {
	colours := b.rows[row%tapsAtOnce]
	if b.rowNumber[row%tapsAtOnce] == row {
		return colours
	}
	b.rowNumber[row%tapsAtOnce] = row
	tiles, from := b.tilesOf(b.level, row)
	if from < b.reach.Min.X { // Rounding has left the block just past the map.
		from = b.reach.Min.X
	}
	first, end := from-b.reach.Min.X, max(1, min(len(colours), b.cells.X-b.reach.Min.X))
	b.hasLandmark[row] = b.colours.lookUp(colours[first:], tiles)
	clear(colours[first+len(tiles) : end])
	for x := range first {
		colours[x] = colours[first]
	}
	for x := end; x < len(colours); x++ {
		colours[x] = colours[end-1]
	}
	return colours
}

// copyTo lays the block on the checker of empty space.
func (b *flatBlock) copyTo(frame *image.RGBA, visible image.Rectangle, voids [2]pixel) {
	const square = 8 // in pixels
	part := b.area.Intersect(visible)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		row := rowOf(frame, y, part.Min.X, part.Max.X)
		copy(row, rowOf(b.picture, y, part.Min.X, part.Max.X))
		if b.isOpaque[y-b.area.Min.Y] {
			continue
		}
		for i := range part.Dx() {
			load(row[4*i:]).over(voids[((part.Min.X+i)/square+y/square)&1]).store(row[4*i:])
		}
	}
}

// drawLandmarks marks the player and the exit, which an average would hide.
func (b *flatBlock) drawLandmarks(frame *image.RGBA, whole image.Rectangle) {
	type landmark struct {
		middle image.Point
		tile   model.Tile
	}
	var found []landmark
	pixelOf := func(cell, end int) int { return min(int((float64(cell)+0.5)*b.cell), end-1) }
	for row, has := range b.hasLandmark {
		y := b.reach.Min.Y + row
		if !has || y < 0 || y >= b.cells.Y {
			continue
		}
		tiles, from := b.tilesOf(b.level, row)
		for i, tile := range tiles {
			if !b.colours.isLandmark(tile) {
				continue
			}
			if middle := image.Pt(pixelOf(from+i, whole.Max.X), pixelOf(y, whole.Max.Y)); middle.In(b.area) {
				found = append(found, landmark{middle, tile})
			}
		}
		if len(found) > mostLandmarks {
			return
		}
	}
	for _, l := range found {
		mark := image.Rectangle{l.middle, l.middle.Add(image.Pt(1, 1))}.Inset(-smallestLandmark / 2)
		fill(frame, mark.Inset(-1), black)
		fill(frame, mark, narrowed(b.colours.of(l.tile)))
	}
}
