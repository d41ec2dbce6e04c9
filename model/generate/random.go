package generate

import (
	"image"
	"math/bits"
	"math/rand/v2"

	"cubber/model"
)

// randomSource uses PCG directly, because its output is specified.
// The methods of rand.Rand may change between releases of Go.
type randomSource struct{ source *rand.PCG }

func newRandomSource(seed int64) randomSource {
	return randomSource{rand.NewPCG(uint64(seed), 0x43756262_65720000)}
}

// below returns a number from 0 to n-1.
func (rng randomSource) below(n int) int {
	high, _ := bits.Mul64(rng.source.Uint64(), uint64(n))
	return int(high)
}

func (rng randomSource) chance(percent int) bool { return rng.below(100) < percent }

// between returns a number from low to high, both included.
func (rng randomSource) between(low, high int) int { return low + rng.below(high-low+1) }

// within returns a cell of a rectangle.
func (rng randomSource) within(r image.Rectangle) model.Cell {
	return model.Cell{X: r.Min.X + rng.below(r.Dx()), Y: r.Min.Y + rng.below(r.Dy())}
}

func (rng randomSource) shuffle(cells []smallCell) {
	for i := range cells {
		other := rng.below(i + 1)
		cells[i], cells[other] = cells[other], cells[i]
	}
}
