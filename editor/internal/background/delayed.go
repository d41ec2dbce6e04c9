package background

import (
	"sync"
	"time"
)

// Delayed runs a write some time after it was first asked for, however often it
// is asked for meanwhile. Any goroutine may use it.
type Delayed struct {
	delay time.Duration
	write func()

	writing sync.Mutex
	mutex   sync.Mutex
	timer   *time.Timer // It is set while a write is due.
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
