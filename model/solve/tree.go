package solve

import "context"

// walkTree returns the shortest route on a floor without loops. Every passage that
// leads to a collectible is walked twice, but those to the last one only once, so
// the choice of that one is all there is to decide.
func (e *errand) walkTree(ctx context.Context) []spot {
	start := e.spots[0]
	last, saving := start, -len(e.roles)
	for s, moves := range e.from(ctx, start) {
		if at, ok := e.stopAt(s); ok && at > 0 && moves-int(e.toExit[at]) > saving {
			last, saving = s, moves-int(e.toExit[at])
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	trips := newSideTrips(e.grid)
	for _, s := range e.spots {
		for ; !trips.due[s]; s = e.previous(s) {
			trips.due[s] = true
		}
	}
	trunk := e.extend([]spot{start}, last)
	for _, s := range trunk {
		trips.due[s] = false
	}
	return e.leave(ctx, trips.along(ctx, trunk))
}
