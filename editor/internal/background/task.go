package background

import "context"

// Task runs work that may go on for minutes and starts other programs, one at a time.
// Its methods belong to the UI goroutine.
type Task struct {
	Post Post

	running bool
	cancel  context.CancelFunc
	ended   chan struct{} // It is closed when the newest work, and so all work, has ended.
}

// Start stops the earlier work, and runs work once that has ended. work changes what the user
// sees through show, which runs a function on the UI goroutine unless newer work has been started.
func (t *Task) Start(work func(ctx context.Context, show func(func()))) {
	t.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	earlier, ended := t.ended, make(chan struct{})
	t.running, t.cancel, t.ended = true, cancel, ended
	post := InBatches(t.Post) // A refresh follows each post, and the answer to Stop would wait for a thousand of them.
	show := func(change func()) {
		post(func() {
			if t.ended == ended {
				change()
			}
		})
	}
	go func() {
		defer close(ended)
		defer cancel()
		if earlier != nil {
			<-earlier
		}
		work(ctx, show)
		show(func() { t.running = false })
	}()
}

// Running reports whether the newest work has yet to end.
func (t *Task) Running() bool { return t.running }

// Stop ends the work's context. What it then shows still arrives.
func (t *Task) Stop() {
	if t.cancel != nil {
		t.cancel()
	}
}

// Close stops the work and waits for it, so that no program outlives the editor.
func (t *Task) Close() {
	t.Stop()
	if t.ended != nil {
		<-t.ended
	}
}
