package mix

// Clip is a sound in memory. It never changes once it is made.
type Clip struct {
	Rate     int       // frames a second
	Channels int       // 1 or 2
	Samples  []float32 // from -1 to 1; in stereo, left and right take turns
}

// Frames returns the length of the clip.
func (c *Clip) Frames() int { return len(c.Samples) / c.Channels }

// at returns one channel at a position between two frames, on a Catmull-Rom curve through the four nearest.
// That lets a clip of any rate be played at any speed.
func (c *Clip) at(position float64, channel int, loops bool) float32 {
	frame, frames := int(position), c.Frames()
	var p [4]float32
	for i := range p {
		near := frame + i - 1
		if near < 0 || near >= frames {
			if !loops {
				continue
			}
			near = (near + frames) % frames
		}
		p[i] = c.Samples[near*c.Channels+channel]
	}
	t := float32(position - float64(frame))
	return p[1] + t/2*(p[2]-p[0]+t*(2*p[0]-5*p[1]+4*p[2]-p[3]+t*(3*(p[1]-p[2])+p[3]-p[0])))
}
