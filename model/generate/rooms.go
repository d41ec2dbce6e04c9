package generate

import (
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// roomCarver puts a room in each plot of a roomGrid, and corridors between them. It measures
// in the nodes of a nodeGrid, so that a wall always separates what is not joined.
type roomCarver struct{}

func (roomCarver) carve(j *job, width, height int) *grid {
	n := j.nodeGridFor(width, height)
	plots := j.newRoomGrid(image.Rect(0, 0, n.width, n.height), min(3+min(n.width, n.height)/10, 5))
	if j.ctx.Err() != nil {
		return n.draft
	}
	rooms := make([]image.Rectangle, plots.width*plots.height)
	for plot := range plots.nodes() {
		rooms[plots.index(plot)] = j.roomIn(plots.area(plot))
	}
	for _, side := range model.Directions() {
		plot := plots.randomPlotAlong(side, j.randomSource)
		room := &rooms[plots.index(plot)]
		*room = room.Union(square(edgeCell(model.Cell(room.Min), side, plots.area(plot)), 0))
	}
	for plot := range plots.nodes() {
		if j.cancelled() {
			break
		}
		room := rooms[plots.index(plot)]
		for other := range plots.links(plot) {
			j.digCorridor(n, rooms[plots.index(other)], room, plots.area(plot))
		}
		j.digRoom(n, room)
	}
	return n.stretch(j, width, height)
}

func (j *job) roomIn(plot image.Rectangle) image.Rectangle {
	side := func(most int) int { return j.between(min(most, max(2, most/2)), max(min(most, 3), most-1)) }
	size := image.Pt(side(plot.Dx()), side(plot.Dy()))
	corner := image.Point(j.within(image.Rectangle{plot.Min, plot.Max.Sub(size).Add(image.Pt(1, 1))}))
	return image.Rectangle{corner, corner.Add(size)}
}

// digRoom leaves pillars standing in some of the large rooms.
func (j *job) digRoom(n *nodeGrid, room image.Rectangle) {
	floor := image.Rectangle{image.Point(onDraft(model.Cell(room.Min))), room.Max.Mul(2)}
	pillared := min(room.Dx(), room.Dy()) >= 3 && j.chance(40)
	for c := range rect.Cells(floor) {
		nearCorner := (c.X == floor.Min.X+1 || c.X == floor.Max.X-2) && (c.Y == floor.Min.Y+1 || c.Y == floor.Max.Y-2)
		if !pillared || !nearCorner {
			n.draft.dig(c)
		}
	}
}

// digCorridor joins a room to one in the plot east or south of it. It goes
// straight if they face each other, and else bends at the edge of that plot.
func (j *job) digCorridor(n *nodeGrid, from, to, plot image.Rectangle) {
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
			n.join(node, towards(node, goal))
		}
	}
}
