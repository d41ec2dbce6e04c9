package drive

import "time"

const (
	shortestPoll, longestPoll = 2 * time.Millisecond, 20 * time.Millisecond
	// mostSlowdown bounds a wait on a machine that gives the game no turn at all.
	mostSlowdown = 30
)

// Await asks done again and again, until it is true, the game ends, or the game has had the time given.
// Time in which the game or its display stood in line for a processor does not count.
func (r *Run) Await(limit time.Duration, done func() bool) bool {
	clock := newClock(r)
	for {
		isLast := r.Ended() || clock.hasPassed(limit)
		if isDone := done(); isDone || isLast {
			return isDone
		}
		select {
		case <-r.process.Ended():
		case <-time.After(min(max(time.Since(clock.began)/8, shortestPoll), longestPoll)):
		}
	}
}

// Pause gives the game some time, unless it ends first.
func (r *Run) Pause(time time.Duration) { r.Await(time, func() bool { return false }) }

// AwaitEnd reports whether the game ends within the time given.
func (r *Run) AwaitEnd(limit time.Duration) bool { return r.Await(limit, r.Ended) }

// AwaitFirstFrames gives a game that is Playing some time, and less if it is busy and has drawn a frame.
// MiniLibX waits for the display before each frame. MLX42 has drawn one when it is seen to play.
func (r *Run) AwaitFirstFrames(limit time.Duration) {
	const enoughWork, enoughSleeps = 20 * time.Millisecond, 4
	w := r.Window()
	if w == nil || w.Ping() != nil {
		return
	}
	process := w.Process()
	work, sleeps := workOf(process), sleepsOf(process)
	r.Await(limit, func() bool {
		return workOf(process)-work >= enoughWork && sleepsOf(process)-sleeps >= enoughSleeps
	})
}

// AwaitNextFrame waits until a game that answers pings has run a whole frame since it read what was sent to it.
// Other games cannot tell, so it returns at once.
func (r *Run) AwaitNextFrame(limit time.Duration) {
	for range 2 { // The first answer comes while it reads its events, before the frame.
		if w := r.Window(); w != nil {
			if answered := w.Ping(); answered != nil {
				r.Await(limit, answered)
			}
		}
	}
}

// clock measures the time that a game would have had on an idle machine.
type clock struct {
	began  time.Time
	delays map[int]time.Duration // By process, when the clock began.
}

func newClock(r *Run) clock {
	c := clock{time.Now(), map[int]time.Duration{}}
	processes := []int{r.ProcessID()}
	if r.display != nil && r.display.Private() {
		processes = append(processes, r.display.ServerID())
	}
	for _, process := range processes {
		c.delays[process] = delayOf(process)
	}
	return c
}

func (c clock) hasPassed(limit time.Duration) bool {
	passed := time.Since(c.began)
	if passed < limit {
		return false
	}
	for process, before := range c.delays {
		if passed-(delayOf(process)-before) < limit {
			return passed > mostSlowdown*max(limit, 100*time.Millisecond)
		}
	}
	return true
}
