package solve

import (
	"context"
	"math/rand/v2"
	"slices"
)

// These limit the effort that goes into one tour.
const (
	maxWork              = 400_000_000 // in units of one stop moved
	comparisonWork       = 16          // what it costs to evaluate one change
	perturbationsPerStop = 40
	perturbSpan          = 30 // stops in a stretch that a perturbation moves
)

// tour is an order of the stops, from the start to the exit, that can be shortened.
// Leg i joins the stops at places i and i+1.
type tour struct {
	distanceTable
	order  []stop
	place  []int32 // in the order, by stop
	length int

	pending   []stop // whose legs have changed since they were looked at
	isPending []bool
	reversals [][2]int // since the last perturbation
	work      int
}

func newTour(distances distanceTable, order []stop) *tour {
	t := &tour{distanceTable: distances, order: order, place: make([]int32, len(order)), isPending: make([]bool, len(order))}
	for i, s := range order {
		t.place[s] = int32(i)
		t.reconsider(s)
	}
	for leg := range len(order) - 1 {
		t.length += t.legMoves(leg)
	}
	return t
}

// improve makes 2-opt and 3-opt moves, Or-opt among them, until none helps.
func (t *tour) improve(ctx context.Context) {
	for len(t.pending) > 0 && t.work < maxWork && ctx.Err() == nil {
		s := t.pending[len(t.pending)-1]
		t.pending, t.isPending[s] = t.pending[:len(t.pending)-1], false
		if improved := t.improveAt(s, 1); !improved {
			t.improveAt(s, -1)
		}
	}
}

// perturb swaps two stretches at random, improves the result, and keeps it unless it
// is longer. It does so many times, or until the tour is as short as any can be.
func (t *tour) perturb(ctx context.Context, bound int) {
	random := rand.NewPCG(1, 1) // unlike the methods of Rand, it gives the same numbers in every release of Go
	below := func(n int) int { return int(random.Uint64() % uint64(n)) }
	legs := len(t.order) - 1
	for range perturbationsPerStop * legs {
		if t.length <= bound || t.work >= maxWork || ctx.Err() != nil {
			return
		}
		p := below(legs - 2)
		q := p + 1 + below(min(perturbSpan, legs-2-p))
		r := q + 1 + below(min(perturbSpan, legs-1-q))
		before := t.length
		t.reversals = t.reversals[:0]
		t.rejoin(p, q, r, swapped)
		t.improve(ctx)
		if t.length > before {
			for _, span := range slices.Backward(t.reversals) {
				t.flip(span[0], span[1])
			}
			t.length = before
		}
	}
}

// improveAt tries to replace the leg on one side of a by a shorter one to a
// neighbour c. That frees d, which is joined to b, or to its own neighbour e.
func (t *tour) improveAt(a stop, side int) bool {
	first, b, ok := t.legAt(a, side)
	if !ok {
		return false
	}
	for _, c := range t.candidates(a) {
		gain := t.moves(a, b) - int(c.moves)
		if gain <= 0 {
			break
		}
		for _, cSide := range [...]int{side, -side} {
			second, d, ok := t.legAt(c.to, cSide)
			if !ok || second == first {
				continue
			}
			gain := gain + t.moves(c.to, d)
			if cSide == side && gain > t.moves(d, b) {
				t.reverse(min(first, second), max(first, second))
				return true
			}
			if t.closeByThirdLeg(first, second, b, d, gain) {
				return true
			}
		}
	}
	return false
}

func (t *tour) closeByThirdLeg(first, second int, b, d stop, gain int) bool {
	for _, e := range t.candidates(d) {
		if gain <= int(e.moves) {
			break
		}
		for _, side := range [...]int{1, -1} {
			t.work += comparisonWork
			third, f, ok := t.legAt(e.to, side)
			if !ok || third == first || third == second || gain-int(e.moves)+t.moves(e.to, f) <= t.moves(f, b) {
				continue
			}
			p, r := min(first, second, third), max(first, second, third)
			q := first + second + third - p - r
			if how, ok := t.shorterJoin(p, q, r); ok {
				t.rejoin(p, q, r, how)
				return true
			}
		}
	}
	return false
}

// join is a way to put back the two stretches between three legs, as the reversals that make it.
type join struct{ first, second, both bool }

var swapped = join{true, true, true}

func (t *tour) shorterJoin(p, q, r int) (join, bool) {
	a, b, c, d, e, f := t.order[p], t.order[p+1], t.order[q], t.order[q+1], t.order[r], t.order[r+1]
	t.work += 4 * comparisonWork
	switch now := t.moves(a, b) + t.moves(c, d) + t.moves(e, f); {
	case t.moves(a, d)+t.moves(e, b)+t.moves(c, f) < now:
		return swapped, true
	case t.moves(a, c)+t.moves(b, e)+t.moves(d, f) < now:
		return join{first: true, second: true}, true
	case t.moves(a, d)+t.moves(e, c)+t.moves(b, f) < now:
		return join{second: true, both: true}, true
	case t.moves(a, e)+t.moves(d, b)+t.moves(c, f) < now:
		return join{first: true, both: true}, true
	}
	return join{}, false
}

func (t *tour) rejoin(p, q, r int, how join) {
	if how.first {
		t.reverse(p, q)
	}
	if how.second {
		t.reverse(q, r)
	}
	if how.both {
		t.reverse(p, r)
	}
}

// reverse turns round the stretch between two legs.
func (t *tour) reverse(p, q int) {
	t.length -= t.legMoves(p) + t.legMoves(q)
	t.flip(p, q)
	t.length += t.legMoves(p) + t.legMoves(q)
	t.reversals = append(t.reversals, [2]int{p, q})
	for _, i := range [...]int{p, p + 1, q, q + 1} {
		t.reconsider(t.order[i])
	}
}

func (t *tour) flip(p, q int) {
	t.work += q - p
	for i, j := p+1, q; i < j; i, j = i+1, j-1 {
		a, b := t.order[i], t.order[j]
		t.order[i], t.order[j], t.place[a], t.place[b] = b, a, int32(j), int32(i)
	}
}

func (t *tour) reconsider(s stop) {
	if !t.isPending[s] {
		t.pending, t.isPending[s] = append(t.pending, s), true
	}
}

func (t *tour) legMoves(leg int) int { return t.moves(t.order[leg], t.order[leg+1]) }

// legAt returns the leg after a stop (side 1) or before it (-1), and the stop at its other end.
func (t *tour) legAt(s stop, side int) (leg int, other stop, ok bool) {
	i := int(t.place[s])
	if i+side < 0 || i+side >= len(t.order) {
		return 0, 0, false
	}
	return min(i, i+side), t.order[i+side], true
}
