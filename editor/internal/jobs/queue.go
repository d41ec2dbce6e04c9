// Package jobs does the slow work that the user has asked for, in that order and off the UI goroutine.
package jobs

import (
	"context"
	"slices"
	"time"

	"cubber/editor/internal/background"
)

// progressDelay is how long a job may take before the user is shown that it runs.
const progressDelay = 250 * time.Millisecond

// Progress shows a job that takes long.
type Progress interface {
	Count(done, total int)
	Close()
}

// ShowProgress opens a Progress. cancel is nil for a job that cannot be cancelled.
type ShowProgress func(title string, cancel func()) Progress

// Queue runs one job at a time. Its methods belong to the UI goroutine, except for Count.
type Queue struct {
	runner *background.Runner
	show   ShowProgress
	timer  background.Timer

	waiting     []job
	running     bool
	progress    Progress // It is nil until the running job has taken long.
	done, total int
}

type job struct {
	title       string
	begin       func() background.Work
	cancellable bool
	unasked     bool
}

// NewQueue returns an empty queue.
func NewQueue(runner *background.Runner, show ShowProgress) *Queue {
	return &Queue{runner: runner, show: show, timer: background.Timer{Post: runner.Post}}
}

// Run queues work that the user may cancel, which ends its context and drops its result.
func (q *Queue) Run(title string, work background.Work) {
	q.add(job{title: title, begin: func() background.Work { return work }, cancellable: true})
}

// RunUnless is Run, but does the work at once if it is quick.
func (q *Queue) RunUnless(quick bool, title string, work background.Work) {
	if quick {
		work(context.Background())()
	} else {
		q.Run(title, work)
	}
}

// RunToEnd queues work that cannot be cancelled, such as a write.
func (q *Queue) RunToEnd(title string, work background.Work) {
	q.RunInTurn(title, func() background.Work { return work })
}

// RunUnasked is RunToEnd for work of the editor's own. Its progress would take the user's keys, so it shows only if other work waits for it.
func (q *Queue) RunUnasked(title string, work background.Work) {
	q.add(job{title: title, begin: func() background.Work { return work }, unasked: true})
}

// RunInTurn is RunToEnd for work that depends on the jobs before it.
// begin runs on the UI goroutine once they are done, and returns nil if nothing slow is left to do.
func (q *Queue) RunInTurn(title string, begin func() background.Work) {
	q.add(job{title: title, begin: begin})
}

// Count says how far the running job has come. Its work calls it.
func (q *Queue) Count(done, total int) {
	q.runner.Post(func() {
		q.done, q.total = done, total
		q.showCount()
	})
}

// Busy reports whether a job is running.
func (q *Queue) Busy() bool { return q.running }

func (q *Queue) add(j job) {
	q.waiting = append(q.waiting, j)
	q.startNext()
}

func (q *Queue) startNext() {
	for !q.running && len(q.waiting) > 0 {
		j := q.waiting[0]
		q.waiting, q.running = slices.Delete(q.waiting, 0, 1), true
		if work := j.begin(); work != nil {
			q.start(j, work)
		} else {
			q.running = false
		}
	}
}

func (q *Queue) start(j job, work background.Work) {
	ctx, cancel := context.WithCancel(context.Background())
	q.done, q.total = 0, 0
	q.showLater(j, cancel)
	q.runner.Go(ctx, func(context.Context) func() {
		finish := work(ctx)
		return func() {
			defer cancel()
			q.timer.Stop()
			if q.progress != nil {
				q.progress.Close()
			}
			q.running, q.progress = false, nil
			if ctx.Err() == nil {
				finish()
			}
			q.startNext()
		}
	})
}

func (q *Queue) showLater(j job, cancel func()) {
	q.timer.After(progressDelay, func() {
		switch {
		case j.unasked && !slices.ContainsFunc(q.waiting, func(next job) bool { return !next.unasked }):
			q.showLater(j, cancel)
		case j.cancellable:
			q.progress = q.show(j.title, cancel)
		default:
			q.progress = q.show(j.title, nil)
		}
		q.showCount()
	})
}

func (q *Queue) showCount() {
	if q.progress != nil && q.total > 1 {
		q.progress.Count(q.done, q.total)
	}
}
