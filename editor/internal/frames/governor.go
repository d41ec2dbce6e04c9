package frames

import (
	"slices"
	"time"
)

const (
	lateFrame    = 19 * time.Millisecond // clearly short of 60 a second
	leastBlame   = 0.2                   // the drawing's share of a late frame, below which fewer pixels would not help
	roomyDrawing = 9 * time.Millisecond  // leaves time to show the picture
	verdictEvery = 20                    // frames
	longestProof = 64                    // verdicts
)

// sharpnesses are the shares of a surface's width and height that may be drawn.
var sharpnesses = [...]float64{1, 3.0 / 4, 1.0 / 2, 1.0 / 3, 1.0 / 4}

// governor gives up resolution while frames come late, and takes it back when there is
// time to spare. Its zero value is at full resolution.
type governor struct {
	step              int // into sharpnesses
	frames, drawings  []time.Duration
	calm, proofNeeded int // verdicts in a row with time to spare
}

// sharpness returns the share of the width and height to draw.
func (g *governor) sharpness() float64 { return sharpnesses[g.step] }

// observe takes the length of a frame that followed straight on another, and the part of it spent drawing.
func (g *governor) observe(frame, drawing time.Duration) {
	g.frames, g.drawings = append(g.frames, frame), append(g.drawings, drawing)
	if len(g.frames) == verdictEvery {
		g.judge(slowish(g.frames), slowish(g.drawings))
		g.frames, g.drawings = g.frames[:0], g.drawings[:0]
	}
}

func (g *governor) judge(frame, drawing time.Duration) {
	switch late := frame > lateFrame; {
	case late && drawing.Seconds() > leastBlame*frame.Seconds() && g.step < len(sharpnesses)-1:
		// Each retreat doubles the wait, so that the picture does not pump.
		g.step, g.calm, g.proofNeeded = g.step+1, 0, min(max(2*g.proofNeeded, 2), longestProof)
	case late || g.step == 0 || g.sharper(drawing) > roomyDrawing:
		g.calm = 0
	default:
		if g.calm++; g.calm >= g.proofNeeded {
			g.step, g.calm = g.step-1, 0
		}
	}
}

// sharper foretells the time of a drawing at the next resolution up.
func (g *governor) sharper(drawing time.Duration) time.Duration {
	side := sharpnesses[g.step-1] / sharpnesses[g.step]
	return time.Duration(float64(drawing) * side * side)
}

// slowish returns the time that a third exceed, so that a hiccup counts for nothing.
func slowish(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)*2/3]
}
