package solve

import (
	"context"
	"slices"

	"cubber/model"
)

// stop numbers a place that a route must visit: 0 is the spawn, then come the
// collectibles in reading order, and last whichever exit is nearest.
type stop int32

// errand is a so_long level that can be won.
type errand struct {
	*flood
	spots  []spot  // by stop, without the exit
	toExit []int32 // moves, by stop
	exits  []spot
	floor  int  // cells that can be crossed
	onTree bool // there is only one way between any two of them
}

func newErrand(ctx context.Context, g *grid, start spot) *errand {
	e := &errand{flood: newFlood(g), spots: slices.Insert(g.find(model.Collectible), 0, start), exits: g.find(model.Exit)}
	passages := 0
	for s := range e.from(ctx, start) {
		if g.access(s) != crossable {
			continue
		}
		e.floor++
		for _, d := range [...]model.Direction{model.East, model.South} {
			if g.access(s+g.steps[d]) == crossable {
				passages++
			}
		}
	}
	e.onTree = passages == e.floor-1
	e.toExit = make([]int32, len(e.spots))
	for s, moves := range e.from(ctx, e.exits...) {
		if at, ok := e.stopAt(s); ok {
			e.toExit[at] = int32(moves)
		}
	}
	return e
}

func (e *errand) collectibles() int { return len(e.spots) - 1 }
func (e *errand) exit() stop        { return stop(len(e.spots)) }

func (e *errand) stopAt(s spot) (stop, bool) {
	if e.roles[s] != model.Collectible {
		return 0, s == e.spots[0]
	}
	i, ok := slices.BinarySearch(e.spots[1:], s)
	return stop(i + 1), ok
}

// nearestFirst orders the stops greedily, and gives the moves from each to the next.
func (e *errand) nearestFirst(ctx context.Context) (order []stop, legs []int32) {
	taken := make([]bool, len(e.roles))
	isLeft := func(s spot) bool { return e.roles[s] == model.Collectible && !taken[s] }
	order, legs = make([]stop, 1, len(e.spots)+1), make([]int32, 0, len(e.spots))
	var at stop
	for range e.collectibles() {
		s, moves, ok := e.nearest(ctx, e.spots[at], isLeft)
		if !ok {
			break
		}
		taken[s] = true
		at, _ = e.stopAt(s)
		order, legs = append(order, at), append(legs, int32(moves))
	}
	return append(order, e.exit()), append(legs, e.toExit[at])
}

// walk joins the stops by shortest ways. It leaves out those that it has taken in
// passing, so it never meets a passable exit after the game would have ended.
func (e *errand) walk(ctx context.Context, order []stop) []spot {
	path := []spot{e.spots[0]}
	taken := make([]bool, len(e.roles))
	for _, next := range order {
		if ctx.Err() != nil || next == e.exit() {
			break
		}
		if goal := e.spots[next]; !taken[goal] {
			known := len(path)
			path = e.walkOn(ctx, path, func(s spot) bool { return s == goal })
			for _, s := range path[known:] {
				taken[s] = true
			}
		}
	}
	return e.leave(ctx, path)
}

// leave continues a path to the nearest exit.
func (e *errand) leave(ctx context.Context, path []spot) []spot {
	return e.walkOn(ctx, path, func(s spot) bool { return e.roles[s] == model.Exit })
}

func (e *errand) walkOn(ctx context.Context, path []spot, wanted func(spot) bool) []spot {
	to, _, _ := e.nearest(ctx, path[len(path)-1], wanted)
	return e.extend(path, to)
}
