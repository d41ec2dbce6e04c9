package background_test

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"cubber/editor/internal/background"
)

func TestOnlyTheNewestResultArrives(t *testing.T) {
	posted := make(chan func())
	latest := background.Latest{Runner: &background.Runner{Post: func(f func()) { posted <- f }}}
	var ran, arrived []string
	start := func(name string) {
		latest.Start(func(context.Context) func() {
			ran = append(ran, name) // a race, if two ever ran at once
			return func() { arrived = append(arrived, name) }
		})
	}
	finish := func() {
		for !latest.Runner.Idle() {
			(<-posted)()
		}
	}
	start("overtaken")
	start("skipped")
	start("newest")
	finish()
	start("stopped")
	start("stopped while waiting")
	latest.Stop()
	finish()
	if !slices.Equal(ran, []string{"overtaken", "newest", "stopped"}) || !slices.Equal(arrived, []string{"newest"}) {
		t.Errorf("%q ran and %q arrived", ran, arrived)
	}
}

func TestOvertakenWorkIsToldToStop(t *testing.T) {
	synctest.Test(t, func(*testing.T) { // which fails if the work is left waiting
		posted := make(chan func())
		latest := background.Latest{Runner: &background.Runner{Post: func(f func()) { posted <- f }}}
		latest.Start(func(ctx context.Context) func() {
			<-ctx.Done()
			return nil
		})
		latest.Start(func(context.Context) func() { return func() {} })
		(<-posted)()
		(<-posted)()
	})
}

func TestReportsDoNotPileUpAndEndWithTheWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		posted := make(chan func(), 100)
		latest := background.Latest{Runner: &background.Runner{Post: func(f func()) { posted <- f }}}
		latest.Start(func(ctx context.Context) func() {
			for ctx.Err() == nil {
				latest.Report(ctx, func() {})
			}
			return nil
		})
		for range 3 {
			synctest.Wait()
			if len(posted) != 1 {
				t.Errorf("%d reports are waiting", len(posted))
			}
			(<-posted)()
		}
		synctest.Wait()
		latest.Stop()
	})
}

func TestSteadyRequestsDoNotPutOffAWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var writes atomic.Int32
		delayed := background.NewDelayed(time.Second, func() { writes.Add(1) })
		for range 4 {
			delayed.Request()
			time.Sleep(300 * time.Millisecond)
		}
		if writes.Load() != 1 {
			t.Errorf("%d writes after the delay, want 1", writes.Load())
		}
		delayed.Request()
		delayed.Flush()
		delayed.Flush()
		if writes.Load() != 2 {
			t.Errorf("%d writes after flushing, want 2", writes.Load())
		}
	})
}
