package generate

import (
	"image"
	"iter"

	"cubber/model"
	"cubber/model/internal/rect"
)

// nodeGrid is a maze as nodes and the passages between neighbours. On its draft,
// the cells with odd coordinates are the nodes, and walls or passages lie between them.
type nodeGrid struct {
	width, height int
	draft         *grid
	outline       *grid // which nodes there are; nil for all
}

func newNodeGrid(width, height int, keepsOrder bool) *nodeGrid {
	return &nodeGrid{width: width, height: height, draft: newGrid(2*width+1, 2*height+1, keepsOrder)}
}

// nodeGridFor returns the largest node grid that a level of this size has room for.
func (j *job) nodeGridFor(width, height int) *nodeGrid {
	pitch := j.corridor() + 1
	return newNodeGrid((width-1)/pitch, (height-1)/pitch, j.keepsOrder)
}

// onDraft returns the cell of a node.
func onDraft(node model.Cell) model.Cell { return model.Cell{X: 2*node.X + 1, Y: 2*node.Y + 1} }

func (n *nodeGrid) index(node model.Cell) int { return node.Y*n.width + node.X }

func (n *nodeGrid) contains(node model.Cell) bool {
	return uint(node.X) < uint(n.width) && uint(node.Y) < uint(n.height) && (n.outline == nil || n.outline.isFloor(node))
}

func (n *nodeGrid) nodes() iter.Seq[model.Cell] {
	return func(yield func(model.Cell) bool) {
		for node := range rect.Cells(image.Rect(0, 0, n.width, n.height)) {
			if n.contains(node) && !yield(node) {
				return
			}
		}
	}
}

func (n *nodeGrid) randomNode(random randomSource) model.Cell {
	for {
		if node := (model.Cell{X: random.below(n.width), Y: random.below(n.height)}); n.contains(node) {
			return node
		}
	}
}

func (n *nodeGrid) isDug(node model.Cell) bool { return n.draft.isFloor(onDraft(node)) }

func (n *nodeGrid) dig(node model.Cell) { n.draft.dig(onDraft(node)) }

func (n *nodeGrid) isOpen(node model.Cell, d model.Direction) bool {
	return n.draft.isFloor(onDraft(node).Step(d))
}

// join digs from a node to its neighbour, if the outline has both.
func (n *nodeGrid) join(node model.Cell, d model.Direction) {
	if next := node.Step(d); n.contains(node) && n.contains(next) {
		n.dig(node)
		n.draft.dig(onDraft(node).Step(d))
		n.dig(next)
	}
}

// randomWay picks one of the suitable ways to a neighbour, if there is any.
func (n *nodeGrid) randomWay(node model.Cell, random randomSource, suits func(model.Direction) bool) (d model.Direction, ok bool) {
	ways := make([]model.Direction, 0, 4)
	for _, d := range model.Directions() {
		if n.contains(node.Step(d)) && suits(d) {
			ways = append(ways, d)
		}
	}
	if len(ways) == 0 {
		return 0, false
	}
	return ways[random.below(len(ways))], true
}

// openDeadEnds gives a share of the dead ends a second way out, which makes loops.
func (n *nodeGrid) openDeadEnds(j *job) {
	if j.Loops == 0 {
		return
	}
	for node := range n.nodes() {
		if j.cancelled() {
			return
		}
		if n.draft.waysOut(onDraft(node)) != 1 || !j.chance(j.Loops) {
			continue
		}
		if d, ok := n.randomWay(node, j.randomSource, func(d model.Direction) bool { return !n.isOpen(node, d) }); ok {
			n.join(node, d)
		}
	}
}

// stretch draws the node grid at exactly this size. Cells that are left over thicken
// lines of walls: their passages grow longer, and the maze stays as it was.
func (n *nodeGrid) stretch(j *job, width, height int) *grid {
	measure := func(nodes, size int) lineOffsets {
		offsets := newLineOffsets(2*nodes+1, func(line int) int { return max(1, line%2*j.corridor()) })
		for offsets.length() < size {
			offsets.thicken(2 + 2*j.below(nodes-1))
		}
		return offsets
	}
	return j.stretch(n.draft, measure(n.width, width), measure(n.height, height))
}
