package solve

import (
	"context"
	"fmt"
	"slices"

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
	return unlessCancelled(ctx, par(ctx, newGrid(l), l.Format))
}

// unlessCancelled drops the route if ctx has ended, because every stage then stops halfway.
func unlessCancelled(ctx context.Context, route Route) (Route, error) {
	if err := ctx.Err(); err != nil {
		return Route{}, err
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
	if obstacle := g.obstacle(ctx, start); obstacle != "" {
		return Route{Reason: obstacle}
	}
	core, trips := g.fillDeadEnds(ctx)
	trunk, bound := newErrand(ctx, core, start).solve(ctx)
	path := trips.along(ctx, trunk)
	return g.route(path, bound+len(path)-len(trunk))
}

// obstacle says what keeps a so_long level from being won, if anything does.
func (g *grid) obstacle(ctx context.Context, start spot) string {
	exits := g.find(model.Exit)
	if len(exits) == 0 {
		return "the level has no exit"
	}
	f := newFlood(g)
	for range f.from(ctx, start) {
	}
	for s, role := range g.roles {
		if role == model.Collectible && !f.seen(spot(s)) {
			return fmt.Sprintf("the collectible in cell %v cannot be reached", g.cell(spot(s)))
		}
	}
	if !slices.ContainsFunc(exits, f.seen) {
		return "the exit cannot be reached"
	}
	return ""
}

func (g *grid) route(path []spot, bound int) Route {
	return Route{Solvable: true, Path: g.cells(path), Optimal: len(path)-1 == bound, LowerBound: bound}
}

// solve returns a route, and how few moves any route needs.
func (e *errand) solve(ctx context.Context) (path []spot, bound int) {
	if e.onTree || e.collectibles() == 0 {
		path = e.walkTree(ctx)
		return path, len(path) - 1
	}
	order, bound := e.plan(ctx)
	return e.walk(ctx, order), bound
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
	if stops > maxTabled || e.floor > maxTableCells/stops {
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
