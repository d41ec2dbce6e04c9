package solve

import (
	"context"
	"math"
)

const (
	penaltyScale   = 1 << 12     // penalties are integers, in this many parts of a move
	maxRounds      = 4000        // of changing the penalties
	maxComparisons = 150_000_000 // of distances, in all rounds
	slowdowns      = 40          // how often the step size may shrink in that many rounds
)

// heldKarpBound returns a number of moves that no route can beat, given the length of a
// good one. A route is a tree over the collectibles plus an edge to the start and one to
// the exit, so the cheapest such "one-tree" is a bound. A penalty on a collectible adds
// the same to every route. So penalties can be chosen to push the cheapest one-tree
// towards the shape of a route, which raises the bound.
func heldKarpBound(ctx context.Context, t distanceTable, known int) int {
	stops := len(t.all)
	rounds := min(maxRounds, maxComparisons/(stops*stops/2))
	penalties, degrees, gradient := make([]int64, stops), make([]int64, stops), make([]int64, stops)
	goal, best, stepSize, stale := int64(known)*penaltyScale, int64(0), int64(2*penaltyScale), 0
	for range rounds {
		cost := cheapestOneTree(t, penalties, degrees)
		stale++
		if cost > best {
			best, stale = cost, 0
		} else if stale > rounds/slowdowns {
			stepSize, stale = stepSize*2/3, 0
		}
		var spread int64
		for s := 1; s < stops-1; s++ {
			spread += (degrees[s] - 2) * (degrees[s] - 2)
			gradient[s] = (3*(degrees[s]-2)*penaltyScale + 7*gradient[s]) / 10 // damps the swing between two trees
		}
		if spread == 0 || best > goal-penaltyScale || ctx.Err() != nil {
			break
		}
		step := (goal - best) * stepSize / penaltyScale / spread
		for s := range penalties {
			penalties[s] += step * gradient[s] / penaltyScale
		}
	}
	return int((best + penaltyScale - 1) / penaltyScale)
}

// cheapestOneTree runs Prim's algorithm. It counts the edges at each stop into degrees,
// and returns their cost less the penalties that every route pays.
func cheapestOneTree(t distanceTable, penalties, degrees []int64) (cost int64) {
	type edge struct {
		from, to stop
		cost     int64
	}
	clear(degrees)
	exit := stop(len(t.all) - 1)
	take := func(e edge) {
		cost += e.cost
		degrees[e.from]++
		degrees[e.to]++
	}
	// cheapest lowers each waiting edge that is cheaper from this stop, and returns the place of the cheapest.
	cheapest := func(from stop, waiting []edge) (place int) {
		row, penalty, least := t.all[from], penalties[from], int64(math.MaxInt64)
		for i := range waiting {
			e := &waiting[i]
			if offered := int64(row[e.to])*penaltyScale + penalty + penalties[e.to]; offered < e.cost {
				e.from, e.cost = from, offered
			}
			if e.cost < least {
				place, least = i, e.cost
			}
		}
		return place
	}
	waiting := make([]edge, exit-1)
	resetEdges := func() {
		for i := range waiting {
			waiting[i] = edge{to: stop(i + 1), cost: math.MaxInt64}
		}
	}
	for _, end := range [...]stop{0, exit} {
		resetEdges()
		take(waiting[cheapest(end, waiting)])
	}
	resetEdges()
	for newest, waiting := stop(1), waiting[1:]; len(waiting) > 0; waiting = waiting[1:] {
		i := cheapest(newest, waiting)
		take(waiting[i])
		newest, waiting[i] = waiting[i].to, waiting[0]
	}
	for _, penalty := range penalties {
		cost -= 2 * penalty
	}
	return cost
}
