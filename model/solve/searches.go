package solve

import (
	"context"

	"cubber/model"
)

func breadthFirst(ctx context.Context, g *grid, from, to cellIndex) (explored, path []cellIndex, outcome Outcome) {
	f := newFlood(g)
	for index := range f.from(ctx, from) {
		if index == from || g.canUse(index, to) {
			explored = append(explored, index)
		}
		if index == to {
			return explored, f.extend([]cellIndex{from}, to), Found
		}
	}
	return explored, nil, NoWay
}

// depthFirst gives all cells one rank, so it always goes on from the newest.
func depthFirst(ctx context.Context, g *grid, from, to cellIndex) (explored, path []cellIndex, outcome Outcome) {
	return bestFirst(ctx, g, from, to, func(cellIndex, model.Direction) bool { return false })
}

// dijkstra ranks by the moves made, which every step raises.
func dijkstra(ctx context.Context, g *grid, from, to cellIndex) (explored, path []cellIndex, outcome Outcome) {
	return bestFirst(ctx, g, from, to, func(cellIndex, model.Direction) bool { return true })
}

// aStar ranks by the moves made plus the Manhattan distance left, which only a step away from the goal raises.
func aStar(ctx context.Context, g *grid, from, to cellIndex) (explored, path []cellIndex, outcome Outcome) {
	goal := g.cell(to)
	return bestFirst(ctx, g, from, to, func(index cellIndex, d model.Direction) bool {
		c := g.cell(index)
		dx, dy := d.Delta()
		return dx*(goal.X-c.X)+dy*(goal.Y-c.Y) <= 0
	})
}

// bestFirst explores the cell of the lowest rank, and of those the newest. A step
// either keeps the rank or raises it by a fixed amount, so two stacks do the work
// of a priority queue in constant time.
func bestFirst(ctx context.Context, g *grid, from, to cellIndex, raisesRank func(cellIndex, model.Direction) bool) (explored, path []cellIndex, outcome Outcome) {
	type arrival struct {
		at  cellIndex
		how mark
	}
	t := newVisited(g)
	now, later := []arrival{{from, origin}}, []arrival(nil)
	for len(now)+len(later) > 0 {
		if len(now) == 0 {
			now, later = later, now
		}
		next := now[len(now)-1]
		now = now[:len(now)-1]
		if t.seen(next.at) {
			continue
		}
		t.marks[next.at] = next.how
		explored = append(explored, next.at)
		if next.at == to {
			return explored, t.extend([]cellIndex{from}, to), Found
		}
		if len(explored)%cancelCheckEvery == 0 && ctx.Err() != nil {
			break
		}
		for _, d := range model.Directions() {
			switch index := next.at + g.steps[d]; {
			case t.seen(index) || !g.canUse(index, to):
			case raisesRank(next.at, d):
				later = append(later, arrival{index, steppedTo(d)})
			default:
				now = append(now, arrival{index, steppedTo(d)})
			}
		}
	}
	return explored, nil, NoWay
}
