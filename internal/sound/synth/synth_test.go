package synth

import (
	"math"
	"strings"
	"testing"

	"cubber/internal/sound/mix"
	"cubber/internal/soundname"
)

func TestEveryEffectIsLoudEnoughAndBeginsAndEndsInSilence(t *testing.T) {
	for _, name := range soundname.All() {
		if name == soundname.Music {
			continue
		}
		samples := Clip(name).Samples
		var top, sum float64
		for _, sample := range samples {
			top, sum = max(top, math.Abs(float64(sample))), sum+float64(sample)
		}
		if !(top > 0.5 && top < 1) || math.Abs(sum)/float64(len(samples)) > 0.01 {
			t.Fatalf("%s has a peak of %v and a sum of %v", name, top, sum)
		}
		if first, last := float64(samples[0]), float64(samples[len(samples)-1]); math.Abs(first)+math.Abs(last) > 0.001 {
			t.Errorf("%s begins at %v and ends at %v", name, first, last)
		}
	}
}

func TestTheEndOfTheMusicJoinsItsStart(t *testing.T) {
	samples := Clip(soundname.Music).Samples
	at := func(i int) float64 { return float64(samples[(i+len(samples))%len(samples)]) }
	bend := func(i int) float64 { return math.Abs(at(i-1) - 2*at(i) + at(i+1)) }
	var before, loudness float64
	for i := -mix.Rate / 20; i < -2; i++ {
		before, loudness = max(before, bend(i)), max(loudness, at(i))
	}
	if seam := max(bend(-1), bend(0)); seam > 2*before || loudness < 0.02 {
		t.Errorf("the wave bends by %v at the seam and %v before it, where its peak is %v", seam, before, loudness)
	}
}

func TestThePartsOfTheScoreFillTheLoop(t *testing.T) {
	for score, step := range map[string]float64{melody: eighth, chords: bar, bass: bar / 2} {
		if seconds := step * float64(len(strings.Fields(strings.ReplaceAll(score, "|", "")))); seconds != loopSeconds {
			t.Errorf("this part lasts %v seconds: %s", seconds, score)
		}
	}
}

func TestNotesHaveTheirUsualPitch(t *testing.T) {
	for name, want := range map[string]float64{"A4": 440, "C4": 261.63, "E2": 82.41, "B5": 987.77} {
		samples, periods := render(tune(pure(), 1, 1, name), 1).Samples, 0.0
		for i := range samples[1:] {
			if samples[i] <= 0 && samples[i+1] > 0 {
				periods++
			}
		}
		if math.Abs(periods-want) > 1 {
			t.Errorf("%s has %v periods in a second, want %v", name, periods, want)
		}
	}
}
