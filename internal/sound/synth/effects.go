package synth

import "cubber/internal/soundname"

// effect returns the notes of a sound. Each row is: timbre, start, length, rise, first pitch, last pitch, level.
func effect(name soundname.Name) []note {
	switch name {
	case soundname.Step:
		return []note{
			{pure(), 0, 0.08, 0.004, 170, 90, 0.7},
			{noise, 0, 0.09, 0.004, 900, 400, 0.7}}
	case soundname.Collectible:
		return tune(bell(), 0.06, 0.35, "G5 D6")
	case soundname.Points:
		return tune(bell(), 0.05, 0.3, "E5 A5 E6")
	case soundname.Life:
		return tune(flute(), 0.08, 0.45, "C5 E5 G5 C6")
	case soundname.Ammunition: // Two clicks of metal.
		return []note{
			{noise, 0, 0.05, 0.002, 1800, 1500, 0.8},
			{reed(), 0, 0.06, 0.002, 330, 300, 0.5},
			{noise, 0.09, 0.08, 0.002, 2400, 1900, 1},
			{reed(), 0.09, 0.1, 0.002, 495, 470, 0.6}}
	case soundname.DoorOpen: // A latch, then a slide.
		return []note{
			{noise, 0, 0.05, 0.002, 1300, 900, 0.8},
			{noise, 0.02, 0.65, 0.2, 280, 750, 0.7},
			{reed(), 0.02, 0.65, 0.15, 75, 120, 0.35}}
	case soundname.DoorClose:
		return []note{
			{bell(), 0, 0.25, 0.003, 140, 70, 1},
			{noise, 0, 0.16, 0.003, 700, 250, 0.9}}
	case soundname.Shot:
		return []note{
			{noise, 0, 0.09, 0.001, 3000, 1200, 1},
			{noise, 0, 0.35, 0.002, 1100, 160, 0.9},
			{bell(), 0, 0.18, 0.002, 260, 55, 0.9}}
	case soundname.Strike: // A blade through the air.
		return []note{{noise, 0, 0.2, 0.04, 2400, 500, 1}}
	case soundname.EmptyWeapon:
		return []note{
			{noise, 0, 0.03, 0.001, 2200, 1800, 1},
			{pure(), 0, 0.05, 0.001, 750, 650, 0.6}}
	case soundname.EnemyWindUp: // Two tones that beat against each other growl.
		return []note{
			{reed(), 0, 0.45, 0.22, 110, 220, 1},
			{reed(), 0, 0.45, 0.22, 131, 247, 0.7}}
	case soundname.EnemyHit:
		return []note{
			{reed(), 0, 0.17, 0.004, 520, 260, 0.8},
			{noise, 0, 0.08, 0.002, 1000, 500, 0.8}}
	case soundname.EnemyDeath:
		return []note{
			{reed(), 0, 0.7, 0.01, 420, 70, 0.8},
			{reed(), 0, 0.7, 0.01, 445, 66, 0.5},
			{noise, 0.3, 0.3, 0.005, 400, 130, 0.6}}
	case soundname.Crack:
		return []note{
			{noise, 0, 0.05, 0.001, 2600, 1500, 1},
			{noise, 0.045, 0.05, 0.001, 1900, 1200, 0.7},
			{noise, 0.1, 0.12, 0.001, 1400, 700, 0.6}}
	case soundname.Break: // A crash, a rumble, and stones that land.
		return []note{
			{noise, 0, 0.25, 0.002, 1900, 500, 1},
			{noise, 0, 0.95, 0.03, 380, 90, 1},
			{noise, 0.2, 0.09, 0.002, 1200, 700, 0.6},
			{noise, 0.33, 0.08, 0.002, 1600, 900, 0.45},
			{noise, 0.49, 0.09, 0.002, 900, 600, 0.35},
			{noise, 0.62, 0.07, 0.002, 1400, 900, 0.2}}
	case soundname.Hurt:
		return []note{
			{reed(), 0, 0.35, 0.005, 240, 120, 1},
			{pure(), 0, 0.2, 0.003, 130, 55, 0.8},
			{noise, 0, 0.1, 0.002, 800, 300, 0.7}}
	case soundname.Win:
		return append(tune(flute(), 0.12, 0.5, "G4 C5 E5 G5 . E5"), tune(bell(), 0.12, 1.3, ". . . . . . C6+G5+C5")...)
	case soundname.Loss:
		return append(tune(flute(), 0.26, 0.6, "E4 D4 B3"), tune(flute(), 0.26, 1.5, ". . . A3+E3")...)
	}
	return nil
}
