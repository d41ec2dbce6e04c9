package preview

import (
	"image"
	"runtime"
	"sync"
	"weak"

	"cubber/model"
)

// Cache lets several Arts share the work and the memory of the images that they have in common.
// It keeps what it has made of an *image.NRGBA until that image is garbage, so the image must not
// change. The zero value is ready, and goroutines may share it.
type Cache struct {
	mutex  sync.Mutex
	frames map[frameKey]*sharedFrame
}

type frameKey struct {
	image, floor weak.Pointer[image.NRGBA]
	colourKey    model.ColourKey
}

type sharedFrame struct {
	once  sync.Once
	frame *frame
}

// frameOf is newFrame, done once for each image. It returns nil for a missing image.
func (c *Cache) frameOf(picture image.Image) *frame {
	return c.cutFrameOf(picture, noCutout)
}

// animationOf leaves out missing images, and returns nil if none is left.
func (c *Cache) animationOf(cut cutout, pictures ...image.Image) (a animation) {
	for _, picture := range pictures {
		if frame := c.cutFrameOf(picture, cut); frame != nil {
			a = append(a, frame)
		}
	}
	return a
}

func (c *Cache) cutFrameOf(picture image.Image, cut cutout) *frame {
	if picture == nil || picture.Bounds().Empty() {
		return nil
	}
	img, ok := picture.(*image.NRGBA)
	if !ok {
		return cut.frameOf(picture)
	}
	shared := c.entry(img, cut)
	shared.once.Do(func() { shared.frame = cut.frameOf(img) })
	return shared.frame
}

func (c *Cache) entry(img *image.NRGBA, cut cutout) *sharedFrame {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.frames == nil {
		c.frames = map[frameKey]*sharedFrame{}
	}
	key := frameKey{weak.Make(img), weak.Make(cut.floor), cut.key}
	if c.frames[key] == nil {
		c.frames[key] = new(sharedFrame)
		runtime.AddCleanup(img, c.forget, key)
	}
	return c.frames[key]
}

func (c *Cache) forget(key frameKey) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	delete(c.frames, key)
}
