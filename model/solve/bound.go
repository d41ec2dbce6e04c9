package solve

import (
	"context"
	"slices"

	"cubber/model/internal/unionfind"
)

// spanningBound returns a number of moves that no route can beat: the shortest tree over
// the start and the collectibles, plus the shortest way to an exit. It needs only one flood,
// which starts from all stops at once, and joins two stops where their areas meet.
func (p *routeProblem) spanningBound(ctx context.Context) int {
	bound := int(slices.Min(p.toExit[1:]))
	groups := make(unionfind.Sets, len(p.stopCells))
	// For each cell, this holds the nearest stop counted from 1, negated if the distance is odd.
	nearest := make([]stop, len(p.roles))
	var ties [][2]int // stops whose areas met at equal distances, which takes one more move, so they are joined last
	distance := 0
	join := func(a, b, moves int) {
		if wereApart := groups.Join(a, b); wereApart {
			bound += moves
		}
	}
	joinTies := func() {
		for _, pair := range ties {
			join(pair[0], pair[1], 2*distance+1)
		}
		ties = ties[:0]
	}
	for index, moves := range p.from(ctx, p.stopCells...) {
		if moves > distance {
			joinTies()
			distance = moves
		}
		if p.access(index) != crossable {
			continue
		}
		owner := -nearest[p.previous(index)]
		if moves == 0 {
			at, _ := p.stopAt(index)
			owner = at + 1
		}
		nearest[index] = owner
		for _, step := range p.steps {
			other := nearest[index+step]
			switch a, b := int(max(owner, -owner))-1, int(max(other, -other))-1; {
			case other == 0 || a == b:
			case moves == 0: // nothing is shorter, so there is no need to wait
				join(a, b, 1)
			case (owner < 0) == (other < 0):
				ties = append(ties, [2]int{a, b})
			default:
				join(a, b, 2*distance)
			}
		}
	}
	joinTies()
	return bound
}

// matchParity raises a bound to a length that a route can have. Each move changes
// colour on a chessboard, so all routes to one exit are odd, or all are even.
func (p *routeProblem) matchParity(bound int) int {
	if len(p.exits) == 0 {
		return bound
	}
	start := p.cell(p.stopCells[0])
	for _, index := range p.exits {
		if exit := p.cell(index); (start.X+start.Y+exit.X+exit.Y+bound)%2 == 0 {
			return bound
		}
	}
	return bound + 1
}
