package solve

import (
	"context"

	"cubber/model"
)

// Winning is Par, but for a .cub that is won by taking all its pickups. There the
// route goes to the nearest one each time, and is not meant to be the shortest.
func Winning(ctx context.Context, l *model.Level) (Route, error) {
	if l.Format == model.Cub {
		if route, ok := newGrid(l).gather(ctx); ok {
			return route, nil
		}
	}
	return Par(ctx, l)
}

// gather takes the pickups off the grid as it goes. It fails if there are none, or one cannot be reached.
func (g *grid) gather(ctx context.Context) (Route, bool) {
	start, ok := g.spawn()
	pickups := len(g.find(model.Pickup))
	if !ok || pickups == 0 {
		return Route{}, false
	}
	f, path := newFlood(g), []spot{start}
	for range pickups {
		next, _, found := f.nearest(ctx, path[len(path)-1], func(s spot) bool { return g.roles[s] == model.Pickup })
		if !found {
			return Route{}, false
		}
		path, g.roles[next] = f.extend(path, next), model.Floor
	}
	return g.route(path, pickups), true
}
