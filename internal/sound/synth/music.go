package synth

import (
	"math"
	"strings"
)

const (
	eighth      = 0.375 // seconds, which makes 80 beats a minute
	bar         = 8 * eighth
	loopSeconds = 16 * bar
)

// The score is sixteen bars in A minor. The melody has a sign for each eighth, the bass for each half bar, the chords for each bar.
const (
	melody = `
		E5 .  .  A4 C5 .  B4 .  |  A4 .  .  .  .  .  .  .  |  G4 .  .  C5 E5 .  D5 .  |  B4 .  .  .  .  .  .  .
		E5 .  .  A4 C5 .  E5 .  |  F5 .  E5 .  C5 .  .  .  |  D5 .  .  F4 A4 .  C5 .  |  B4 .  .  .  G4 .  .  .
		.  .  A4 .  C5 .  F5 .  |  E5 .  .  .  .  .  G4 .  |  .  .  F4 .  A4 .  D5 .  |  C5 .  .  .  .  .  E4 .
		.  .  A4 .  C5 .  A5 .  |  G5 .  .  D5 .  .  B4 .  |  C5 .  .  .  A4 .  .  .  |  B4 .  .  .  .  .  .  .`
	chords = `
		A3+C4+E4 | A3+C4+F4 | G3+C4+E4 | G3+B3+D4
		A3+C4+E4 | A3+C4+F4 | A3+D4+F4 | G3+B3+E4
		A3+C4+F4 | G3+C4+E4 | A3+D4+F4 | A3+C4+E4
		A3+C4+F4 | G3+B3+D4 | A3+C4+E4 | G3+B3+E4`
	bass = `
		A2 E3 | F2 C3 | C3 G2 | G2 D3
		A2 E3 | F2 C3 | D3 A2 | E2 B2
		F2 C3 | C3 G2 | D3 A2 | A2 E3
		F2 C3 | G2 D3 | A2 E3 | E2 B2`
)

func music() (notes []note) {
	add := func(part []note, delay, rise, level float64) {
		for _, n := range part {
			n.at, n.rise, n.level = n.at+delay, rise, level
			notes = append(notes, n)
		}
	}
	lead := tune(bell(), eighth, 2, melody)
	add(lead, 0, 0.015, 0.5)
	add(lead, 3*eighth, 0.04, 0.12) // an echo
	add(tune(flute(), bar, 2*bar, chords), 0, 0.9, 0.2)
	add(tune(bell(), bar/2, bar, bass), 0, 0.03, 0.45)
	return notes
}

// tune reads a score with one sign for each step of time: a note such as C5, a chord such as C5+E5, or a dot for a rest.
// Each note rings for the given length. Bar lines are only for the reader.
func tune(t timbre, step, length float64, score string) (notes []note) {
	for i, sign := range strings.Fields(strings.ReplaceAll(score, "|", "")) {
		if sign == "." {
			continue
		}
		for name := range strings.SplitSeq(sign, "+") {
			notes = append(notes, note{t, float64(i) * step, length, 0.005, pitch(name), pitch(name), 1})
		}
	}
	return notes
}

// pitch returns the hertz of a white key, such as 440 for A4.
func pitch(name string) float64 {
	semitones := strings.IndexByte("C D EF G A B", name[0]) + 12*int(name[1]-'0')
	const a4 = 9 + 12*4
	return 440 * math.Exp2(float64(semitones-a4)/12)
}
