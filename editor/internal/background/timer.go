package background

import "time"

// Timer runs one function later on the UI goroutine, to which its methods belong.
type Timer struct {
	Post  Post
	round int // It tells a function that was already posted that it has been stopped.
	timer *time.Timer
}

// After replaces what the timer was waiting to run.
func (t *Timer) After(delay time.Duration, run func()) {
	t.Stop()
	round := t.round
	t.timer = time.AfterFunc(delay, func() {
		t.Post(func() {
			if t.round == round {
				run()
			}
		})
	})
}

// Stop keeps the function from running.
func (t *Timer) Stop() {
	t.round++
	if t.timer != nil {
		t.timer.Stop()
	}
}
