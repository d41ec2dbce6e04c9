package solve

import "context"

// walkTree returns the shortest route on a floor without loops. Every passage that leads
// to a collectible is walked twice, except those on the way to the last collectible.
// So the only thing to decide is which collectible comes last.
func (p *routeProblem) walkTree(ctx context.Context) []cellIndex {
	start := p.stopCells[0]
	last, saving := start, -len(p.roles)
	for index, moves := range p.from(ctx, start) {
		if at, ok := p.stopAt(index); ok && at > 0 && moves-int(p.toExit[at]) > saving {
			last, saving = index, moves-int(p.toExit[at])
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	trips := newSideTrips(p.grid)
	for _, index := range p.stopCells {
		for ; !trips.toVisit[index]; index = p.previous(index) {
			trips.toVisit[index] = true
		}
	}
	mainPath := p.extend([]cellIndex{start}, last)
	for _, index := range mainPath {
		trips.toVisit[index] = false
	}
	return p.walkToExit(ctx, trips.along(ctx, mainPath))
}
