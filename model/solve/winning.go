package solve

import (
	"context"
	"fmt"
	"slices"

	"cubber/model"
)

// Winning is like Par, except in a .cub with pickups, which is won by taking them all.
// There the route goes to the nearest pickup each time, and need not be the shortest.
func Winning(ctx context.Context, l *model.Level) (Route, error) {
	g := newGrid(l)
	if start, ok := g.spawn(); ok && l.Format == model.Cub && slices.Contains(g.roles, model.Pickup) {
		return unlessCancelled(ctx, g.takePickups(ctx, start))
	}
	return unlessCancelled(ctx, par(ctx, g, l.Format))
}

// takePickups removes the pickups from the grid as it goes.
func (g *grid) takePickups(ctx context.Context, start cellIndex) Route {
	pickups := len(g.find(model.Pickup))
	f, path := newFlood(g), []cellIndex{start}
	for range pickups {
		next, _, found := f.nearest(ctx, path[len(path)-1], func(index cellIndex) bool { return g.roles[index] == model.Pickup })
		if !found {
			return Route{Reason: fmt.Sprintf("the pickup in cell %v cannot be reached", g.cell(g.find(model.Pickup)[0]))}
		}
		path, g.roles[next] = f.extend(path, next), model.Floor
	}
	return g.route(path, pickups)
}
