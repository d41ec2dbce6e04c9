package solve

import (
	"context"
	"iter"

	"cubber/model"
)

// heedEvery is how many steps pass between two looks at a context.
const heedEvery = 1 << 12

// flood is a breadth-first search that can be run again and again, each time at
// the cost of only the cells that it sees.
type flood struct {
	tracks
	front, next []spot
	touched     []spot // what the last run marked, up to the point where clearing all is as quick
}

func newFlood(g *grid) *flood {
	return &flood{tracks: newTracks(g), touched: make([]spot, 0, len(g.roles)/64)}
}

// from yields the spots that can be entered, nearest first, with their distance
// from the nearest origin. It ends early when ctx does.
func (f *flood) from(ctx context.Context, origins ...spot) iter.Seq2[spot, int] {
	return func(yield func(spot, int) bool) {
		f.reset()
		for _, s := range origins {
			f.enter(s, origin)
		}
		for moves, count := 0, 0; len(f.next) > 0; moves++ {
			f.front, f.next = f.next, f.front[:0]
			for _, s := range f.front {
				if count%heedEvery == 0 && ctx.Err() != nil || !yield(s, moves) {
					return
				}
				count++
				if moves > 0 && f.access(s) != crossable {
					continue
				}
				for d, step := range f.steps {
					if to := s + step; !f.seen(to) && f.access(to) != blocked {
						f.enter(to, steppedTo(model.Direction(d)))
					}
				}
			}
		}
	}
}

// nearest finds the first wanted spot, and leaves the tracks that lead to it.
func (f *flood) nearest(ctx context.Context, from spot, wanted func(spot) bool) (s spot, moves int, ok bool) {
	for s, moves := range f.from(ctx, from) {
		if wanted(s) {
			return s, moves, true
		}
	}
	return from, 0, false
}

func (f *flood) enter(s spot, how mark) {
	f.marks[s] = how
	f.next = append(f.next, s)
	if len(f.touched) < cap(f.touched) {
		f.touched = append(f.touched, s)
	}
}

func (f *flood) reset() {
	if len(f.touched) == cap(f.touched) {
		clear(f.marks)
	} else {
		for _, s := range f.touched {
			f.marks[s] = unseen
		}
	}
	f.touched, f.next = f.touched[:0], f.next[:0]
}
