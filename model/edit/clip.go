package edit

import (
	"bytes"
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// Clip is a piece of a map that is not on one. It never changes.
type Clip struct {
	bounds image.Rectangle // from 0,0
	tiles  []model.Tile    // NoTile where the clip has a hole
	shape  *Selection      // the cells that are no holes
	legend *model.Legend
}

func newClip(size image.Point, legend *model.Legend, tileAt func(model.Cell) model.Tile) *Clip {
	c := &Clip{bounds: image.Rectangle{Max: size}, tiles: make([]model.Tile, 0, size.X*size.Y), legend: legend}
	for cell := range rect.Cells(c.bounds) {
		c.tiles = append(c.tiles, tileAt(cell))
	}
	c.shape = selectWhere(c.bounds, func(cell model.Cell) bool { return c.at(cell) != model.NoTile })
	return c
}

// Copy returns the selected cells of a level.
func Copy(l *model.Level, s *Selection) *Clip {
	corner := s.Bounds().Min
	return newClip(s.Bounds().Size(), l.Legend(), func(c model.Cell) model.Tile {
		c = moved(c, corner)
		if s.Contains(c) {
			return l.At(c)
		}
		return model.NoTile
	})
}

func moved(c model.Cell, by image.Point) model.Cell { return model.Cell(image.Point(c).Add(by)) }

func (c *Clip) at(cell model.Cell) model.Tile { return c.tiles[offset(cell, c.bounds)] }

// Text returns the clip as rows of a map file, with spaces for its holes.
func (c *Clip) Text() string {
	var text []byte
	row := make([]model.Tile, c.bounds.Dx())
	for y := range c.bounds.Dy() {
		for x := range row {
			row[x] = c.at(model.Cell{X: x, Y: y})
			if row[x] == model.NoTile {
				row[x] = ' '
			}
		}
		text = append(bytes.TrimRight(model.AppendTiles(text, row), " "), '\n')
	}
	return string(text)
}

// translated returns the clip in another legend's letters. A role that the legend
// lacks becomes floor, and empty space becomes a hole.
func (c *Clip) translated(legend *model.Legend) *Clip {
	return newClip(c.bounds.Size(), legend, func(cell model.Cell) model.Tile {
		t := c.at(cell)
		switch role := c.legend.Role(t); {
		case t == ' ' && legend.Role(t) != model.Void:
			return model.NoTile
		case role == legend.Role(t), role == model.Unknown:
			return t
		case legend.Tile(role) != model.NoTile:
			return legend.Tile(role)
		}
		return legend.Tile(model.Floor)
	})
}

// stamp puts the clip on the level with its top left at corner, and selects it.
// It is moved as far as needed to lie inside, so that none of it is lost.
func (c *Clip) stamp(l *model.Level, corner image.Point) draft {
	corner.X = max(0, min(corner.X, l.Width-c.bounds.Dx()))
	corner.Y = max(0, min(corner.Y, l.Height()-c.bounds.Dy()))
	return draft{level: l, selection: c.shape.movedInto(rect.Of(l), corner), under: l,
		pending: func(rows image.Rectangle) *model.Level { return c.paint(l, corner, rows) }}
}

// covering returns the selection with the tiles that a level has under it, which come back when it moves on.
func (s *Selection) covering(l *model.Level) *Selection {
	if s == nil {
		return nil
	}
	padding := emptyTile(l)
	covered := newClip(s.bounds.Size(), l.Legend(), func(cell model.Cell) model.Tile {
		cell = moved(cell, s.bounds.Min)
		switch {
		case !s.Contains(cell):
			return model.NoTile
		case l.At(cell) == model.NoTile: // past the end of a short row
			return padding
		}
		return l.At(cell)
	})
	return &Selection{bounds: s.bounds, rows: s.rows, covered: covered}
}

// paint puts down the part of the clip that lands in a window.
func (c *Clip) paint(l *model.Level, corner image.Point, window image.Rectangle) *model.Level {
	return l.PaintRuns(func(yield func(model.Cell, []model.Tile) bool) {
		for run := range c.shape.Runs(window.Sub(corner)) {
			start := model.Cell(run.Min)
			if !yield(moved(start, corner), c.tiles[offset(start, c.bounds):][:run.Dx()]) {
				return
			}
		}
	})
}

// prepare returns the level made ready for pasting: large enough for the clip,
// and without its one player or exit if the clip brings its own.
func (c *Clip) prepare(l *model.Level) *model.Level {
	removed := map[model.Role]bool{}
	for _, t := range c.tiles {
		if role := c.legend.Role(t); role.Unique() && !removed[role] {
			l, removed[role] = makeWayFor(l, role), true
		}
	}
	size := rect.Of(l).Size()
	grown := image.Pt(max(size.X, c.bounds.Dx()), max(size.Y, c.bounds.Dy()))
	if grown != size && model.CheckSize(grown.X, grown.Y) == nil {
		return l.Reframe(model.Cell{}, grown.X, grown.Y, emptyTile(l))
	}
	return l
}

// cutOut returns the level without the selected cells. A piece that was moved or pasted leaves what
// it covered. Any other leaves floor, or empty space if it lies at the edge of a .cub map.
func cutOut(l *model.Level, s *Selection) *model.Level {
	if s != nil && s.covered != nil {
		return s.covered.paint(l, s.bounds.Min, rect.Of(l))
	}
	legend := l.Legend()
	if void := legend.Tile(model.Void); void != model.NoTile {
		for c := range s.Cells() {
			for _, d := range model.Directions() {
				if legend.Role(l.At(c.Step(d))) == model.Void {
					return paintTile(l, s.Cells(), void)
				}
			}
		}
	}
	return Pen{Tool: Eraser}.paint(l, s.Cells())
}
