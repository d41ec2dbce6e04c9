package preview

import "math"

// A picture of small cells is an average by area, so that no cell is skipped and none counts twice.
// That alone leaves bands in a maze, whose walls and floors alternate too fast for the pixels. So where a cell
// has under two pixels, and not exactly one, each is first mixed with its neighbour, which evens out any such pattern.

// tapsAtOnce is how many cells the loops of the filter take in one step.
const tapsAtOnce = 4

// filter says how much of which cells goes into each pixel of a range, along one axis.
type filter struct {
	first   []int                // For each pixel, the first cell. It may lie just outside the map.
	weights [][tapsAtOnce]uint64 // For each pixel, as many as steps. They add up to full.
	steps   int
}

// newFilter counts pixels from the edge of the map.
func newFilter(cell float64, from, to int) filter {
	paired := cell < 2 && cell != 1
	taps, total, shift := int(math.Ceil(1/cell))+1, full, 0.0
	if paired { // A pair is centred on the line between its cells.
		taps, total, shift = taps+1, full/2, -0.5
	}
	f := filter{first: make([]int, to-from), steps: (taps + tapsAtOnce - 1) / tapsAtOnce}
	f.weights = make([][tapsAtOnce]uint64, len(f.first)*f.steps)
	for i := range f.first {
		left := float64(from+i)/cell + shift
		f.first[i] = int(math.Floor(left))
		// Rounding the running total, and not each weight, keeps the sum exact.
		for tap, given := 0, 0; given < total; tap++ {
			covered := min(1, (float64(f.first[i]+tap+1)-left)*cell)
			weight := int(math.Round(covered*float64(total))) - given
			given += weight
			f.add(i, tap, weight)
			if paired {
				f.add(i, tap+1, weight)
			}
		}
	}
	return f
}

func (f *filter) add(pixel, tap, weight int) {
	f.weights[pixel*f.steps+tap/tapsAtOnce][tap%tapsAtOnce] += uint64(weight)
}

// reach returns the cells that the pixels from one index up to another are made of.
func (f *filter) reach(from, to int) (first, end int) {
	return f.first[from], f.first[to-1] + f.steps*tapsAtOnce
}

// widePixel gives each channel 16 bits, so that all four can be weighted with one multiplication.
// Their order is red, blue, green, alpha.
type widePixel = uint64

const lowBytes widePixel = 0x00FF_00FF_00FF_00FF

func widened(p pixel) widePixel { return (uint64(p) | uint64(p)<<24) & lowBytes }

func narrowed(w widePixel) pixel { return pixel(w | w>>24) }

// average turns a sum whose weights add up to full into a colour.
func average(sum widePixel) widePixel { return (sum + 0x0080_0080_0080_0080) >> 8 & lowBytes }

// addRows adds weighted rows of cells to sums.
func addRows(sums []widePixel, rows *[tapsAtOnce][]widePixel, weights *[tapsAtOnce]uint64) {
	a, b, c, d := rows[0][:len(sums)], rows[1][:len(sums)], rows[2][:len(sums)], rows[3][:len(sums)]
	wa, wb, wc, wd := weights[0], weights[1], weights[2], weights[3]
	for x := range sums {
		sums[x] += a[x]*wa + b[x]*wb + c[x]*wc + d[x]*wd
	}
}

// averageRows is the common case of only one step, which needs no sums to be kept.
func averageRows(colours []widePixel, rows *[tapsAtOnce][]widePixel, weights *[tapsAtOnce]uint64) {
	a, b, c, d := rows[0][:len(colours)], rows[1][:len(colours)], rows[2][:len(colours)], rows[3][:len(colours)]
	wa, wb, wc, wd := weights[0], weights[1], weights[2], weights[3]
	for x := range colours {
		colours[x] = average(a[x]*wa + b[x]*wb + c[x]*wc + d[x]*wd)
	}
}

// apply makes a line of pixels from a row of cells that starts at the filter's first. It returns the bits that they all have.
func (f *filter) apply(line []byte, cells []widePixel) (common pixel) {
	if f.steps == 1 {
		return applyOneStep(line, cells, f.first, f.weights)
	}
	common = white
	for i, first := range f.first {
		var sum widePixel
		for step := range f.steps {
			sum += weighted(cells, first-f.first[0]+step*tapsAtOnce, &f.weights[i*f.steps+step])
		}
		colour := narrowed(average(sum))
		colour.store(line[4*i:])
		common &= colour
	}
	return common
}

// applyOneStep is the common case, from half a pixel a cell up. Without the inner loop it is twice as fast.
func applyOneStep(line []byte, cells []widePixel, first []int, weights [][tapsAtOnce]uint64) (common pixel) {
	origin, weights, common := first[0], weights[:len(first)], white
	for i := range first {
		colour := narrowed(average(weighted(cells, first[i]-origin, &weights[i])))
		colour.store(line[4*i : 4*i+4 : len(line)])
		common &= colour
	}
	return common
}

func weighted(cells []widePixel, first int, w *[tapsAtOnce]uint64) widePixel {
	c := cells[first : first+tapsAtOnce : first+tapsAtOnce]
	return c[0]*w[0] + c[1]*w[1] + c[2]*w[2] + c[3]*w[3]
}
