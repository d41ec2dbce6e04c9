package preview

import (
	"image"
	"runtime"
	"sync"
	"sync/atomic"
)

// pixelsPerWorker is about the least work that repays waking another core.
const pixelsPerWorker = 200_000

// maxWorkers is where memory, not arithmetic, starts to set the pace.
const maxWorkers = 4

// Raycaster draws first-person views. Its zero value is ready. It keeps its
// buffers between frames, so each goroutine needs its own.
type Raycaster struct {
	scenery scenery
	crew    *crew
}

// Draw fills dst with the view. It shares a large picture out among goroutines,
// which end with the frame.
func (r *Raycaster) Draw(dst *image.RGBA, v View) {
	if dst.Rect.Empty() {
		return
	}
	if r.crew == nil {
		r.crew = newCrew()
	}
	r.scenery.prepare(v.Level, v.Art)
	r.crew.picture.prepare(dst, v, &r.scenery)
	r.crew.draw(min(runtime.GOMAXPROCS(0), maxWorkers, 1+dst.Rect.Dx()*dst.Rect.Dy()/pixelsPerWorker))
}

// crew is the workers of one picture. Each takes the next strip until none is left.
type crew struct {
	picture picture
	taken   atomic.Int64 // columns
	busy    sync.WaitGroup
	workers [maxWorkers]func() // made once, because starting a new closure allocates
}

func newCrew() *crew {
	c := new(crew)
	for i := range c.workers {
		s := new(strip)
		c.workers[i] = func() { c.work(s) }
	}
	return c
}

func (c *crew) draw(workers int) {
	c.taken.Store(0)
	c.busy.Add(workers)
	for _, work := range c.workers[1:workers] {
		go work()
	}
	c.workers[0]()
	c.busy.Wait()
}

func (c *crew) work(s *strip) {
	defer c.busy.Done()
	for width := c.picture.size.X; ; {
		left := int(c.taken.Add(stripWidth)) - stripWidth
		if left >= width {
			return
		}
		s.draw(&c.picture, left, min(left+stripWidth, width))
	}
}
