package texture

import (
	"image/color"
	"iter"
	"slices"
)

// quantise groups the colours into at most limit clusters, by cutting in two
// the one that differs most from its mean, again and again. Transparent pixels
// stay transparent and opaque ones opaque. It does not dither, because a
// texture is seen magnified.
func quantise(colours iter.Seq[color.NRGBA], limit int) palette {
	bins, mask := histogram(colours)
	transparent, rest := partition(bins, func(b bin) bool { return b.key.A == 0 })
	opaque, translucent := partition(rest, func(b bin) bool { return b.key.A == 0xFF })
	var clusters []cluster
	for _, group := range [][]bin{transparent, opaque, translucent} {
		if len(group) > 0 {
			clusters = append(clusters, newCluster(group))
		}
	}
	for len(clusters) < limit {
		worst := 0
		for i := range clusters {
			if clusters[i].spread > clusters[worst].spread {
				worst = i
			}
		}
		if clusters[worst].spread == 0 {
			break
		}
		low, high := clusters[worst].split()
		clusters[worst] = low
		clusters = append(clusters, high)
	}

	means := make([]color.NRGBA, len(clusters))
	index := make(map[color.NRGBA]int, len(bins))
	for i, c := range clusters {
		means[i] = color.NRGBA{c.mean(0), c.mean(1), c.mean(2), c.mean(3)}
		for _, b := range c.bins {
			index[b.key] = i
		}
	}
	return palette{means, func(c color.NRGBA) int { return index[binKey(c, mask)] }}
}

// pixelSum sums up pixels, channel by channel. Whole numbers make the result the
// same on every processor.
type pixelSum struct {
	count int64
	sums  [4]int64
}

func (t *pixelSum) add(other pixelSum) {
	t.count += other.count
	for channel, sum := range other.sums {
		t.sums[channel] += sum
	}
}

func (t pixelSum) mean(channel int) uint8 { return uint8((t.sums[channel] + t.count/2) / t.count) }

// bin is the pixels whose colours are the same but for the lowest bits.
type bin struct {
	key color.NRGBA
	pixelSum
}

func binKey(c color.NRGBA, mask uint8) color.NRGBA {
	if c.A == 0 {
		return color.NRGBA{}
	}
	if c.A != 0xFF {
		c.A = max(c.A&mask, 1)
	}
	return color.NRGBA{c.R & mask, c.G & mask, c.B & mask, c.A}
}

// histogram drops as few low bits as keep the number of bins, and so the memory, small.
func histogram(colours iter.Seq[color.NRGBA]) (bins []bin, mask uint8) {
	const mostBins = 1 << 18
	for mask = 0xFF; ; mask <<= 1 {
		bins = bins[:0]
		index := map[color.NRGBA]int{}
		for c := range colours {
			key := binKey(c, mask)
			i, known := index[key]
			if !known {
				i, index[key] = len(bins), len(bins)
				bins = append(bins, bin{key: key})
				if len(bins) > mostBins {
					break
				}
			}
			bins[i].add(pixelSum{1, [4]int64{int64(c.R), int64(c.G), int64(c.B), int64(c.A)}})
		}
		if len(bins) <= mostBins {
			return bins, mask
		}
	}
}

// cluster is the bins that share one colour of the palette.
type cluster struct {
	bins []bin
	pixelSum
	widest int   // the channel in which they differ most
	spread int64 // the squared error in that channel
}

func newCluster(bins []bin) cluster {
	c := cluster{bins: bins}
	for _, b := range bins {
		c.add(b.pixelSum)
	}
	for channel := range c.sums {
		var spread int64
		for _, b := range bins {
			distance := int64(b.mean(channel)) - int64(c.mean(channel))
			spread += b.count * distance * distance
		}
		if spread > c.spread {
			c.widest, c.spread = channel, spread
		}
	}
	return c
}

// split cuts at the mean of the widest channel, and leaves neither half empty.
func (c cluster) split() (low, high cluster) {
	middle := c.mean(c.widest)
	isLow := func(b bin) bool { return b.mean(c.widest) < middle }
	if !slices.ContainsFunc(c.bins, isLow) {
		middle++
	}
	lower, higher := partition(c.bins, isLow)
	return newCluster(lower), newCluster(higher)
}

// partition reorders bins so that those that match come first.
func partition(bins []bin, matches func(bin) bool) (matching, others []bin) {
	count := 0
	for i := range bins {
		if matches(bins[i]) {
			bins[i], bins[count] = bins[count], bins[i]
			count++
		}
	}
	return bins[:count], bins[count:]
}
