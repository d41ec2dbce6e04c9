package solve

import (
	"context"
	"slices"

	"cubber/model"
)

// sideTrips are branches without loops that a route must walk into and out of again.
type sideTrips struct {
	steps   [4]cellIndex
	toVisit []bool // by cell
}

func newSideTrips(g *grid) sideTrips { return sideTrips{g.steps, make([]bool, len(g.roles))} }

// fillDeadEnds returns the grid with its dead ends walled up, and a collectible at the
// entrance of each that held any. There is only one way to clear a dead end, so the best
// route through what is left, with the side trips put back, is the best of all.
func (g *grid) fillDeadEnds(ctx context.Context) (*grid, sideTrips) {
	core, trips := *g, newSideTrips(g)
	core.roles = slices.Clone(g.roles)
	for i := range core.roles {
		if i%cancelCheckEvery == 0 && ctx.Err() != nil {
			break
		}
		index := cellIndex(i)
		for entrance, ok := core.onlyWayOut(index); ok; entrance, ok = core.onlyWayOut(index) {
			trips.toVisit[index] = core.roles[index] == model.Collectible
			if trips.toVisit[index] && core.roles[entrance] != model.Spawn {
				core.roles[entrance] = model.Collectible
			}
			core.roles[index], index = model.Wall, entrance
		}
	}
	return &core, trips
}

// onlyWayOut returns the one neighbour of a dead end in which no route starts or ends.
func (g *grid) onlyWayOut(index cellIndex) (entrance cellIndex, ok bool) {
	if g.access(index) != crossable || g.roles[index] == model.Spawn || g.roles[index] == model.Exit {
		return 0, false
	}
	for _, step := range g.steps {
		if g.access(index+step) == blocked {
			continue
		}
		if ok || g.roles[index+step] == model.Exit {
			return 0, false
		}
		entrance, ok = index+step, true
	}
	return entrance, ok
}

// along returns a path that makes each side trip when it first passes its entrance.
func (t sideTrips) along(ctx context.Context, mainPath []cellIndex) []cellIndex {
	path := make([]cellIndex, 0, len(mainPath))
	var wayBack []cellIndex
	for _, index := range mainPath {
		wayBack = append(wayBack, index)
		for len(wayBack) > 0 {
			at := wayBack[len(wayBack)-1]
			path = append(path, at)
			if len(path)%cancelCheckEvery == 0 && ctx.Err() != nil {
				return path
			}
			if d := slices.IndexFunc(t.steps[:], func(step cellIndex) bool { return t.toVisit[at+step] }); d >= 0 {
				t.toVisit[at+t.steps[d]] = false
				wayBack = append(wayBack, at+t.steps[d])
			} else {
				wayBack = wayBack[:len(wayBack)-1]
			}
		}
	}
	return path
}
