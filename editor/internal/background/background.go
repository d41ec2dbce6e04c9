// Package background keeps slow work off the UI goroutine.
package background

import (
	"context"
	"sync"
	"time"
)

// Post runs a function on the UI goroutine, some time later.
type Post func(func())

// Work runs on a goroutine of its own, and returns what to do with its result on the UI goroutine.
type Work func(ctx context.Context) (finish func())

// Latest runs work of which only the newest matters, one at a time.
// Its methods belong to the UI goroutine.
type Latest struct {
	Post Post

	cancel  context.CancelFunc // set while work runs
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
	go func() {
		finish := work(ctx)
		l.Post(func() {
			stale, next := ctx.Err() != nil, l.waiting
			cancel()
			l.cancel, l.waiting = nil, nil
			if next != nil {
				l.Start(next)
			} else if !stale {
				finish()
			}
		})
	}()
}

// Stop drops the work that runs or waits.
func (l *Latest) Stop() {
	if l.waiting = nil; l.cancel != nil {
		l.cancel()
	}
}

// Busy reports whether a result is still to come.
func (l *Latest) Busy() bool { return l.cancel != nil }

// Delayed runs a write some time after it was first asked for, however often it
// is asked for meanwhile. Any goroutine may use it.
type Delayed struct {
	delay time.Duration
	write func()

	writing sync.Mutex
	mutex   sync.Mutex
	timer   *time.Timer // set while a write is due
}

// NewDelayed returns a Delayed that never runs write twice at once.
func NewDelayed(delay time.Duration, write func()) *Delayed {
	return &Delayed{delay: delay, write: write}
}

// Request asks for the write.
func (d *Delayed) Request() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.timer == nil {
		d.timer = time.AfterFunc(d.delay, d.Flush)
	}
}

// Flush does the write now if it is due, and returns when no write is running.
func (d *Delayed) Flush() {
	d.writing.Lock()
	defer d.writing.Unlock()
	d.mutex.Lock()
	timer := d.timer
	d.timer = nil
	d.mutex.Unlock()
	if timer != nil {
		timer.Stop()
		d.write()
	}
}
