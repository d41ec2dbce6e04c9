package solve

import "context"

// duty is what is left to do in a cell of a tree.
type duty uint8

const (
	noDuty    duty = iota
	sideTrip       // a collectible lies this way: go there and come back
	finalTrip      // the last collectible lies this way: go there when all else is done
)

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
	duties := make([]duty, len(e.roles))
	assign := func(d duty, s spot) {
		for ; s != start && duties[s] == noDuty; s = e.previous(s) {
			duties[s] = d
		}
	}
	assign(finalTrip, last)
	for _, s := range e.spots {
		assign(sideTrip, s)
	}

	path := []spot{start}
	for at := start; len(path)%heedEvery != 0 || ctx.Err() == nil; path = append(path, at) {
		next, found := e.previous(at), noDuty
		for _, step := range e.steps {
			if d := duties[at+step]; d != noDuty && found != sideTrip {
				next, found = at+step, d
			}
		}
		if found == noDuty && at == last {
			break
		}
		at, duties[next] = next, noDuty
	}
	return e.leave(ctx, path)
}
