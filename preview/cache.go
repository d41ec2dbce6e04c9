package preview

import (
	"image"
	"runtime"
	"sync"
	"weak"
)

// Cache lets several Arts share the work and the memory of the images that they have in common.
// It keeps what it has made of an *image.NRGBA until that image is garbage, so the image must not
// change. The zero value is ready, and goroutines may share it.
type Cache struct {
	mutex  sync.Mutex
	frames map[weak.Pointer[image.NRGBA]]*sharedFrame
}

type sharedFrame struct {
	once  sync.Once
	frame *frame
}

// frameOf is newFrame, done once for each image. It returns nil for a missing image.
func (c *Cache) frameOf(picture image.Image) *frame {
	if picture == nil || picture.Bounds().Empty() {
		return nil
	}
	img, ok := picture.(*image.NRGBA)
	if !ok {
		return newFrame(picture)
	}
	shared := c.entry(img)
	shared.once.Do(func() { shared.frame = newFrame(img) })
	return shared.frame
}

func (c *Cache) entry(img *image.NRGBA) *sharedFrame {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.frames == nil {
		c.frames = map[weak.Pointer[image.NRGBA]]*sharedFrame{}
	}
	key := weak.Make(img)
	if c.frames[key] == nil {
		c.frames[key] = new(sharedFrame)
		runtime.AddCleanup(img, c.forget, key)
	}
	return c.frames[key]
}

func (c *Cache) forget(key weak.Pointer[image.NRGBA]) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	delete(c.frames, key)
}
