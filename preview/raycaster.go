package preview

import (
	"image"
	"runtime"
)

// pixelsPerWorker is about the least work that is worth waking another core.
const pixelsPerWorker = 200_000

// Raycaster draws first-person views. Its zero value is ready. It keeps its
// buffers between frames, so each goroutine needs its own.
type Raycaster struct {
	letterArt letterArt
	pool      *workerPool
}

// Draw fills dst with the view. It shares a large picture out among goroutines,
// which do not stay between frames.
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
