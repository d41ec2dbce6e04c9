package mend

import (
	"slices"

	"cubber/model"
)

// walk is a breadth-first search over open ground.
type walk struct {
	*board
	order    []spot // nearest first
	cameFrom []spot // nowhere if not reached; a start comes from itself
}

func (b *board) newWalk() *walk { return &walk{board: b, cameFrom: make([]spot, len(b.roles))} }

// spread walks from the starts over ground not yet reached, and returns what it adds.
func (w *walk) spread(starts ...spot) []spot {
	first := len(w.order)
	for _, at := range starts {
		w.cameFrom[at] = at
	}
	w.order = append(w.order, starts...)
	for i := first; i < len(w.order); i++ {
		at := w.order[i]
		if w.blocks(at) {
			continue
		}
		for _, next := range w.beside(at) {
			if w.isOpen(next) && !w.reached(next) {
				w.cameFrom[next] = at
				w.order = append(w.order, next)
			}
		}
	}
	return w.order[first:]
}

func (w *walk) reached(at spot) bool { return w.cameFrom[at] != nowhere }

// blocks reports whether the player can get to a spot but not past it.
func (b *board) blocks(at spot) bool { return b.roles[at] == model.Exit && !b.level.Rules.ExitPassable }

func walkFromPlayers(l *model.Level) *walk {
	w := newBoard(l).newWalk()
	w.spread(w.find(model.Spawn)...)
	return w
}

// Reachable returns a test of whether the player can get to a cell. The exit
// can be got to, but not past unless the level's rules say so.
func Reachable(l *model.Level) func(model.Cell) bool {
	w := walkFromPlayers(l)
	w.order = nil // The caller may keep the function for long, and it does not need this.
	return func(c model.Cell) bool { return w.reached(w.spotOf(c)) }
}

// Leaks returns the shortest walk from the player to a cell where the map is
// open, both included, or nil if none can be reached.
func Leaks(l *model.Level) []model.Cell {
	w := walkFromPlayers(l)
	nearest := slices.IndexFunc(w.order, w.isLeak)
	if nearest < 0 {
		return nil
	}
	at := w.order[nearest]
	path := []model.Cell{w.cell(at)}
	for w.cameFrom[at] != at {
		at = w.cameFrom[at]
		path = append(path, w.cell(at))
	}
	slices.Reverse(path)
	return path
}

func (b *board) isLeak(at spot) bool { return b.roles[at].Walkable() && b.touchesVoid(at) }

func (b *board) touchesVoid(at spot) bool {
	beside := b.beside(at)
	return slices.ContainsFunc(beside[:], func(next spot) bool { return b.roles[next] == model.Void })
}
