// This test has one goroutine, and the race detector would make it take a minute.
//go:build !race

package edit_test

import (
	"math/rand/v2"
	"runtime"
	"testing"

	"cubber/model"
	"cubber/model/edit"
)

func heapMiB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

func TestAThousandStrokesStayUndoableIn64MiB(t *testing.T) {
	const side, strokes = 1000, 1000
	blank, _ := model.New(model.Ber, side, side, false)
	d, dice := edit.NewDocument(blank), rand.New(rand.NewPCG(1, 2))
	for i := range strokes {
		// The letters take turns, so that nearly every cell under a stroke changes.
		pen, a, b := edit.Pen{Tile: model.Tile('A' + i%53)}, dice.IntN(side), dice.IntN(side-200)
		switch i % 4 {
		case 0:
			drag(d, pen, plain, at(0, a), at(side-1, a))
		case 1:
			drag(d, pen, plain, at(a, 0), at(a, side-1))
		case 2:
			drag(d, pen, plain, at(0, 0), at(side-1, side-1))
		case 3:
			pen.Size = edit.MaxPenSize
			drag(d, pen, plain, at(b, b), at(b+200, b+200))
		}
	}
	heap := heapMiB()
	t.Logf("%.1f MiB of heap", heap)
	if heap > 64 {
		t.Error("that is over 64 MiB")
	}
	undone := 0
	for d.Undo() != "" {
		undone++
	}
	want(t, "steps", undone, strokes)
	want(t, "back at the start", saved(d.Level()) == saved(blank), true)
}
