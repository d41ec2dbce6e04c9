// Package background keeps slow work off the UI goroutine.
package background

import (
	"context"
)

// Post runs a function on the UI goroutine, some time later.
type Post func(func())

// Work runs on a goroutine of its own, and returns what to do with its result on the UI goroutine.
type Work func(ctx context.Context) (finish func())

// Runner starts work and brings back its results. Any goroutine may call Post; the methods belong to the UI goroutine.
type Runner struct {
	Post    Post
	pending int
}

// Go starts work.
func (r *Runner) Go(ctx context.Context, work Work) {
	r.pending++
	go func() {
		finish := work(ctx)
		r.Post(func() {
			r.pending--
			finish()
		})
	}()
}

// Idle reports whether every result has come back.
func (r *Runner) Idle() bool { return r.pending == 0 }

// Latest runs work of which only the newest matters, one at a time.
// Its methods belong to the UI goroutine.
type Latest struct {
	Runner *Runner

	cancel  context.CancelFunc // It is set while work runs.
	waiting Work
}

// Start runs work as soon as the earlier one has stopped, and drops that one's result.
func (l *Latest) Start(work Work) {
	if l.cancel != nil {
		l.cancel()
		l.waiting = work
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	l.cancel = cancel
	l.Runner.Go(ctx, func(context.Context) func() {
		finish := work(ctx)
		return func() {
			stale, next := ctx.Err() != nil, l.waiting
			cancel()
			l.cancel, l.waiting = nil, nil
			if next != nil {
				l.Start(next)
			} else if !stale {
				finish()
			}
		}
	})
}

// Report lets running work show a part of its result, unless it has been stopped by then.
// Unlike the other methods, the work itself calls it. It waits for the UI goroutine, since on
// a slow machine reports would pile up there, and the answer to a click would come after them all.
func (l *Latest) Report(ctx context.Context, show func()) {
	shown := make(chan struct{})
	l.Runner.Post(func() {
		defer close(shown)
		if ctx.Err() == nil {
			show()
		}
	})
	select {
	case <-shown:
	case <-ctx.Done():
	}
}

// Stop drops the work that runs or waits.
func (l *Latest) Stop() {
	l.waiting = nil
	if l.cancel != nil {
		l.cancel()
	}
}

// Busy reports whether a result is still to come.
func (l *Latest) Busy() bool { return l.cancel != nil }
