package frames

import (
	"slices"
	"time"
)

const (
	lateFrame       = 19 * time.Millisecond // A longer frame clearly misses 60 a second.
	minDrawingShare = 0.2                   // If drawing takes less of a late frame, fewer pixels would not help.
	fastDrawing     = 9 * time.Millisecond  // Drawing for this long leaves time to show the picture.
	framesPerCheck  = 20
	maxGoodChecks   = 64
)

// scales are the shares of a surface's width and height that may be drawn.
var scales = [...]float64{1, 3.0 / 4, 1.0 / 2, 1.0 / 3, 1.0 / 4}

// autoResolution lowers the resolution while frames come late, and raises it when there is
// time to spare. Its zero value is at full resolution.
type autoResolution struct {
	step             int // It is an index into scales.
	frames, drawings []time.Duration

	// The resolution rises after enough checks in a row with time to spare.
	goodChecks, goodChecksNeeded int
}

// scale returns the share of the width and height to draw.
func (r *autoResolution) scale() float64 { return scales[r.step] }

// observe takes the length of a frame that came straight after another, and the part of it spent drawing.
func (r *autoResolution) observe(frame, drawing time.Duration) {
	r.frames, r.drawings = append(r.frames, frame), append(r.drawings, drawing)
	if len(r.frames) == framesPerCheck {
		r.adjust(upperTercile(r.frames), upperTercile(r.drawings))
		r.frames, r.drawings = r.frames[:0], r.drawings[:0]
	}
}

func (r *autoResolution) adjust(frame, drawing time.Duration) {
	switch late := frame > lateFrame; {
	case late && drawing.Seconds() > minDrawingShare*frame.Seconds() && r.step < len(scales)-1:
		// Each drop doubles the wait before the next rise, so that the resolution does not keep going up and down.
		r.step, r.goodChecks, r.goodChecksNeeded = r.step+1, 0, min(max(2*r.goodChecksNeeded, 2), maxGoodChecks)
	case late || r.step == 0 || r.estimateOneStepUp(drawing) > fastDrawing:
		r.goodChecks = 0
	default:
		r.goodChecks++
		if r.goodChecks >= r.goodChecksNeeded {
			r.step, r.goodChecks = r.step-1, 0
		}
	}
}

// estimateOneStepUp returns how long a drawing would take at the next higher resolution.
func (r *autoResolution) estimateOneStepUp(drawing time.Duration) time.Duration {
	side := scales[r.step-1] / scales[r.step]
	return time.Duration(float64(drawing) * side * side)
}

// upperTercile returns the time that a third of the times exceed, so that a few slow frames change nothing.
func upperTercile(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)*2/3]
}
