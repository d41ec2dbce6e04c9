package solve

import (
	"context"

	"cubber/model"
)

// Where one method of finding par gives way to the next.
const (
	maxExact      = 16          // collectibles whose every order is weighed
	maxTabled     = 1500        // stops with a full table of distances
	maxTableCells = 150_000_000 // cells flooded to fill a table
	maxImproved   = 250_000     // stops whose order is improved at all
)

// Par returns the shortest route that it can find. In a .ber that takes every
// collectible and then an exit; in a .cub it leads to Goal. A level that cannot be
// finished is no error: only the end of ctx is.
func Par(ctx context.Context, l *model.Level) (Route, error) {
	route := par(ctx, newGrid(l), l.Format)
	if err := ctx.Err(); err != nil {
		return Route{}, err // every stage gives up once ctx ends, and leaves nonsense
	}
	return route, nil
}

func par(ctx context.Context, g *grid, format model.Format) Route {
	start, ok := g.spawn()
	if !ok {
		return Route{Reason: "the level has no player"}
	}
	if format == model.Cub {
		goal, _ := g.goal(ctx)
		f := newFlood(g)
		goal, moves, _ := f.nearest(ctx, start, func(s spot) bool { return s == goal })
		return g.route(f.extend([]spot{start}, goal), moves)
	}
	e, obstacle := newErrand(ctx, g, start)
	if obstacle != "" {
		return Route{Reason: obstacle}
	}
	if e.onTree || e.collectibles() == 0 {
		path := e.walkTree(ctx)
		return g.route(path, len(path)-1)
	}
	order, bound := e.plan(ctx)
	return g.route(e.walk(ctx, order), bound)
}

func (g *grid) route(path []spot, bound int) Route {
	return Route{Solvable: true, Path: g.cells(path), Optimal: len(path)-1 == bound, LowerBound: bound}
}

// plan orders the stops as well as their number allows, and says how few moves any order needs.
func (e *errand) plan(ctx context.Context) (order []stop, bound int) {
	stops := len(e.spots)
	if e.collectibles() <= maxExact {
		return bestOrder(ctx, e.fullTable(ctx))
	}
	order, legs := e.nearestFirst(ctx)
	bound = e.matchParity(e.spanningBound(ctx))
	if stops > maxImproved || ctx.Err() != nil {
		return order, bound
	}
	if stops > maxTabled || stops > maxTableCells/e.floor {
		t := newTour(e.nearTable(ctx, order, legs), order)
		t.improve(ctx)
		return t.order, bound
	}
	t := newTour(e.fullTable(ctx), order)
	t.improve(ctx)
	bound = max(bound, e.matchParity(heldKarpBound(ctx, t.table, t.length)))
	t.shake(ctx, bound)
	return t.order, bound
}
