// Package mix adds clips together into the stream that a sound device plays.
package mix

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// The stream has two channels of little-endian 32-bit floats.
const (
	Rate       = 48000
	FrameBytes = 8
)

const (
	maxVoices    = 96
	maxOfOneClip = 4 // More copies than this are only louder.

	// A level never jumps, since that clicks. These are the largest changes from one frame to the next.
	quickFade = 1 / (0.01 * Rate)
	musicFade = 1 / (0.3 * Rate)
	peakFade  = 1 / (0.25 * Rate) // It is a share of the peak.

	ceiling = 0.95 // No sample is larger.
)

// Gain is how loud a clip is on each side. 1 leaves it as it is.
type Gain struct{ Left, Right float32 }

// Times returns the gain with both sides scaled.
func (g Gain) Times(factor float32) Gain { return Gain{g.Left * factor, g.Right * factor} }

// Mixer is safe to use from several goroutines. The zero value is silent until SetVolume.
type Mixer struct {
	mu      sync.Mutex
	effects [maxVoices]voice // The first `playing` of them sound, the oldest first.
	playing int
	music   voice
	volume  fader
	peak    float32 // The largest recent sample, before it was turned down.
}

// fader is a level that moves towards the one that is wanted.
type fader struct{ now, wanted float32 }

func (f *fader) move(step float32) float32 {
	f.now = max(f.now-step, min(f.wanted, f.now+step))
	return f.now
}

func (f fader) silent() bool { return f.now == 0 && f.wanted == 0 }

// voice is a clip that is playing.
type voice struct {
	clip     *Clip
	gain     Gain
	position float64 // in frames of the clip
	step     float64 // frames of the clip for each frame of the stream
	level    fader
	loops    bool
}

func (v *voice) ended() bool {
	return v.clip == nil || v.level.silent() || int(v.position) >= v.clip.Frames()
}

func (v *voice) next(fade float32) (left, right float32) {
	if v.ended() {
		return 0, 0
	}
	left = v.clip.at(v.position, 0, v.loops)
	right = left
	if v.clip.Channels == 2 {
		right = v.clip.at(v.position, 1, v.loops)
	}
	v.position += v.step
	if length := float64(v.clip.Frames()); v.loops && v.position >= length {
		v.position = math.Mod(v.position, length)
	}
	level := v.level.move(fade)
	return left * level * v.gain.Left, right * level * v.gain.Right
}

// Play starts a clip at the next frame. A speed of 1 keeps its pitch. While the volume is 0, it does nothing.
func (m *Mixer) Play(clip *Clip, gain Gain, speed float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.volume.wanted == 0 || m.playing == maxVoices {
		return
	}
	m.effects[m.playing] = voice{clip: clip, gain: gain, step: speed * float64(clip.Rate) / Rate, level: fader{1, 1}}
	m.playing++
	copies := 0
	for i := m.playing - 1; i >= 0; i-- {
		if m.effects[i].clip == clip {
			copies++
			if copies > maxOfOneClip {
				m.effects[i].level.wanted = 0
			}
		}
	}
}

// StopEffects fades out all that Play has started.
func (m *Mixer) StopEffects() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range m.playing {
		m.effects[i].level.wanted = 0
	}
}

// SetMusic chooses the clip that loops, and fades it in or out. The same clip goes on from where it was. It may be nil.
func (m *Mixer) SetMusic(clip *Clip, gain Gain, on bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if clip != m.music.clip {
		m.music = voice{clip: clip, loops: true}
	}
	m.music.gain, m.music.level.wanted = gain, 0
	if on && clip != nil {
		m.music.step, m.music.level.wanted = float64(clip.Rate)/Rate, 1
	}
}

// SetVolume scales the whole mix, from 0 to 1. At 0 the effects end and the music waits.
func (m *Mixer) SetVolume(volume float32) {
	if volume == 0 {
		m.StopEffects()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume.wanted = volume
}

// Read gives the next whole frames of a stream that never ends. It does not allocate.
func (m *Mixer) Read(stream []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	size := len(stream) - len(stream)%FrameBytes
	for at := 0; at < size; at += FrameBytes {
		left, right := m.nextFrame()
		binary.LittleEndian.PutUint32(stream[at:], math.Float32bits(left))
		binary.LittleEndian.PutUint32(stream[at+4:], math.Float32bits(right))
	}
	m.playing = len(slices.DeleteFunc(m.effects[:m.playing], func(v voice) bool { return v.ended() || m.volume.silent() }))
	return size, nil
}

func (m *Mixer) nextFrame() (left, right float32) {
	if m.volume.silent() {
		return 0, 0
	}
	left, right = m.music.next(musicFade)
	for i := range m.playing {
		l, r := m.effects[i].next(quickFade)
		left, right = left+l, right+r
	}
	scale := m.limit(max(left, -left, right, -right)) * m.volume.move(quickFade)
	return left * scale, right * scale
}

// limit returns the factor that keeps a peak under the ceiling. It falls at once and returns slowly, so loud waves keep their shape.
func (m *Mixer) limit(peak float32) float32 {
	m.peak = max(ceiling, peak, m.peak*(1-peakFade))
	return ceiling / m.peak
}
