package generate

import (
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// fillArea is a selection that is being filled, with a margin of one cell. Its grids count from its own corner.
type fillArea struct {
	*job
	level    *model.Level
	legend   *model.Legend
	origin   image.Point
	editable *grid // the cells that may change
	open     *grid // the cells that the player can cross: at first only those that may not change
	outer    *grid // the walkable cells that are not selected
}

func (j *job) newFillArea(l *model.Level, bounds image.Rectangle, selected func(model.Cell) bool) *fillArea {
	whole := rect.Of(l)
	area := bounds.Intersect(whole).Inset(-1).Intersect(whole)
	blank := func() *grid { return newGrid(area.Dx(), area.Dy(), false) }
	a := &fillArea{job: j, level: l.WithSpacesAsFloor(), legend: l.Legend(), origin: area.Min, editable: blank(), open: blank(), outer: blank()}
	roleOf := a.legend.Role
	if l.Rules.Declared().Weapon || needsWayThroughEnemies(l) {
		roleOf = a.legend.RouteRole
	}
	for c := range rect.Cells(a.open.bounds()) {
		if j.cancelled() {
			break
		}
		at := shifted(c, a.origin)
		role, isSelected := roleOf(a.level.At(at)), rect.Has(bounds, at) && selected(at)
		if isSelected && a.mayChange(at) {
			a.editable.dig(c)
		} else if l.Rules.Passable(role) && role != model.Exit { // no way may lead through the exit
			a.open.dig(c)
		}
		if !isSelected && role.Walkable() {
			a.outer.dig(c)
		}
	}
	return a
}

// needsWayThroughEnemies reports whether something can be reached only because an enemy moves away.
// In any other level the maze leads around all enemies, as it always has for its seed.
func needsWayThroughEnemies(l *model.Level) bool {
	standing := model.Custom{}.With(l.Rules.Declared())
	anyMoves := false
	for i, t := range standing.Tiles {
		anyMoves = anyMoves || t.Movement != model.Stands
		standing.Tiles[i].Movement = model.Stands
	}
	rules := l.Rules
	rules.Custom = &standing
	return anyMoves && markedCells(l.WithRules(rules)) > markedCells(l)
}

func markedCells(l *model.Level) (count int) {
	for _, p := range model.Validate(l).Problems {
		count += len(p.Cells)
	}
	return count
}

func (a *fillArea) role(at model.Cell) model.Role { return a.legend.Role(a.level.At(at)) }

// mayChange is false for the border, for walls that break, for all that stands on the floor, for the floor beside the exit or in front of
// the player, and for the walls and the floor beside a door that needs them.
func (a *fillArea) mayChange(at model.Cell) bool {
	for near := range rect.Cells(square(at, 1)) {
		if a.role(near) == model.Void {
			return false
		}
	}
	if anyBeside(at, func(near model.Cell) bool { return a.legend.DoorSides(a.level.At(near)) != "" }) {
		return false
	}
	if role := a.role(at); role != model.Floor {
		return role == model.Wall && a.legend.Hits(a.level.At(at)) == 0
	}
	for _, d := range model.Directions() {
		facing, faces := a.legend.Facing(a.level.At(at.Step(d)))
		if a.role(at.Step(d)) == model.Exit || faces && facing == d.Turn(2) {
			return false
		}
	}
	return true
}

// dropSealedParts leaves out the parts of the selection that touch no floor. It reports false if that removes all of it.
func (a *fillArea) dropSealedParts() bool {
	kept, parts, joined := newGrid(a.open.width, a.open.height, false), false, false
	for c := range a.editable.dug() {
		parts = true
		if !kept.isFloor(c) && a.open.waysOut(c) > 0 && !a.cancelled() {
			kept.flood(a.job, c, a.editable.isFloor)
			joined = true
		}
	}
	a.editable = kept
	return joined || !parts
}

// takesMaze reports whether the maze may use a cell. A wall must stay between it and the floor around it.
func (a *fillArea) takesMaze(c model.Cell) bool {
	return a.editable.isFloor(c) && a.outer.floorAround(c) == 0
}

// mazeBox returns where the maze goes, with its outer wall, and how many cells in there it may use.
// On a side with no floor beyond it, the existing wall is that outer wall.
func (a *fillArea) mazeBox() (box image.Rectangle, room int) {
	var inner image.Rectangle
	for c := range a.editable.dug() {
		if a.cancelled() {
			break
		}
		inner = inner.Union(square(c, 0))
		if a.takesMaze(c) {
			room++
		}
	}
	floorIn := func(x0, y0, x1, y1 int) int {
		for c := range rect.Cells(image.Rect(x0, y0, x1, y1)) {
			if a.outer.isFloor(c) {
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
func (a *fillArea) painted(level *model.Level) *model.Level {
	const batch = 1 << 18 // bounds the memory that the changes take
	wall, floor := a.legend.Tile(model.Wall), a.legend.Tile(model.Floor)
	var changes []model.Change
	for c := range a.editable.dug() {
		change := model.Change{Cell: shifted(c, a.origin), Tile: wall}
		if a.open.isFloor(c) {
			change.Tile = floor
		}
		changes = append(changes, change)
		if len(changes) == batch {
			level, changes = level.Paint(changes...), changes[:0]
		}
	}
	return level.Paint(changes...)
}
