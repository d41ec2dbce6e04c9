package jobs_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"cubber/editor/internal/background"
	"cubber/editor/internal/jobs"
)

// window records what a queue does. The test's goroutine is the UI goroutine.
type window struct {
	*jobs.Queue
	posted chan func()
	log    []string
	cancel func()
}

type progress struct{ *window }

func (p progress) Count(done, total int) { p.note(fmt.Sprintf("%d of %d", done, total)) }
func (p progress) Close()                { p.note("closed") }

func newWindow() *window {
	w := &window{posted: make(chan func(), 16)}
	w.Queue = jobs.NewQueue(&background.Runner{Post: func(f func()) { w.posted <- f }}, func(title string, cancel func()) jobs.Progress {
		w.note("showing " + title)
		w.cancel = cancel
		return progress{w}
	})
	return w
}

func (w *window) note(event string) { w.log = append(w.log, event) }

func (w *window) taking(duration time.Duration, name string) background.Work {
	return func(context.Context) func() {
		time.Sleep(duration)
		return func() { w.note(name) }
	}
}

func (w *window) wantInTheEnd(t *testing.T, want ...string) {
	t.Helper()
	for w.Busy() {
		(<-w.posted)()
	}
	if !slices.Equal(w.log, want) {
		t.Errorf("got %q, want %q", w.log, want)
	}
}

func TestJobsEndInTheOrderTheyWereAskedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWindow()
		w.Run("", w.taking(100*time.Millisecond, "first"))
		w.RunInTurn("", func() background.Work {
			w.note("second")
			w.Run("", w.taking(0, "fourth"))
			return nil
		})
		w.RunToEnd("", w.taking(0, "third"))
		w.wantInTheEnd(t, "first", "second", "third", "fourth")
	})
}

func TestASlowJobShowsItsCountAndCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWindow()
		w.Run("Opening", func(ctx context.Context) func() {
			w.Count(3, 99)
			<-ctx.Done()
			return func() { w.note("the cancelled job's result") }
		})
		w.Run("", w.taking(0, "next"))
		for w.cancel == nil {
			(<-w.posted)()
		}
		w.cancel()
		w.wantInTheEnd(t, "showing Opening", "3 of 99", "closed", "next")
	})
}

func TestAWriteCannotBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWindow()
		w.RunToEnd("Saving", w.taking(time.Second, "saved"))
		w.wantInTheEnd(t, "showing Saving", "closed", "saved")
		if w.cancel != nil {
			t.Error("it offered Cancel")
		}
	})
}

func TestUnaskedWorkShowsOnlyWhileTheUserWaitsForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWindow()
		w.RunUnasked("First", w.taking(time.Second, "first"))
		w.RunUnasked("Second", w.taking(time.Second, "second"))
		for len(w.log) == 0 {
			(<-w.posted)()
		}
		(<-w.posted)() // The second has now run for a while, unseen.
		w.note("asked")
		w.Run("", w.taking(0, "third"))
		w.wantInTheEnd(t, "first", "asked", "showing Second", "closed", "second", "third")
	})
}
