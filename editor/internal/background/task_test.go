package background

import (
	"context"
	"testing"
)

func TestQuickStepsOfATaskShareOnePost(t *testing.T) {
	const steps = 1000
	posted, shown := make(chan func(), steps+1), 0
	task := Task{Post: func(f func()) { posted <- f }}
	task.Start(func(_ context.Context, show func(func())) {
		for step := range steps {
			show(func() {
				if step == shown {
					shown++
				}
			})
		}
	})
	task.Close()
	if len(posted) != 1 {
		t.Fatalf("there are %d posts", len(posted))
	}
	(<-posted)()
	if shown != steps || task.Running() {
		t.Errorf("%d steps were shown in order, and running is %v", shown, task.Running())
	}
}
