package preview

import (
	"sync"
	"sync/atomic"
	"time"
)

// maxWorkers is the number above which memory limits the speed, not arithmetic.
const maxWorkers = 4

// workerPool is the workers of one picture: the goroutine that draws it, and some helpers.
// Together they cast its strips, and then paint its bands.
type workerPool struct {
	frame         viewFrame
	strips, bands tasks
	casting       countdown // of strips

	helper  func()       // help, made once because starting a new closure allocates
	seats   atomic.Int32 // how many more helpers may join the frame
	helping countdown
}

func newWorkerPool() *workerPool {
	pool := new(workerPool)
	pool.helper = pool.help
	return pool
}

func (pool *workerPool) draw(workers int) {
	pool.strips.reset(len(pool.frame.strips))
	pool.bands.reset(pool.frame.bands())
	pool.casting.add(len(pool.frame.strips))
	if workers > 1 {
		pool.helping.add(workers - 1)
		pool.seats.Store(int32(workers - 1))
		// One more is started than is needed, because Go holds the newest goroutine back for this core.
		for range workers {
			go pool.helper()
		}
	}
	pool.work(false)
	// On a busy machine a helper may not have started yet. The frame does not wait for it.
	pool.helping.add(-max(0, int(pool.seats.Swap(0))))
	pool.helping.wait()
}

func (pool *workerPool) help() {
	seat := pool.seats.Add(-1)
	if seat >= 0 {
		pool.work(seat%2 == 0)
		pool.helping.add(-1)
	}
}

func (pool *workerPool) work(backward bool) {
	for i, ok := pool.strips.take(backward); ok; i, ok = pool.strips.take(backward) {
		pool.frame.castStrip(i)
		pool.casting.add(-1)
	}
	pool.casting.wait()
	for i, ok := pool.bands.take(backward); ok; i, ok = pool.bands.take(backward) {
		pool.frame.paintBand(i * blockSide)
	}
}

// tasks hands out numbers from both ends, so that a core gets much the same part of
// the picture in every frame, and finds it in its cache.
type tasks struct {
	count              int32
	taken, front, back atomic.Int32
}

func (t *tasks) reset(count int) { *t = tasks{count: int32(count)} }

func (t *tasks) take(backward bool) (int, bool) {
	switch {
	case t.taken.Add(1) > t.count:
		return 0, false
	case backward:
		return int(t.count - t.back.Add(1)), true
	}
	return int(t.front.Add(1) - 1), true
}

// countdown is a WaitGroup for work that is nearly done when the wait begins.
type countdown struct {
	left  atomic.Int32
	group sync.WaitGroup
}

func (c *countdown) add(count int) {
	c.left.Add(int32(count))
	c.group.Add(count)
}

// wait stays awake at first, since waking up again would take longer than the wait.
func (c *countdown) wait() {
	const patience = 100 * time.Microsecond
	for start := time.Now(); c.left.Load() > 0 && time.Since(start) < patience; {
	}
	c.group.Wait()
}
