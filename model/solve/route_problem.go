package solve

import (
	"context"
	"slices"

	"cubber/model"
)

// stop numbers a place that a route must visit: 0 is the start, then come the
// collectibles in reading order, and last whichever exit is nearest.
type stop int32

// routeProblem is a level that can be won, as a list of stops to put in order.
// Without exits, the route ends at its last stop, as if an exit were no moves away from each.
type routeProblem struct {
	*flood
	stopCells  []cellIndex // by stop, without the exit
	toExit     []int32     // moves, by stop
	exits      []cellIndex
	floorCells int  // cells that can be crossed
	isTree     bool // there is only one way between any two of them
}

func newRouteProblem(ctx context.Context, g *grid, start cellIndex) *routeProblem {
	p := &routeProblem{flood: newFlood(g), stopCells: slices.Insert(g.find(model.Collectible), 0, start), exits: g.find(model.Exit)}
	passages := 0
	for index := range p.from(ctx, start) {
		if g.access(index) != crossable {
			continue
		}
		p.floorCells++
		for _, d := range [...]model.Direction{model.East, model.South} {
			if g.access(index+g.steps[d]) == crossable {
				passages++
			}
		}
	}
	p.isTree = passages == p.floorCells-1
	p.toExit = make([]int32, len(p.stopCells))
	for index, moves := range p.from(ctx, p.exits...) {
		if at, ok := p.stopAt(index); ok {
			p.toExit[at] = int32(moves)
		}
	}
	return p
}

func (p *routeProblem) collectibles() int { return len(p.stopCells) - 1 }
func (p *routeProblem) exit() stop        { return stop(len(p.stopCells)) }

func (p *routeProblem) stopAt(index cellIndex) (stop, bool) {
	if p.roles[index] != model.Collectible {
		return 0, index == p.stopCells[0]
	}
	i, ok := slices.BinarySearch(p.stopCells[1:], index)
	return stop(i + 1), ok
}

// nearestFirst orders the stops greedily, and gives the moves from each to the next.
func (p *routeProblem) nearestFirst(ctx context.Context) (order []stop, legs []int32) {
	taken := make([]bool, len(p.roles))
	isLeft := func(index cellIndex) bool { return p.roles[index] == model.Collectible && !taken[index] }
	order, legs = make([]stop, 1, len(p.stopCells)+1), make([]int32, 0, len(p.stopCells))
	var at stop
	for range p.collectibles() {
		index, moves, ok := p.nearest(ctx, p.stopCells[at], isLeft)
		if !ok {
			break
		}
		taken[index] = true
		at, _ = p.stopAt(index)
		order, legs = append(order, at), append(legs, int32(moves))
	}
	return append(order, p.exit()), append(legs, p.toExit[at])
}

// walk joins the stops by shortest ways. It skips those that it has already passed,
// so that the route never goes on after the last collectible, and never wins early.
func (p *routeProblem) walk(ctx context.Context, order []stop) []cellIndex {
	path := []cellIndex{p.stopCells[0]}
	taken := make([]bool, len(p.roles))
	for _, next := range order {
		if ctx.Err() != nil || next == p.exit() {
			break
		}
		if goal := p.stopCells[next]; !taken[goal] {
			known := len(path)
			path = p.walkOn(ctx, path, func(index cellIndex) bool { return index == goal })
			for _, index := range path[known:] {
				taken[index] = true
			}
		}
	}
	return p.walkToExit(ctx, path)
}

// walkToExit continues a path to the nearest exit.
func (p *routeProblem) walkToExit(ctx context.Context, path []cellIndex) []cellIndex {
	return p.walkOn(ctx, path, func(index cellIndex) bool { return p.roles[index] == model.Exit || len(p.exits) == 0 })
}

func (p *routeProblem) walkOn(ctx context.Context, path []cellIndex, wanted func(cellIndex) bool) []cellIndex {
	to, _, _ := p.nearest(ctx, path[len(path)-1], wanted)
	return p.extend(path, to)
}
