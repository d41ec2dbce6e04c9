package mix_test

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"cubber/internal/sound/mix"
)

var centre = mix.Gain{Left: 1, Right: 1}

func read(m *mix.Mixer, frames int) (left, right []float64) {
	stream := make([]byte, frames*mix.FrameBytes)
	_, _ = m.Read(stream)
	for frame := range slices.Chunk(stream, mix.FrameBytes) {
		left = append(left, float64(math.Float32frombits(binary.LittleEndian.Uint32(frame))))
		right = append(right, float64(math.Float32frombits(binary.LittleEndian.Uint32(frame[4:]))))
	}
	return left, right
}

// atVolume returns a mixer that has finished fading in.
func atVolume(volume float32) *mix.Mixer {
	m := new(mix.Mixer)
	m.SetVolume(volume)
	read(m, mix.Rate/10)
	return m
}

func sine(hertz float64, frame, rate int) float64 {
	return 0.5 * math.Sin(2*math.Pi*hertz*float64(frame)/float64(rate))
}

// tone lasts a second.
func tone(hertz float64, rate int) *mix.Clip {
	clip := &mix.Clip{Rate: rate, Channels: 1}
	for i := range rate {
		clip.Samples = append(clip.Samples, float32(sine(hertz, i, rate)))
	}
	return clip
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

func largestJump(samples []float64) (jump float64) {
	for i := range samples[1:] {
		jump = max(jump, math.Abs(samples[i+1]-samples[i]))
	}
	return jump
}

func TestAClipStartsAtTheNextFrameWithItsGainAndTheVolume(t *testing.T) {
	m := atVolume(0.5)
	m.Play(&mix.Clip{Rate: mix.Rate, Channels: 1, Samples: []float32{0.5, -0.25}}, mix.Gain{Left: 1, Right: 0.5}, 1)
	m.Play(&mix.Clip{Rate: mix.Rate, Channels: 2, Samples: []float32{0, 0, 0, 0, 0.5, -0.5}}, centre, 1)
	left, right := read(m, 4)
	if !slices.Equal(left, []float64{0.25, -0.125, 0.25, 0}) || !slices.Equal(right, []float64{0.125, -0.0625, -0.25, 0}) {
		t.Errorf("left %v, right %v", left, right)
	}
}

func TestEveryRateKeepsItsPitchAndLength(t *testing.T) {
	for _, rate := range []int{8000, 11025, 22050, 44100, 48000, 96000} {
		m := atVolume(1)
		m.Play(tone(440, rate), centre, 1)
		left, _ := read(m, mix.Rate+100)
		for i := 20; i < mix.Rate-20; i++ {
			if want := sine(440, i, mix.Rate); math.Abs(left[i]-want) > 0.002 {
				t.Fatalf("at %d Hz, frame %d is %v, want %v", rate, i, left[i], want)
			}
		}
		if peak(left[mix.Rate+1:]) != 0 {
			t.Errorf("at %d Hz, the clip lasts over a second", rate)
		}
	}
}

func TestTheMusicLoopsWithoutASeam(t *testing.T) {
	for _, rate := range []int{22050, 48000} {
		m := atVolume(1)
		m.SetMusic(tone(440, rate), centre, true)
		left, _ := read(m, 3*mix.Rate)
		for i := mix.Rate / 2; i < len(left); i++ {
			if want := sine(440, i, mix.Rate); math.Abs(left[i]-want) > 0.001 {
				t.Fatalf("at %d Hz, frame %d is %v, want %v", rate, i, left[i], want)
			}
		}
	}
}

func TestSilenceComesWithoutAClickAndEndsTheEffects(t *testing.T) {
	for name, silence := range map[string]func(*mix.Mixer){"volume": func(m *mix.Mixer) { m.SetVolume(0) }, "stop": (*mix.Mixer).StopEffects} {
		m := atVolume(1)
		m.Play(tone(100, mix.Rate), centre, 1)
		before, _ := read(m, 120) // The wave is at its top.
		silence(m)
		after, _ := read(m, 2000)
		if jump := largestJump(append(before, after...)); jump > 0.01 || peak(after[1000:]) != 0 {
			t.Errorf("%s: a jump of %v, then a peak of %v", name, jump, peak(after[1000:]))
		}
		m.SetVolume(1)
		if again, _ := read(m, 2000); peak(again) != 0 {
			t.Errorf("%s: the effect came back", name)
		}
	}
}

func TestWhatIsPlayedWhileMutedNeverSounds(t *testing.T) {
	m := atVolume(0)
	m.Play(tone(100, mix.Rate), centre, 1)
	m.SetVolume(1)
	if left, _ := read(m, 2000); peak(left) != 0 {
		t.Error("it sounds")
	}
}

func TestManyVoicesDoNotClipAndTheLevelReturns(t *testing.T) {
	m := atVolume(1)
	for i := range 200 {
		m.Play(tone(100+float64(i%3), 4000), centre, 1)
	}
	left, _ := read(m, 2*mix.Rate)
	flat := 0
	for _, sample := range left[mix.Rate/100 : mix.Rate] {
		if math.Abs(sample) > 0.94 {
			flat++
		}
	}
	if top := peak(left); top >= 1 || top < 0.9 || flat > mix.Rate/5 { // A clipped wave would be at the top nearly always.
		t.Errorf("the peak is %v, and %d frames are at the top", top, flat)
	}
	m.Play(tone(100, mix.Rate), centre, 1)
	left, _ = read(m, 480)
	if peak(left) != 0.5 {
		t.Errorf("afterwards a peak of 0.5 comes out as %v", peak(left))
	}
}

func TestMixingDoesNotAllocate(t *testing.T) {
	m, clip, stream := atVolume(1), tone(440, 44100), make([]byte, 4096)
	m.SetMusic(clip, centre, true)
	if n := testing.AllocsPerRun(50, func() {
		m.Play(clip, centre, 1)
		_, _ = m.Read(stream)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
