package edit

import (
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// stamping paints the pen's clip around the cell where the drag starts. Wherever the
// pointer goes from there it paints more copies, edge to edge, so that they form a pattern.
func stamping(level *model.Level, p Pen, start model.Cell) gesture {
	if p.Clip == nil || p.Clip.bounds.Empty() {
		return nil
	}
	clip := p.Clip.translated(level.Legend())
	first, size := clip.centred(start), clip.bounds.Size()
	painted, last := map[image.Point]bool{}, start
	return func(to model.Cell) draft {
		for cell := range line(last, to, rect.Of(level).Inset(-max(size.X, size.Y))) {
			past := image.Point(cell).Sub(first).Mod(clip.bounds)
			if corner := image.Point(cell).Sub(past); !painted[corner] {
				painted[corner] = true
				level = p.stamp(level, clip, corner)
			}
		}
		last = to
		return draft{level: level, label: Stamp.String()}
	}
}

// stamp paints the part of a clip that lies on the level, and its mirror images. A player or an exit moves there, unmirrored.
func (p Pen) stamp(l *model.Level, clip *Clip, corner image.Point) *model.Level {
	var changes, unique []model.Change
	for cell := range rect.Cells(clip.bounds.Add(corner).Intersect(rect.Of(l))) {
		switch tile := clip.at(moved(cell, corner.Mul(-1))); {
		case tile == model.NoTile:
		case clip.legend.Role(tile).Unique():
			unique = append(unique, model.Change{Cell: cell, Tile: tile})
		default:
			for _, m := range p.mirrors() {
				changes = append(changes, model.Change{Cell: m.of(cell, l), Tile: tile})
			}
		}
	}
	l = l.Paint(changes...)
	for _, change := range unique {
		l = makeWayFor(l, clip.legend.Role(change.Tile)).Paint(change)
	}
	return l
}
