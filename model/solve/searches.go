package solve

import (
	"context"

	"cubber/model"
)

func breadthFirst(ctx context.Context, g *grid, from, to spot) (explored, path []spot, outcome Outcome) {
	f := newFlood(g)
	for s := range f.from(ctx, from) {
		if s == from || g.admits(s, to) {
			explored = append(explored, s)
		}
		if s == to {
			return explored, f.extend([]spot{from}, to), Found
		}
	}
	return explored, nil, NoWay
}

// depthFirst puts nothing off: it always goes on from the newest cell.
func depthFirst(ctx context.Context, g *grid, from, to spot) (explored, path []spot, outcome Outcome) {
	return bestFirst(ctx, g, from, to, func(spot, model.Direction) bool { return false })
}

// dijkstra ranks by the moves made, which every step raises.
func dijkstra(ctx context.Context, g *grid, from, to spot) (explored, path []spot, outcome Outcome) {
	return bestFirst(ctx, g, from, to, func(spot, model.Direction) bool { return true })
}

// aStar ranks by the moves made plus the Manhattan distance left, which only a step away from the goal raises.
func aStar(ctx context.Context, g *grid, from, to spot) (explored, path []spot, outcome Outcome) {
	goal := g.cell(to)
	return bestFirst(ctx, g, from, to, func(s spot, d model.Direction) bool {
		c := g.cell(s)
		dx, dy := d.Delta()
		return dx*(goal.X-c.X)+dy*(goal.Y-c.Y) <= 0
	})
}

// bestFirst explores the cell of the lowest rank, and of those the newest. A step
// either keeps the rank or raises it by a fixed amount, so two stacks do the work
// of a priority queue in constant time.
func bestFirst(ctx context.Context, g *grid, from, to spot, raisesRank func(spot, model.Direction) bool) (explored, path []spot, outcome Outcome) {
	type arrival struct {
		at  spot
		how mark
	}
	t := newTracks(g)
	now, later := []arrival{{from, origin}}, []arrival(nil)
	for len(now)+len(later) > 0 {
		if len(now) == 0 {
			now, later = later, now
		}
		next := now[len(now)-1]
		if now = now[:len(now)-1]; t.seen(next.at) {
			continue
		}
		t.marks[next.at] = next.how
		if explored = append(explored, next.at); next.at == to {
			return explored, t.extend([]spot{from}, to), Found
		}
		if len(explored)%heedEvery == 0 && ctx.Err() != nil {
			break
		}
		for _, d := range model.Directions() {
			switch s := next.at + g.steps[d]; {
			case t.seen(s) || !g.admits(s, to):
			case raisesRank(next.at, d):
				later = append(later, arrival{s, steppedTo(d)})
			default:
				now = append(now, arrival{s, steppedTo(d)})
			}
		}
	}
	return explored, nil, NoWay
}
