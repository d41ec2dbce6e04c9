package generate

import (
	"image"
	"math/bits"
	"math/rand/v2"

	"cubber/model"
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

// between returns a number from low to high, both included.
func (d dice) between(low, high int) int { return low + d.below(high-low+1) }

// within returns a cell of a rectangle.
func (d dice) within(r image.Rectangle) model.Cell {
	return model.Cell{X: r.Min.X + d.below(r.Dx()), Y: r.Min.Y + d.below(r.Dy())}
}

func (d dice) shuffleSpots(spots []spot) {
	for i := range spots {
		other := d.below(i + 1)
		spots[i], spots[other] = spots[other], spots[i]
	}
}
