package generate

import (
	"image"
	"iter"

	"cubber/model"
	"cubber/model/internal/rect"
)

// lattice is a maze as nodes and the passages between neighbours. On its
// draft, nodes are the odd cells and walls or passages lie between.
type lattice struct {
	width, height int
	draft         *grid
	outline       *grid // which nodes there are; nil for all
}

func newLattice(width, height int, keepsOrder bool) *lattice {
	return &lattice{width: width, height: height, draft: newGrid(2*width+1, 2*height+1, keepsOrder)}
}

// latticeFor returns the largest lattice that a level of this size has room for.
func (j *job) latticeFor(width, height int) *lattice {
	pitch := j.corridor() + 1
	return newLattice((width-1)/pitch, (height-1)/pitch, j.keepsOrder)
}

// onDraft returns the cell of a node.
func onDraft(node model.Cell) model.Cell { return model.Cell{X: 2*node.X + 1, Y: 2*node.Y + 1} }

func (l *lattice) index(node model.Cell) int { return node.Y*l.width + node.X }

func (l *lattice) contains(node model.Cell) bool {
	return uint(node.X) < uint(l.width) && uint(node.Y) < uint(l.height) && (l.outline == nil || l.outline.isFloor(node))
}

func (l *lattice) nodes() iter.Seq[model.Cell] {
	return func(yield func(model.Cell) bool) {
		for node := range rect.Cells(image.Rect(0, 0, l.width, l.height)) {
			if l.contains(node) && !yield(node) {
				return
			}
		}
	}
}

func (l *lattice) randomNode(dice dice) model.Cell {
	for {
		if node := (model.Cell{X: dice.below(l.width), Y: dice.below(l.height)}); l.contains(node) {
			return node
		}
	}
}

func (l *lattice) isDug(node model.Cell) bool { return l.draft.isFloor(onDraft(node)) }

func (l *lattice) dig(node model.Cell) { l.draft.dig(onDraft(node)) }

func (l *lattice) isOpen(node model.Cell, d model.Direction) bool {
	return l.draft.isFloor(onDraft(node).Step(d))
}

// join digs from a node to its neighbour, if the outline has both.
func (l *lattice) join(node model.Cell, d model.Direction) {
	if next := node.Step(d); l.contains(node) && l.contains(next) {
		l.dig(node)
		l.draft.dig(onDraft(node).Step(d))
		l.dig(next)
	}
}

// randomWay picks one of the suitable ways to a neighbour, if there is any.
func (l *lattice) randomWay(node model.Cell, dice dice, suits func(model.Direction) bool) (d model.Direction, ok bool) {
	ways := make([]model.Direction, 0, 4)
	for _, d := range model.Directions() {
		if l.contains(node.Step(d)) && suits(d) {
			ways = append(ways, d)
		}
	}
	if len(ways) == 0 {
		return 0, false
	}
	return ways[dice.below(len(ways))], true
}

// openDeadEnds gives a share of the dead ends a second way out, which makes loops.
func (l *lattice) openDeadEnds(j *job) {
	if j.Loops == 0 {
		return
	}
	for node := range l.nodes() {
		if j.cancelled() {
			return
		}
		if l.draft.waysOut(onDraft(node)) != 1 || !j.chance(j.Loops) {
			continue
		}
		if d, ok := l.randomWay(node, j.dice, func(d model.Direction) bool { return !l.isOpen(node, d) }); ok {
			l.join(node, d)
		}
	}
}

// stretch draws the lattice at exactly this size. Cells that are left over thicken
// lines of walls: their passages grow longer, and the maze stays as it was.
func (l *lattice) stretch(j *job, width, height int) *grid {
	measure := func(nodes, size int) ruler {
		r := newRuler(2*nodes+1, func(line int) int { return max(1, line%2*j.corridor()) })
		for r.length() < size {
			r.thicken(2 + 2*j.below(nodes-1))
		}
		return r
	}
	return j.stretch(l.draft, measure(l.width, width), measure(l.height, height))
}
