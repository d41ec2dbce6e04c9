package generate

import (
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// dungeon puts a room in each plot of an estate, and corridors between them.
// It measures in the nodes of a lattice, so that a wall always parts what is not joined.
type dungeon struct{}

func (dungeon) carve(j *job, width, height int) *grid {
	l := j.latticeFor(width, height)
	e := j.newEstate(image.Rect(0, 0, l.width, l.height), min(3+min(l.width, l.height)/10, 5))
	if j.ctx.Err() != nil {
		return l.draft
	}
	rooms := make([]image.Rectangle, e.width*e.height)
	for plot := range e.nodes() {
		rooms[e.index(plot)] = j.roomIn(e.area(plot))
	}
	for _, side := range model.Directions() {
		plot := e.outpost(side, j.dice)
		room := &rooms[e.index(plot)]
		*room = room.Union(square(pushed(model.Cell(room.Min), side, e.area(plot)), 0))
	}
	for plot := range e.nodes() {
		if j.cancelled() {
			break
		}
		room := rooms[e.index(plot)]
		for other := range e.links(plot) {
			j.digCorridor(l, rooms[e.index(other)], room, e.area(plot))
		}
		j.digRoom(l, room)
	}
	return l.stretch(j, width, height)
}

func (j *job) roomIn(plot image.Rectangle) image.Rectangle {
	side := func(most int) int { return j.between(min(most, max(2, most/2)), max(min(most, 3), most-1)) }
	size := image.Pt(side(plot.Dx()), side(plot.Dy()))
	corner := image.Point(j.within(image.Rectangle{plot.Min, plot.Max.Sub(size).Add(image.Pt(1, 1))}))
	return image.Rectangle{corner, corner.Add(size)}
}

// digRoom leaves pillars standing in some of the large rooms.
func (j *job) digRoom(l *lattice, room image.Rectangle) {
	floor := image.Rectangle{image.Point(onDraft(model.Cell(room.Min))), room.Max.Mul(2)}
	pillared := min(room.Dx(), room.Dy()) >= 3 && j.chance(40)
	for c := range rect.Cells(floor) {
		nearCorner := (c.X == floor.Min.X+1 || c.X == floor.Max.X-2) && (c.Y == floor.Min.Y+1 || c.Y == floor.Max.Y-2)
		if !pillared || !nearCorner {
			l.draft.dig(c)
		}
	}
}

// digCorridor joins a room to one in the plot east or south of it. It goes
// straight if they face each other, and else bends at the edge of that plot.
func (j *job) digCorridor(l *lattice, from, to, plot image.Rectangle) {
	start, end := j.within(from), j.within(to)
	var bends [2]model.Cell
	if from.Max.X <= plot.Min.X {
		if low, high := max(from.Min.Y, to.Min.Y), min(from.Max.Y, to.Max.Y); low < high {
			start.Y = j.between(low, high-1)
			end.Y = start.Y
		}
		bends = [2]model.Cell{{X: plot.Min.X, Y: start.Y}, {X: plot.Min.X, Y: end.Y}}
	} else {
		if low, high := max(from.Min.X, to.Min.X), min(from.Max.X, to.Max.X); low < high {
			start.X = j.between(low, high-1)
			end.X = start.X
		}
		bends = [2]model.Cell{{X: start.X, Y: plot.Min.Y}, {X: end.X, Y: plot.Min.Y}}
	}
	node := start
	for _, goal := range [...]model.Cell{bends[0], bends[1], end} {
		for ; node != goal; node = node.Step(towards(node, goal)) {
			l.join(node, towards(node, goal))
		}
	}
}
