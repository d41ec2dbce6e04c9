package generate

import (
	"math/bits"
	"math/rand/v2"
)

// dice draws from PCG, whose output is specified. rand.Rand's methods are not
// promised to stay the same between releases of Go.
type dice struct{ source *rand.PCG }

func newDice(seed int64) dice { return dice{rand.NewPCG(uint64(seed), 0x43756262_65720000)} }

// below returns a number from 0 to n-1.
func (d dice) below(n int) int {
	high, _ := bits.Mul64(d.source.Uint64(), uint64(n))
	return int(high)
}

func (d dice) chance(percent int) bool { return d.below(100) < percent }
