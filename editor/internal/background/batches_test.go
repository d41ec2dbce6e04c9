package background_test

import (
	"slices"
	"testing"

	"cubber/editor/internal/background"
)

func TestAllThatIsWaitingRunsInOnePostAndInOrder(t *testing.T) {
	posted := make(chan func(), 10)
	post := background.InBatches(func(f func()) { posted <- f })
	var ran []int
	note := func(i int) func() { return func() { ran = append(ran, i) } }
	post(note(1))
	post(func() { post(note(3)) })
	post(note(2))
	for _, want := range [][]int{{1, 2}, {1, 2, 3}} {
		if len(posted) != 1 {
			t.Fatalf("%d posts are waiting, want 1", len(posted))
		}
		(<-posted)()
		if !slices.Equal(ran, want) {
			t.Fatalf("%v have run, want %v", ran, want)
		}
	}
}
