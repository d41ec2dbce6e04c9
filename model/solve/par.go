package solve

import (
	"context"
	"fmt"
	"slices"

	"cubber/internal/aim"
	"cubber/model"
)

// These limits choose the method of finding a route.
const (
	maxExact      = 16          // collectibles for which every order is compared
	maxTabled     = 1500        // stops with a full table of distances
	maxTableCells = 150_000_000 // cells flooded to fill a table
	maxImproved   = 250_000     // stops whose order is improved at all
)

// Par returns the shortest route that it can find to every collectible and then an exit. In a .cub
// without an exit, the route takes every pickup or, with none, goes to the farthest cell. It leads
// through what the player can break, and counts only moves. A level that cannot be finished gives a
// Route with a Reason. The only error is that of a cancelled ctx.
func Par(ctx context.Context, l *model.Level) (Route, error) {
	return unlessCancelled(ctx, par(ctx, newGrid(l), aim.Of(l)))
}

// Winning is Par.
func Winning(ctx context.Context, l *model.Level) (Route, error) { return Par(ctx, l) }

// unlessCancelled drops the route if ctx has ended, because every stage then stops halfway.
func unlessCancelled(ctx context.Context, route Route) (Route, error) {
	if err := ctx.Err(); err != nil {
		return Route{}, err
	}
	return route, nil
}

func par(ctx context.Context, g *grid, toWin aim.Aim) Route {
	start, ok := g.spawn()
	if !ok {
		return Route{Reason: "the level has no player"}
	}
	switch toWin {
	case aim.TakePickups:
		return g.takePickups(ctx, start)
	case aim.Explore:
		goal, _ := g.goal(ctx)
		f := newFlood(g)
		goal, moves, _ := f.nearest(ctx, start, func(index cellIndex) bool { return index == goal })
		return g.route(f.extend([]cellIndex{start}, goal), moves)
	}
	if whyImpossible := g.whyImpossible(ctx, start); whyImpossible != "" {
		return Route{Reason: whyImpossible}
	}
	core, trips := g.fillDeadEnds(ctx)
	mainPath, bound := newRouteProblem(ctx, core, start).solve(ctx)
	path := trips.along(ctx, mainPath)
	return g.route(path, bound+len(path)-len(mainPath))
}

// takePickups returns a route that ends at the last pickup. Dead ends stay, because it may end in one.
func (g *grid) takePickups(ctx context.Context, start cellIndex) Route {
	for _, index := range g.find(model.Pickup) {
		g.roles[index] = model.Collectible
	}
	if missed, found := g.missedCollectible(g.floodFrom(ctx, start)); found {
		return Route{Reason: fmt.Sprintf("the pickup in cell %v cannot be reached", missed)}
	}
	return g.route(newRouteProblem(ctx, g, start).solve(ctx))
}

func (g *grid) floodFrom(ctx context.Context, start cellIndex) *flood {
	f := newFlood(g)
	for range f.from(ctx, start) {
	}
	return f
}

func (g *grid) missedCollectible(f *flood) (model.Cell, bool) {
	for s, role := range g.roles {
		if role == model.Collectible && !f.seen(cellIndex(s)) {
			return g.cell(cellIndex(s)), true
		}
	}
	return model.Cell{}, false
}

// whyImpossible says what keeps the player from winning by the exit, if anything does.
func (g *grid) whyImpossible(ctx context.Context, start cellIndex) string {
	exits := g.find(model.Exit)
	if len(exits) == 0 {
		return "the level has no exit"
	}
	f := g.floodFrom(ctx, start)
	if missed, found := g.missedCollectible(f); found {
		return fmt.Sprintf("the collectible in cell %v cannot be reached", missed)
	}
	if !slices.ContainsFunc(exits, f.seen) {
		return "the exit cannot be reached"
	}
	return ""
}

func (g *grid) route(path []cellIndex, bound int) Route {
	return Route{Solvable: true, Path: g.cells(path), Optimal: len(path)-1 == bound, LowerBound: bound}
}

// solve returns a route, and how few moves any route needs.
func (p *routeProblem) solve(ctx context.Context) (path []cellIndex, bound int) {
	if p.isTree || p.collectibles() == 0 {
		path = p.walkTree(ctx)
		return path, len(path) - 1
	}
	order, bound := p.plan(ctx)
	return p.walk(ctx, order), bound
}

// plan orders the stops as well as their number allows, and says how few moves any order needs.
func (p *routeProblem) plan(ctx context.Context) (order []stop, bound int) {
	stops := len(p.stopCells)
	if p.collectibles() <= maxExact {
		return bestOrder(ctx, p.fullTable(ctx))
	}
	order, legs := p.nearestFirst(ctx)
	bound = p.matchParity(p.spanningBound(ctx))
	if stops > maxImproved || ctx.Err() != nil {
		return order, bound
	}
	if stops > maxTabled || p.floorCells > maxTableCells/stops {
		t := newTour(p.nearTable(ctx, order, legs), order)
		t.improve(ctx)
		return t.order, bound
	}
	t := newTour(p.fullTable(ctx), order)
	t.improve(ctx)
	bound = max(bound, p.matchParity(heldKarpBound(ctx, t.distanceTable, t.length)))
	t.perturb(ctx, bound)
	return t.order, bound
}
