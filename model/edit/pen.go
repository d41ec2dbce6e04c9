package edit

import (
	"image"
	"iter"
	"slices"

	"cubber/model"
	"cubber/model/internal/rect"
)

// Tool is a way of turning a drag into an edit.
type Tool uint8

// The tools.
const (
	Brush Tool = iota
	Eraser
	Fill
	Line
	Rectangle
	Ellipse
	Room
	Picker
	Select
	Wand
	Stamp
)

func (t Tool) String() string {
	return [...]string{"Brush", "Eraser", "Fill", "Line", "Rectangle", "Ellipse", "Room", "Picker", "Select", "Wand", "Stamp"}[t]
}

// MaxPenSize is the widest brush.
const MaxPenSize = 9

// Pen is a tool with its settings.
type Pen struct {
	Tool   Tool
	Tile   model.Tile
	Size   int  // of the brush, the eraser and lines
	Filled bool // rectangles and ellipses

	MirrorAcross, MirrorDown bool // about the middle of the map

	Clip *Clip // what the stamp paints
}

// paint puts the pen's tile in the cells and their mirror images. The eraser puts floor, but leaves empty space.
func (p Pen) paint(l *model.Level, where cells) *model.Level {
	legend := l.Legend()
	floor, mirrors := legend.Tile(model.Floor), p.mirrors()
	return paintAll(l, func(yield func(model.Change) bool) {
		for c := range where {
			for _, m := range mirrors {
				change := model.Change{Cell: m.of(c, l), Tile: p.Tile}
				if p.Tool == Eraser {
					change.Tile = floor
					if legend.Role(l.At(change.Cell)) == model.Void {
						continue
					}
				}
				if !yield(change) {
					return
				}
			}
		}
	})
}

type mirror struct{ across, down bool }

func (m mirror) of(c model.Cell, l *model.Level) model.Cell {
	if m.across {
		c.X = l.Width - 1 - c.X
	}
	if m.down {
		c.Y = l.Height() - 1 - c.Y
	}
	return c
}

func (m mirror) ofBox(box image.Rectangle, l *model.Level) image.Rectangle {
	if m.across {
		box.Min.X, box.Max.X = l.Width-box.Max.X, l.Width-box.Min.X
	}
	if m.down {
		box.Min.Y, box.Max.Y = l.Height()-box.Max.Y, l.Height()-box.Min.Y
	}
	return box
}

// mirrors lists the ways in which the pen paints, starting with the plain one.
func (p Pen) mirrors() []mirror {
	switch {
	case p.MirrorAcross && p.MirrorDown:
		return []mirror{{}, {true, false}, {false, true}, {true, true}}
	case p.MirrorAcross || p.MirrorDown:
		return []mirror{{}, {p.MirrorAcross, p.MirrorDown}}
	}
	return []mirror{{}}
}

// paintAll paints in batches, so that filling the largest level does not list all its cells.
func paintAll(l *model.Level, changes iter.Seq[model.Change]) *model.Level {
	const batchSize = 1 << 16
	var batch []model.Change
	for change := range changes {
		batch = append(batch, change)
		if len(batch) == batchSize {
			l, batch = l.Paint(batch...), batch[:0]
		}
	}
	return l.Paint(batch...)
}

// paintTile puts one tile in all the cells.
func paintTile(l *model.Level, where cells, t model.Tile) *model.Level {
	return Pen{Tile: t}.paint(l, where)
}

// makeWayFor turns every tile of the role into floor, unless the level may have several.
func makeWayFor(l *model.Level, role model.Role) *model.Level {
	if l.Rules.AllowsSeveral(role) {
		return l
	}
	return paintTile(l, l.Find(role), l.Legend().Tile(model.Floor))
}

func (p Pen) width() int { return max(1, min(p.Size, MaxPenSize)) }

// stroke paints a line as wide as the pen.
func (p Pen) stroke(l *model.Level, from, to model.Cell) *model.Level {
	return p.paint(l, cellsOf(wideLine(from, to, p.width())(rect.Of(l))))
}

// shape returns the level after a drag between two cells with a line, rectangle, ellipse or room.
// It may leave out what lies outside the rows.
func (p Pen) shape(l *model.Level, from, to model.Cell, rows image.Rectangle) *model.Level {
	if p.Tool == Line {
		return p.paintFigure(l, wideLine(from, to, p.width()), rows)
	}
	switch box := between(clamped(from, l), clamped(to, l)); p.Tool {
	case Room:
		mirrors := p.mirrors()
		last := len(mirrors) - 1
		for _, m := range mirrors[:last] { // Where a room opens depends on all of those before it.
			l = addRoom(l, m.ofBox(box, l), rect.Of(l))
		}
		return addRoom(l, mirrors[last].ofBox(box, l), rows)
	case Ellipse:
		return p.paintFigure(l, ellipse(box, p.Filled), rows)
	default:
		return p.paintFigure(l, rectangle(box, p.Filled), rows)
	}
}

// paintFigure puts the pen's tile in a figure and its mirror images, as far as they lie in a window.
func (p Pen) paintFigure(l *model.Level, f figure, window image.Rectangle) *model.Level {
	if p.Tile == model.NoTile {
		return l
	}
	tiles, window := slices.Repeat([]model.Tile{p.Tile}, l.Width), window.Intersect(rect.Of(l))
	return l.PaintRuns(func(yield func(model.Cell, []model.Tile) bool) {
		for _, m := range p.mirrors() {
			for box := range f(m.ofBox(window, l)) {
				box = m.ofBox(box, l).Intersect(window)
				for y := box.Min.Y; y < box.Max.Y; y++ {
					if !yield(model.Cell{X: box.Min.X, Y: y}, tiles[:box.Dx()]) {
						return
					}
				}
			}
		}
	})
}

// floodFill returns the level after a click with the fill tool. A click inside the selection fills no further than it.
func floodFill(l *model.Level, p Pen, at model.Cell, selection *Selection, limit image.Rectangle) *model.Level {
	if !selection.Contains(at) {
		selection = nil
	}
	return p.paint(l, region(l, at, selection, limit).Cells())
}

// Solid reports whether the pen paints over an area, as opposed to placing one player or exit.
func (p Pen) Solid(l *model.Level) bool {
	return p.Tool == Eraser || p.Tool == Room || p.Tool == Stamp || !l.Legend().Role(p.Tile).Unique()
}
