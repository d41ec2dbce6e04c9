package solve

import (
	"context"
	"slices"

	"cubber/model"
)

// sideTrips are branches without loops that a route must walk into and out of again.
type sideTrips struct {
	steps [4]spot
	due   []bool // by spot
}

func newSideTrips(g *grid) sideTrips { return sideTrips{g.steps, make([]bool, len(g.roles))} }

// fillDeadEnds returns the grid with its dead ends walled up, and a collectible at the
// mouth of each that held any. There is only one way to clear a dead end, so the best
// route through what is left, with the side trips put back, is the best of all.
func (g *grid) fillDeadEnds(ctx context.Context) (*grid, sideTrips) {
	core, trips := *g, newSideTrips(g)
	core.roles = slices.Clone(g.roles)
	for i := range core.roles {
		if i%heedEvery == 0 && ctx.Err() != nil {
			break
		}
		s := spot(i)
		for mouth, ok := core.onlyWayOut(s); ok; mouth, ok = core.onlyWayOut(s) {
			if trips.due[s] = core.roles[s] == model.Collectible; trips.due[s] && core.roles[mouth] != model.Spawn {
				core.roles[mouth] = model.Collectible
			}
			core.roles[s], s = model.Wall, mouth
		}
	}
	return &core, trips
}

// onlyWayOut returns the one neighbour of a dead end in which no route starts or ends.
func (g *grid) onlyWayOut(s spot) (mouth spot, ok bool) {
	if g.access(s) != crossable || g.roles[s] == model.Spawn || g.roles[s] == model.Exit {
		return 0, false
	}
	for _, step := range g.steps {
		if g.access(s+step) == blocked {
			continue
		}
		if ok || g.roles[s+step] == model.Exit {
			return 0, false
		}
		mouth, ok = s+step, true
	}
	return mouth, ok
}

// along returns a path that makes each side trip when it first passes its mouth.
func (t sideTrips) along(ctx context.Context, trunk []spot) []spot {
	path := make([]spot, 0, len(trunk))
	var wayBack []spot
	for _, s := range trunk {
		for wayBack = append(wayBack, s); len(wayBack) > 0; {
			at := wayBack[len(wayBack)-1]
			if path = append(path, at); len(path)%heedEvery == 0 && ctx.Err() != nil {
				return path
			}
			if d := slices.IndexFunc(t.steps[:], func(step spot) bool { return t.due[at+step] }); d >= 0 {
				t.due[at+t.steps[d]] = false
				wayBack = append(wayBack, at+t.steps[d])
			} else {
				wayBack = wayBack[:len(wayBack)-1]
			}
		}
	}
	return path
}
