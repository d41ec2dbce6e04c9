package generate

import (
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// site is a selection that is being filled, with a margin of one cell. Its grids count from its own corner.
type site struct {
	*job
	level    *model.Level
	legend   *model.Legend
	origin   image.Point
	editable *grid // the cells that may change
	open     *grid // the cells that the player can cross: at first only those that may not change
	outer    *grid // the walkable cells that are not selected
}

func (j *job) newSite(l *model.Level, bounds image.Rectangle, selected func(model.Cell) bool) *site {
	whole := rect.Of(l)
	area := bounds.Intersect(whole).Inset(-1).Intersect(whole)
	blank := func() *grid { return newGrid(area.Dx(), area.Dy(), false) }
	s := &site{job: j, level: l, legend: l.Legend(), origin: area.Min, editable: blank(), open: blank(), outer: blank()}
	for c := range rect.Cells(s.open.bounds()) {
		if j.cancelled() {
			break
		}
		at := shifted(c, s.origin)
		role, isSelected := s.role(at), rect.Has(bounds, at) && selected(at)
		if isSelected && s.mayChange(at) {
			s.editable.dig(c)
		} else if l.Rules.Passable(role) && role != model.Exit { // no way may lead through the exit
			s.open.dig(c)
		}
		if !isSelected && role.Walkable() {
			s.outer.dig(c)
		}
	}
	return s
}

func (s *site) role(at model.Cell) model.Role { return s.legend.Role(s.level.At(at)) }

// mayChange spares the border, all that stands on the floor, the ways to the exit and the floor that the spawn faces.
func (s *site) mayChange(at model.Cell) bool {
	for near := range rect.Cells(square(at, 1)) {
		if s.role(near) == model.Void {
			return false
		}
	}
	if role := s.role(at); role != model.Floor {
		return role == model.Wall
	}
	for _, d := range model.Directions() {
		facing, faces := s.legend.Facing(s.level.At(at.Step(d)))
		if s.role(at.Step(d)) == model.Exit || faces && facing == d.Turn(2) {
			return false
		}
	}
	return true
}

// dropSealedParts gives up the parts of the selection that touch no floor. It reports false if those were all.
func (s *site) dropSealedParts() bool {
	kept, parts, joined := newGrid(s.open.width, s.open.height, false), false, false
	for c := range s.editable.dug() {
		if parts = true; !kept.isFloor(c) && s.open.waysOut(c) > 0 && !s.cancelled() {
			kept.flood(s.job, c, s.editable.isFloor)
			joined = true
		}
	}
	s.editable = kept
	return joined || !parts
}

// takesMaze leaves a wall between the maze and the floor around it.
func (s *site) takesMaze(c model.Cell) bool {
	return s.editable.isFloor(c) && s.outer.floorAround(c) == 0
}

// mazeBox returns where the maze goes, with its outer wall, and how many cells in there take it.
// Along a side with no floor beyond it, the wall that is there serves.
func (s *site) mazeBox() (box image.Rectangle, room int) {
	var inner image.Rectangle
	for c := range s.editable.dug() {
		if s.cancelled() {
			break
		}
		inner = inner.Union(square(c, 0))
		if s.takesMaze(c) {
			room++
		}
	}
	floorIn := func(x0, y0, x1, y1 int) int {
		for c := range rect.Cells(image.Rect(x0, y0, x1, y1)) {
			if s.outer.isFloor(c) {
				return 1
			}
		}
		return 0
	}
	box = inner.Inset(-1)
	return image.Rectangle{
		Min: box.Min.Add(image.Pt(floorIn(box.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), floorIn(inner.Min.X, box.Min.Y, inner.Max.X, inner.Min.Y))),
		Max: box.Max.Sub(image.Pt(floorIn(inner.Max.X, inner.Min.Y, box.Max.X, inner.Max.Y), floorIn(inner.Min.X, inner.Max.Y, inner.Max.X, box.Max.Y))),
	}, room
}

// painted returns the level with floor in the editable cells that are open, and wall in the others.
func (s *site) painted() *model.Level {
	const batch = 1 << 18 // bounds the memory that the changes take
	wall, floor := s.legend.Tile(model.Wall), s.legend.Tile(model.Floor)
	level := s.level
	var changes []model.Change
	for c := range s.editable.dug() {
		change := model.Change{Cell: shifted(c, s.origin), Tile: wall}
		if s.open.isFloor(c) {
			change.Tile = floor
		}
		if changes = append(changes, change); len(changes) == batch {
			level, changes = level.Paint(changes...), changes[:0]
		}
	}
	return level.Paint(changes...)
}
