package solve

import (
	"context"
	"slices"
)

// spanningBound returns a number of moves that no route can beat, at the cost of one
// flood: the shortest tree over the spawn and the collectibles, plus the shortest
// way out. The flood starts from all of them, and joins two where their waters meet.
func (e *errand) spanningBound(ctx context.Context) int {
	bound := int(slices.Min(e.toExit[1:]))
	groups := newGroups(len(e.spots))
	// A claim is the nearest stop, counted from 1, and negative at an odd distance.
	claims := make([]stop, len(e.roles))
	var level [][2]stop // met at equal distances, which is a move longer than the other meetings of that wave
	wave := 0
	joinLevel := func() {
		for _, pair := range level {
			if groups.join(pair[0], pair[1]) {
				bound += 2*wave + 1
			}
		}
		level = level[:0]
	}
	for s, moves := range e.from(ctx, e.spots...) {
		if moves > wave {
			joinLevel()
			wave = moves
		}
		if e.access(s) != crossable {
			continue
		}
		claim := -claims[e.previous(s)]
		if moves == 0 {
			at, _ := e.stopAt(s)
			claim = at + 1
		}
		claims[s] = claim
		for _, step := range e.steps {
			other := claims[s+step]
			switch a, b := max(claim, -claim)-1, max(other, -other)-1; {
			case other == 0 || a == b:
			case moves == 0: // nothing is shorter, so there is no need to wait
				if groups.join(a, b) {
					bound++
				}
			case (claim < 0) == (other < 0):
				level = append(level, [2]stop{a, b})
			case groups.join(a, b):
				bound += 2 * wave
			}
		}
	}
	joinLevel()
	return bound
}

// matchParity raises a bound to a length that a route can have. Each move changes
// colour on a chessboard, so all routes to one exit are odd, or all are even.
func (e *errand) matchParity(bound int) int {
	start := e.cell(e.spots[0])
	for _, s := range e.exits {
		if exit := e.cell(s); (start.X+start.Y+exit.X+exit.Y+bound)%2 == 0 {
			return bound
		}
	}
	return bound + 1
}

// groups is a union-find forest: each stop names another of its group, or itself.
type groups []stop

func newGroups(stops int) groups {
	g := make(groups, stops)
	for s := range g {
		g[s] = stop(s)
	}
	return g
}

// join reports whether the two were apart.
func (g groups) join(a, b stop) bool {
	a, b = g.root(a), g.root(b)
	g[max(a, b)] = min(a, b)
	return a != b
}

func (g groups) root(s stop) stop {
	for ; g[s] != s; s = g[s] {
		g[s] = g[g[s]]
	}
	return s
}
