package cub3d

import (
	"fmt"
	"math"
	"strings"

	"cubber/internal/rehearse/check"
	"cubber/model"
)

// trend finds whether one number rises or falls with another.
type trend struct{ count, x, y, xx, yy, xy float64 }

func (t *trend) add(x, y float64) {
	*t = trend{t.count + 1, t.x + x, t.y + y, t.xx + x*x, t.yy + y*y, t.xy + x*y}
}

// sign is 1 or -1 for a strong correlation, and otherwise 0.
func (t trend) sign() int {
	correlation := (t.count*t.xy - t.x*t.y) / math.Sqrt((t.count*t.xx-t.x*t.x)*(t.count*t.yy-t.y*t.y))
	switch {
	case t.count < 20:
	case correlation > 0.7:
		return 1
	case correlation < -0.7:
		return -1
	}
	return 0
}

// orientation is how the texture lies on the faces of one way of looking. Hues rise to the right, and downwards.
type orientation struct {
	across, down trend
	view         view // The one that shows most of it.
	most         int
}

func (t *tester) orientations(attempt int) (all [4]orientation) {
	for _, spawn := range model.Directions() {
		v := t.lookFrom(spawn, attempt)
		var counts [4]int
		for strip := range v.strips() {
			o := &all[strip[0].way]
			o.addStrip(strip)
			counts[strip[0].way]++
			if count := counts[strip[0].way]; count > o.most {
				o.view, o.most = v, count
			}
		}
	}
	return all
}

// addStrip leaves out the pixels that are far from the strip's usual hue, such as a weapon's.
func (o *orientation) addStrip(strip []sample) {
	hues := make([]float64, len(strip))
	for i, s := range strip {
		hues[i] = s.hue
	}
	usual := median(hues)
	o.across.add(strip[0].across, usual)
	for _, s := range strip {
		if math.Abs(s.hue-usual) < bands*hueStep {
			o.down.add(s.down, s.hue-usual)
		}
	}
}

func (t *tester) mirroring() []check.Case {
	return []check.Case{confirmed(func(attempt int) check.Case {
		c, _ := t.judgeMirroring(attempt)
		return c
	})}
}

// judgeMirroring also returns which ways of looking show a mirrored texture. It is complete for a pass and a note.
func (t *tester) judgeMirroring(attempt int) (c check.Case, isMirrored [4]bool) {
	answer := func(v view, status check.Status, cause string) check.Case {
		c := v.newWallCase("The writing on the walls")
		c.About = "On each wall the word reads from left to right, and the arrow under it points to the right."
		switch {
		case c.Status != check.Pass:
			return c
		case status != check.Pass && status != check.Skipped && !v.keepsHues():
			return with(c, check.Skipped, changedHues)
		}
		return with(c, status, cause)
	}
	all := t.orientations(attempt)
	shown, isComplete := t.first, true
	for _, way := range model.Directions() {
		o := all[way]
		if o.down.sign() < 0 {
			return answer(o.view, check.Fail, fmt.Sprintf("Looking %v, your game draws the texture upside down.", way)), isMirrored
		}
		isComplete = isComplete && o.across.sign() != 0 && o.down.sign() != 0
		if o.across.sign() < 0 {
			isMirrored[way], shown = true, o.view
		}
	}
	const isOpen = " The subject does not forbid it, but an evaluator who tries a texture with writing will see it."
	switch {
	case !isComplete:
		return answer(t.first, check.Skipped, "Cubber could not see enough of each texture to tell which way round it is."), isMirrored
	case isMirrored == [4]bool{true, true, true, true}:
		return answer(t.first, check.Note, "Your game draws all four textures mirrored, from right to left."+isOpen), isMirrored
	case isMirrored != [4]bool{}:
		return answer(shown, check.Note, fmt.Sprintf("Looking %s, your game draws the texture mirrored, from right to left.", listOf(waysIn(isMirrored), "or"))+isOpen), isMirrored
	}
	return answer(t.first, check.Pass, ""), isMirrored
}

func waysIn(set [4]bool) (names []string) {
	for _, way := range model.Directions() {
		if set[way] {
			names = append(names, way.String())
		}
	}
	return names
}

// listOf writes "a, b and c". It needs at least one word.
func listOf(words []string, last string) string {
	if len(words) == 1 {
		return words[0]
	}
	return fmt.Sprintf("%s %s %s", strings.Join(words[:len(words)-1], ", "), last, words[len(words)-1])
}
