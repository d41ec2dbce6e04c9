package preview

import (
	"image"
	"runtime"
	"sync"
	"sync/atomic"
)

// pixelsPerWorker is about the least work that is worth waking another core.
const pixelsPerWorker = 200_000

// maxWorkers is the number above which memory limits the speed, not arithmetic.
const maxWorkers = 4

// Raycaster draws first-person views. Its zero value is ready. It keeps its
// buffers between frames, so each goroutine needs its own.
type Raycaster struct {
	letterArt letterArt
	pool      *workerPool
}

// Draw fills dst with the view. It shares a large picture out among goroutines,
// which end with the frame.
func (r *Raycaster) Draw(dst *image.RGBA, v View) {
	if dst.Rect.Empty() {
		return
	}
	if r.pool == nil {
		r.pool = newWorkerPool()
	}
	r.letterArt.prepare(v.Level, v.Art)
	r.pool.frame.prepare(dst, v, &r.letterArt)
	r.pool.draw(min(runtime.GOMAXPROCS(0), maxWorkers, 1+dst.Rect.Dx()*dst.Rect.Dy()/pixelsPerWorker))
}

// workerPool is the workers of one picture. Each takes the next strip until none is left.
type workerPool struct {
	frame   viewFrame
	taken   atomic.Int64 // how many columns the workers have taken
	busy    sync.WaitGroup
	workers [maxWorkers]func() // made once, because starting a new closure allocates
}

func newWorkerPool() *workerPool {
	pool := new(workerPool)
	for i := range pool.workers {
		s := new(strip)
		pool.workers[i] = func() { pool.work(s) }
	}
	return pool
}

func (pool *workerPool) draw(workers int) {
	pool.taken.Store(0)
	pool.busy.Add(workers)
	for _, work := range pool.workers[1:workers] {
		go work()
	}
	pool.workers[0]()
	pool.busy.Wait()
}

func (pool *workerPool) work(s *strip) {
	defer pool.busy.Done()
	for width := pool.frame.size.X; ; {
		left := int(pool.taken.Add(stripWidth)) - stripWidth
		if left >= width {
			return
		}
		s.draw(&pool.frame, left, min(left+stripWidth, width))
	}
}
