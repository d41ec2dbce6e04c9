package sheet

import (
	"image"
	"math"
	"slices"
)

// The grids that Guess tries.
const (
	smallestTile = 6
	widestGap    = 8 // This bounds the margin and the spacing.
)

// What a grid needs to be more than chance: in all, and on average for each line.
const leastScore, leastSeam = 3.2, 0.5

// Guess finds the grid whose lines best follow the seams of the art. An image that shows no grid is one tile.
func Guess(p *Picture) Grid {
	size := p.Size()
	columns, rows := profilesOf(p)
	doubtful := looksLikeOneTile(columns, rows)
	best, bestScore := Grid{Tile: size}, leastScore
	for margin := range widestGap + 1 {
		for spacing := range widestGap + 1 {
			down := rows.cuts(margin, spacing)
			for _, x := range columns.cuts(margin, spacing) {
				for _, y := range down {
					score := scoreOf(x, y, margin, spacing)
					if score > bestScore && (!doubtful || x.tile == y.tile && x.isCertain() && y.isCertain()) {
						best, bestScore = Grid{image.Pt(x.tile, y.tile), image.Pt(margin, margin), image.Pt(spacing, spacing)}, score
					}
				}
			}
		}
	}
	if best.Margin == (image.Point{}) && best.Spacing == (image.Point{}) && columns.isExtruded(best.Tile.X) && rows.isExtruded(best.Tile.Y) {
		return Grid{best.Tile.Sub(image.Pt(2, 2)), image.Pt(1, 1), image.Pt(2, 2)}
	}
	return best
}

// isExtruded is true of tiles of a usual size whose outer pixels are repeated once, as some engines want them.
func (p profile) isExtruded(step int) bool {
	if step%16 != 2 || step < 32 || step == len(p.changes) { // Tiles of 18 pixels are common in their own right.
		return false
	}
	for start := 0; start+step <= len(p.changes); start += step {
		if p.changes[start+1] > 0 || p.changes[start+step-1] > 0 {
			return false
		}
	}
	return true
}

// looksLikeOneTile is true of a small image, and of a full square such as a wall, whose bricks would pass for tiles.
func looksLikeOneTile(columns, rows profile) bool {
	width, height := len(columns.filled), len(rows.filled)
	return max(width, height) <= 64 || width == 128 && height == 128 && slices.Min(columns.filled) > 0 && slices.Max(columns.filled) == height
}

// cut is one way to divide a width or a height into tiles.
type cut struct {
	tile     int
	lines    int     // How many follow a tile that has art.
	evidence float64 // The sum of their seams.
	fits     bool    // The last tile ends with the sheet, or with a margin or a spacing.
	solid    float64 // From 0 to 1: how much art touches both sides of the tiles.
}

// isCertain reports whether the tiles fill the sheet and no line goes through any art.
func (c cut) isCertain() bool { return c.fits && c.evidence == cleanSeam*float64(c.lines) }

// cuts lists the cuts that have only background in their margin and spacing.
func (p profile) cuts(margin, spacing int) (cuts []cut) {
	length := len(p.filled)
	if margin > p.first {
		return nil
	}
	for tile := smallestTile; margin+tile <= length; tile++ {
		if c, ok := p.cut(tile, margin, spacing); ok {
			cuts = append(cuts, c)
		}
	}
	return cuts
}

func (p profile) cut(tile, margin, spacing int) (c cut, ok bool) {
	length, step := len(p.filled), tile+spacing
	count := (length - margin + spacing) / step
	rest := length - (margin + count*step - spacing)
	c = cut{tile: tile, fits: rest == 0 || rest == margin || rest == spacing || rest == margin+spacing}
	const strayPixels = 2 // Some sheets have a row too many.
	if lost := p.last - (length - rest - 1); lost > strayPixels || lost > 0 && spacing > 0 {
		return c, false
	}
	var withArt int
	for i := range count {
		start, end := margin+i*step, margin+i*step+tile
		if start > p.last {
			break
		}
		if i > 0 && spacing > 0 && slices.Max(p.filled[start-spacing:start]) > 0 {
			return c, false
		}
		if i > 0 && slices.Max(p.filled[start-step:start]) > 0 { // A wide gap is one seam.
			c.lines, c.evidence = c.lines+1, c.evidence+p.seams[start]
		}
		if slices.Max(p.filled[start:end]) > 0 {
			withArt++
			c.solid += float64(min(p.filled[start], p.filled[end-1])) / float64(max(1, slices.Max(p.filled[start:end])))
		}
	}
	c.solid /= float64(max(1, withArt))
	return c, c.lines > 0 || count == 1 && c.fits
}

// scoreOf grows with the root of the number of lines, so the true grid beats both
// its double, which has fewer lines, and its half, which has lines through the art.
func scoreOf(x, y cut, margin, spacing int) float64 {
	fits := x.fits && y.fits
	if x.lines+y.lines == 0 || x.tile != y.tile && !fits {
		return 0
	}
	evidence, lines := x.evidence+y.evidence, float64(x.lines+y.lines)
	if evidence < leastSeam*lines {
		return 0
	}
	score := evidence / math.Sqrt(lines)
	if fits {
		score *= 1.3
	}
	if x.tile != y.tile {
		score *= 0.75
	}
	if x.tile%8 == 0 {
		score *= 1.1
	}
	switch gaps := float64(margin + spacing); {
	case gaps == 0:
	case x.solid+y.solid > 1: // Solid tiles prove a gap.
		score *= 1.15 + 0.005*gaps
	default: // The room around a figure belongs to its tile.
		score *= 0.88 - 0.005*gaps
	}
	return score
}
