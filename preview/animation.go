package preview

import (
	"image"
	"time"
)

const frameTime = 150 * time.Millisecond

// frame is one picture, made ready for both views.
type frame struct {
	texture *texture
	solid   *texture // the same on black, for a wall or floor; cheaper than setting alpha at each pixel
	tile    *image.RGBA

	variants variants
}

func newFrame(picture image.Image) *frame {
	t := newTexture(picture)
	return &frame{texture: t, solid: t.onBlack(), tile: asTile(picture)}
}

// animation is frames that loop. Most have just one.
type animation []*frame

func newAnimation[Picture image.Image](pictures ...Picture) (a animation) {
	for _, picture := range pictures {
		a = append(a, newFrame(picture))
	}
	return a
}

// or returns one frame in place of none.
func (a animation) or(still *frame) animation {
	if a == nil {
		return animation{still}
	}
	return a
}

// at returns nil if there are no frames.
func (a animation) at(t time.Duration) *frame {
	switch len(a) {
	case 0:
		return nil
	case 1:
		return a[0]
	}
	return a[frameAt(t, len(a))]
}

func frameAt(t time.Duration, frames int) uint32 { return uint32(uint64(t/frameTime) % uint64(frames)) }
