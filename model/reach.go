package model

import "iter"

// Reach yields every cell that can be walked to from a cell, nearest first,
// with its distance in moves. It crosses what Rules.Passable allows. No walk to another
// cell crosses the last one, so an exit put there blocks nothing.
func (l *Level) Reach(from Cell) iter.Seq2[Cell, int] {
	return func(yield func(Cell, int) bool) {
		l, legend := l.WithSpacesAsFloor(), l.Legend()
		seen := make([]bool, l.Width*l.Height())
		var front, next []Cell
		visit := func(c Cell) {
			if l.Rules.Passable(legend.RouteRole(l.At(c))) && !seen[c.Y*l.Width+c.X] {
				seen[c.Y*l.Width+c.X] = true
				next = append(next, c)
			}
		}
		visit(from)
		for distance := 0; len(next) > 0; distance++ {
			front, next = next, front[:0]
			for _, c := range front {
				if !yield(c, distance) {
					return
				}
				for _, d := range Directions() {
					visit(c.Step(d))
				}
			}
		}
	}
}
