package solve

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"cubber/model"
)

// BenchmarkFind looks for a cell that cannot be reached, so that every search covers
// the whole of a perfect maze. The second size has ten times the cells of the first.
func BenchmarkFind(b *testing.B) {
	for _, a := range Algorithms() {
		for _, side := range []int{317, 1001} {
			b.Run(fmt.Sprintf("%s/%d", a, side), func(b *testing.B) {
				corner := model.Cell{X: side - 1, Y: side - 1}
				l := maze(side, side, 0, rand.New(rand.NewPCG(1, 2))).Paint(model.Change{Cell: corner, Tile: 'E'})
				for b.Loop() {
					if _, err := Find(context.Background(), l, a, model.Cell{X: 1, Y: 1}, corner); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkPar(b *testing.B) {
	for _, c := range []struct{ side, loops, collectibles int }{
		{41, 30, 16}, {61, 30, 300}, {101, 30, 1000}, {101, 30, 3000},
		{1001, 30, 16}, {1001, 30, 200}, {1001, 30, 1000}, {1001, 30, 50_000}, {1001, 30, 2_000_000}, {1001, 0, 50_000},
	} {
		b.Run(fmt.Sprintf("side=%d,loops=%d,strewn=%d", c.side, c.loops, c.collectibles), func(b *testing.B) {
			l := crowded(c.side, c.loops, c.collectibles)
			var route Route
			for b.Loop() {
				route = mustPar(b, l)
			}
			b.ReportMetric(float64(route.Moves()), "moves")
			b.ReportMetric(gap(route), "gap-%")
		})
	}
}
