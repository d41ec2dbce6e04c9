package solve

import (
	"context"
	"math"
)

const (
	fineness       = 1 << 12     // tolls are counted in this part of a move
	maxRounds      = 4000        // of changing the tolls
	maxComparisons = 150_000_000 // of distances, in all rounds
	slowdowns      = 40          // how often the pace of change may drop in that many rounds
)

// heldKarpBound returns a number of moves that no route can beat, given the length
// of a good one. A route is a tree over the collectibles plus a leg to the spawn
// and one to the exit, so the cheapest such thing is a bound. A toll at a
// collectible costs every route the same, so tolls may be set to drive the
// cheapest tree towards the shape of a route, which raises the bound.
func heldKarpBound(ctx context.Context, t table, known int) int {
	stops := len(t.all)
	rounds := min(maxRounds, maxComparisons/(stops*stops/2))
	tolls, legs, drift := make([]int64, stops), make([]int64, stops), make([]int64, stops)
	goal, best, pace, stale := int64(known)*fineness, int64(0), int64(2*fineness), 0
	for range rounds {
		cost := cheapestOneTree(t, tolls, legs)
		if stale++; cost > best {
			best, stale = cost, 0
		} else if stale > rounds/slowdowns {
			pace, stale = pace*2/3, 0
		}
		var spread int64
		for s := 1; s < stops-1; s++ {
			spread += (legs[s] - 2) * (legs[s] - 2)
			drift[s] = (3*(legs[s]-2)*fineness + 7*drift[s]) / 10 // damps the swing between two trees
		}
		if spread == 0 || best > goal-fineness || ctx.Err() != nil {
			break
		}
		step := (goal - best) * pace / fineness / spread
		for s := range tolls {
			tolls[s] += step * drift[s] / fineness
		}
	}
	return int((best + fineness - 1) / fineness)
}

// cheapestOneTree runs Prim's algorithm. It counts the legs at each stop, and returns
// their cost less the tolls that every route pays.
func cheapestOneTree(t table, tolls, legs []int64) (cost int64) {
	type offer struct {
		from, to stop
		cost     int64
	}
	clear(legs)
	exit := stop(len(t.all) - 1)
	take := func(o offer) {
		cost += o.cost
		legs[o.from]++
		legs[o.to]++
	}
	// cheapest lets a stop bid for all that are waiting, and returns the place of the best offer.
	cheapest := func(from stop, waiting []offer) (place int) {
		row, toll, least := t.all[from], tolls[from], int64(math.MaxInt64)
		for i := range waiting {
			o := &waiting[i]
			if bid := int64(row[o.to])*fineness + toll + tolls[o.to]; bid < o.cost {
				o.from, o.cost = from, bid
			}
			if o.cost < least {
				place, least = i, o.cost
			}
		}
		return place
	}
	waiting := make([]offer, exit-1)
	withdrawOffers := func() {
		for i := range waiting {
			waiting[i] = offer{to: stop(i + 1), cost: math.MaxInt64}
		}
	}
	for _, end := range [...]stop{0, exit} {
		withdrawOffers()
		take(waiting[cheapest(end, waiting)])
	}
	withdrawOffers()
	for newest, waiting := stop(1), waiting[1:]; len(waiting) > 0; waiting = waiting[1:] {
		i := cheapest(newest, waiting)
		take(waiting[i])
		newest, waiting[i] = waiting[i].to, waiting[0]
	}
	for _, toll := range tolls {
		cost -= 2 * toll
	}
	return cost
}
