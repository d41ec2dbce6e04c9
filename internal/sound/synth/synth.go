// Package synth makes Cubber's own sounds and music from a few numbers, so that no recording is needed.
package synth

import (
	"math"
	"math/rand/v2"

	"cubber/internal/sound/mix"
	"cubber/internal/soundname"
)

// peak is the largest sample of every clip. How loud each one plays is decided where it is mixed.
const peak = 0.9

// Clip makes the built-in sound of that name. It is the same every time.
func Clip(name soundname.Name) *mix.Clip {
	if name == soundname.Music {
		return render(music(), loopSeconds)
	}
	notes, seconds := effect(name), 0.0
	for _, n := range notes {
		seconds = max(seconds, n.at+n.length)
	}
	return render(notes, seconds)
}

// note is one tone or one burst of noise. Its times are in seconds.
type note struct {
	timbre     timbre
	at, length float64
	rise       float64 // How long it takes to get loud. It dies away for the rest of its length.
	from, to   float64 // The pitch glides between these, in hertz.
	level      float64
}

// render adds notes into a clip. What rings past the end comes in at the start, so a loop has no seam.
func render(notes []note, seconds float64) *mix.Clip {
	samples := make([]float32, int(math.Ceil(seconds*mix.Rate)))
	for _, n := range notes {
		start, frames := int(n.at*mix.Rate), int(n.length*mix.Rate)
		wave, hertz, glide := n.timbre(), n.from, math.Pow(n.to/n.from, 1/float64(frames))
		for i := range frames {
			samples[(start+i)%len(samples)] += float32(wave(hertz) * n.loudness(float64(i)/mix.Rate))
			hertz *= glide
		}
	}
	var largest float32
	for _, sample := range samples {
		largest = max(largest, sample, -sample)
	}
	for i := range samples {
		samples[i] *= peak / largest
	}
	return &mix.Clip{Rate: mix.Rate, Channels: 1, Samples: samples}
}

// loudness is 0 at both ends of the note, so that it does not click.
func (n note) loudness(t float64) float64 {
	if t < n.rise {
		up := t / n.rise
		return n.level * up * up * (3 - 2*up)
	}
	left := (n.length - t) / (n.length - n.rise)
	return n.level * left * left * left
}

// timbre starts a wave, which gives one sample for each call, at the pitch that it is told.
type timbre func() func(hertz float64) float64

// harmonics is a tone with these strengths of its first overtones. It has no higher ones, which would sound harsh.
func harmonics(strengths ...float64) timbre {
	return func() func(float64) float64 {
		const size = 2048
		var period [size + 1]float64
		for i := range period {
			for h, strength := range strengths {
				period[i] += strength * math.Sin(2*math.Pi*float64((h+1)*i)/size)
			}
		}
		phase := 0.0
		return func(hertz float64) float64 {
			i := int(phase)
			sample := period[i] + (period[i+1]-period[i])*(phase-float64(i))
			phase += hertz * size / mix.Rate
			if phase >= size {
				phase -= size
			}
			return sample
		}
	}
}

// noise is a hiss around the pitch: random numbers through a state-variable band-pass filter, then a low-pass.
func noise() func(float64) float64 {
	random := rand.New(rand.NewPCG(1, 2))
	var low, band, soft float64
	return func(hertz float64) float64 {
		f := 2 * math.Sin(math.Pi*hertz/mix.Rate)
		low += f * band
		band += f * (random.Float64()*2 - 1 - low - band)
		soft += f * (band - soft)
		return soft * 2 / math.Sqrt(f) // A low band is narrow, and would otherwise be quieter.
	}
}

func pure() timbre  { return harmonics(1) }
func bell() timbre  { return harmonics(1, 0.3, 0.1) }
func flute() timbre { return harmonics(1, 0.1, 0.2, 0, 0.05) }
func reed() timbre  { return harmonics(0.7, 0.45, 0.35, 0.25, 0.18, 0.12, 0.08, 0.05) }
