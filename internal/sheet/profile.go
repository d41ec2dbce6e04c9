package sheet

import (
	"image/color"
	"math"
)

// profile sums up each column of a picture, or each row.
type profile struct {
	filled      []int     // How many of its pixels are not background.
	changes     []int     // How far its pixels differ from those before them.
	first, last int       // The first and the last that have any.
	seams       []float64 // How much more than usual the line before it looks like the border of a tile.
}

// tally counts the pixels of each column, or of each row.
type tally struct {
	filled  []int
	joined  []int // They are art, as is the pixel before them.
	changes []int // This sums up how far they differ from that one.
}

func newTally(length int) tally {
	return tally{make([]int, length), make([]int, length), make([]int, length)}
}

func (t *tally) add(at int, pixel, before color.NRGBA) {
	if pixel.A != 0 {
		t.filled[at]++
		if before.A != 0 {
			t.joined[at]++
		}
	}
	if pixel != before {
		t.changes[at] += distance(pixel, before)
	}
}

// distance has a limit, so that a few outlines weigh less than many small steps.
func distance(a, b color.NRGBA) int {
	return min(96, abs(int(a.R)-int(b.R))+abs(int(a.G)-int(b.G))+abs(int(a.B)-int(b.B))+abs(int(a.A)-int(b.A)))
}

func profilesOf(p *Picture) (columns, rows profile) {
	size, background := p.Size(), backgroundOf(p)
	across, down := newTally(size.X), newTally(size.Y)
	above := make([]color.NRGBA, size.X)
	for y := range size.Y {
		var left color.NRGBA
		for x := range size.X {
			pixel := p.At(x, y)
			if pixel == background {
				pixel = color.NRGBA{}
			}
			across.add(x, pixel, left)
			down.add(y, pixel, above[x])
			left, above[x] = pixel, pixel
		}
	}
	return across.profile(), down.profile()
}

// backgroundOf returns the colour that fills the most whole columns and rows, or the clear one if none fills any.
func backgroundOf(p *Picture) (background color.NRGBA) {
	counts := map[color.NRGBA]int{}
	count := func(length int, at func(int) color.NRGBA) {
		colour := at(0)
		for i := range length {
			if at(i) != colour {
				return
			}
		}
		counts[colour]++
		if counts[colour] > counts[background] {
			background = colour
		}
	}
	size := p.Size()
	for x := range size.X {
		count(size.Y, func(y int) color.NRGBA { return p.At(x, y) })
	}
	for y := range size.Y {
		count(size.X, func(x int) color.NRGBA { return p.At(x, y) })
	}
	return background
}

// profile finds a seam where little art crosses a line, or where the colours change more than just beside it.
func (t tally) profile() profile {
	length := len(t.filled)
	p := profile{filled: t.filled, changes: t.changes, last: length - 1, seams: make([]float64, length)}
	for p.first < p.last && t.filled[p.first] == 0 {
		p.first++
	}
	for p.first < p.last && t.filled[p.last] == 0 {
		p.last--
	}
	var crossings, spikes []float64
	step := t.enlargement()
	start := (p.first/step + 1) * step
	for at := start; at <= p.last; at += step {
		crossings = append(crossings, float64(t.joined[at]))
		spike := t.changes[at] - (t.changes[at-step]+t.changes[min(at+step, p.last)])/2
		spikes = append(spikes, float64(max(0, spike)))
	}
	standardise(crossings)
	standardise(spikes)
	for i := range crossings {
		p.seams[start+i*step] = spikes[i] - crossings[i]
	}
	for at, joined := range t.joined {
		if joined == 0 {
			p.seams[at] = cleanSeam
		}
	}
	return p
}

// enlargement returns how many times the art was enlarged. The borders of its large pixels are no seams.
func (t tally) enlargement() int {
	for _, times := range []int{4, 3, 2} {
		changesInside := false
		for at, change := range t.changes {
			changesInside = changesInside || change > 0 && at%times != 0
		}
		if !changesInside {
			return times
		}
	}
	return 1
}

// cleanSeam is the seam of a line that cuts through nothing.
const cleanSeam = 2.5

// standardise gives values the mean 0 and the deviation 1, unless they are all the same.
func standardise(values []float64) {
	var mean, variance float64
	for _, v := range values {
		mean += v / float64(len(values))
	}
	for _, v := range values {
		variance += (v - mean) * (v - mean) / float64(len(values))
	}
	for i, v := range values {
		values[i] = (v - mean) / max(math.Sqrt(variance), 1)
	}
}
