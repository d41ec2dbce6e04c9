package solve

import (
	"context"
	"math"
	"math/bits"
)

// bestOrder finds the best order of a few collectibles, by dynamic programming over their subsets.
func bestOrder(ctx context.Context, t distanceTable) (order []stop, moves int) {
	exit := stop(len(t.all) - 1)
	stops, everything := int(exit), uint(1)<<(exit-1)-1
	bit := func(s stop) uint { return 1 << (s - 1) }

	// rest holds, for a set of collectibles and a stop, the fewest moves that take them from there and leave.
	rest := make([]int32, int(everything+1)*stops)
	bestNext := func(at stop, left uint) (next stop, moves int32) {
		if left == 0 {
			return exit, t.all[at][exit]
		}
		moves = math.MaxInt32
		for others := left; others != 0; others &= others - 1 {
			s := stop(bits.TrailingZeros(others) + 1)
			if total := t.all[at][s] + rest[int(left&^bit(s))*stops+int(s)]; total < moves {
				next, moves = s, total
			}
		}
		return next, moves
	}
	for left := range everything {
		if left%cancelCheckEvery == 0 && ctx.Err() != nil {
			return nil, 0
		}
		for at := stop(1); at < exit; at++ {
			if left&bit(at) == 0 {
				_, rest[int(left)*stops+int(at)] = bestNext(at, left)
			}
		}
	}

	order = []stop{0}
	for at, left := stop(0), everything; at != exit; left &^= bit(at) {
		next, _ := bestNext(at, left)
		order, moves, at = append(order, next), moves+t.moves(at, next), next
	}
	return order, moves
}
