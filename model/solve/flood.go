package solve

import (
	"context"
	"iter"

	"cubber/model"
)

// cancelCheckEvery is how many steps pass between two checks of the context.
const cancelCheckEvery = 1 << 12

// flood is a breadth-first search that can be run again and again, each time at
// the cost of only the cells that it sees.
type flood struct {
	visited
	front, next []cellIndex
	touched     []cellIndex // the cells that the last run marked; when it is full, reset clears everything instead
}

func newFlood(g *grid) *flood {
	return &flood{visited: newVisited(g), touched: make([]cellIndex, 0, len(g.roles)/64)}
}

// from yields the cells that can be entered, nearest first, with their distance
// from the nearest origin. It ends early when ctx does.
func (f *flood) from(ctx context.Context, origins ...cellIndex) iter.Seq2[cellIndex, int] {
	return func(yield func(cellIndex, int) bool) {
		f.reset()
		for _, index := range origins {
			f.enter(index, origin)
		}
		for moves, count := 0, 0; len(f.next) > 0; moves++ {
			f.front, f.next = f.next, f.front[:0]
			for _, index := range f.front {
				if count%cancelCheckEvery == 0 && ctx.Err() != nil || !yield(index, moves) {
					return
				}
				count++
				if moves > 0 && f.access(index) != crossable {
					continue
				}
				for d, step := range f.steps {
					if to := index + step; !f.seen(to) && f.access(to) != blocked {
						f.enter(to, steppedTo(model.Direction(d)))
					}
				}
			}
		}
	}
}

// nearest finds the nearest wanted cell. The way to it can then be read with extend.
func (f *flood) nearest(ctx context.Context, from cellIndex, wanted func(cellIndex) bool) (index cellIndex, moves int, ok bool) {
	for index, moves := range f.from(ctx, from) {
		if wanted(index) {
			return index, moves, true
		}
	}
	return from, 0, false
}

func (f *flood) enter(index cellIndex, how mark) {
	f.marks[index] = how
	f.next = append(f.next, index)
	if len(f.touched) < cap(f.touched) {
		f.touched = append(f.touched, index)
	}
}

func (f *flood) reset() {
	if len(f.touched) == cap(f.touched) {
		clear(f.marks)
	} else {
		for _, index := range f.touched {
			f.marks[index] = unseen
		}
	}
	f.touched, f.next = f.touched[:0], f.next[:0]
}
