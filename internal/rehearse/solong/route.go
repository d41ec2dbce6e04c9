package solong

import (
	"context"
	"fmt"
	"slices"

	"cubber/internal/rehearse/check"
	"cubber/model"
)

const routeName = "The shortest route"

// findControls plays the stairs with one kind of controls after another. It returns the trial that came furthest,
// whose player the other checks use.
func findControls(ctx context.Context, g check.Game) (best trial) {
	for i, c := range usualControls {
		if best.progress() > 0 && !c.startsLike(best.controls) {
			continue
		}
		if i > 0 {
			g.Step(c.trying())
		}
		t := (&player{game: g, controls: c}).try(ctx, routeName, stairs)
		if t.wasPlayed() && !t.isWon() && t.arrived && t.wasFollowed() && !t.isUnwinnable() {
			return t.carefully().try(ctx, routeName, stairs)
		}
		if !t.wasPlayed() || t.isWon() || t.isUnwinnable() || t.Crash && c.keys != zqsd {
			return t
		}
		if i == 0 || t.progress() > best.progress() {
			best = t
		}
	}
	return best
}

// progress counts the moves that are known to have been made.
func (t trial) progress() (moves int) {
	for t.wasPlayed() && moves < len(t.outcomes) && t.outcomes[moves].isMove() {
		moves++
	}
	return moves
}

// sawAllButLast reports whether the picture showed each move before the latest.
func (t trial) sawAllButLast() bool {
	return t.wasPlayed() && len(t.outcomes) > 1 && !slices.ContainsFunc(t.outcomes[:len(t.outcomes)-1], func(o outcome) bool { return o != seen })
}

// isUnwinnable needs to have seen it all: each move, each collectible go, and the player walk on from the exit
// with no news in the terminal or in the window.
func (t trial) isUnwinnable() bool {
	isNews := func(wording string) bool { return !refusalWords.MatchString(wording) }
	if t.isWon() || !t.walksOn || !t.sawAllButLast() || slices.ContainsFunc(t.words, isNews) || t.showsNews() {
		return false
	}
	for cell := range t.level.Find(model.Collectible) {
		if cell != t.after(1) && changedPixels(t.opening.picture, t.now.picture, t.tracker.area(cell)) == 0 {
			return false
		}
	}
	return true
}

// showsNews reports whether more has changed since the player came to the exit than a counter does with one move.
func (t trial) showsNews() bool {
	const fewestPixelsOfWord = 40
	moves := len(t.way)
	walked := t.tracker.area(t.after(moves)).Union(t.tracker.area(t.after(moves - 3)))
	changed := func(a, b view) int {
		return changedPixels(a.picture, b.picture, a.picture.Rect) - changedPixels(a.picture, b.picture, walked)
	}
	return changed(t.views[moves-2], t.now) > 2*changed(t.views[moves-3], t.views[moves-2])+fewestPixelsOfWord
}

// isStuck reports whether the player was seen to move, and then to stay before a cell that had nothing in it.
// Only taps count, since a player that moves by pixels may have caught on a corner.
func (t trial) isStuck() bool {
	if t.arrived || !t.sawAllButLast() || t.controls.touch != tap {
		return false
	}
	last := len(t.outcomes) - 1
	isFirstVisit := last < len(t.way)/2
	return t.outcomes[last] == stayed && !(isFirstVisit && t.level.At(t.after(last+1)) == 'C')
}

// judgeRoute gives the verdict on the best trial. A failure must happen again.
func judgeRoute(ctx context.Context, t trial) check.Case {
	switch {
	case !t.wasPlayed():
		return t.Case
	case t.isWon() && !t.Crash:
		return t.passed()
	case !t.Crash && !t.isUnwinnable() && !t.isStuck():
		return t.as(check.Skipped, t.whyUnsure())
	}
	second := t.carefully()
	if t.Crash { // A tap is shorter than any finger's, and its release may reach a game that has freed its data to end.
		second.controls.touch = max(second.controls.touch, hold)
	}
	again := second.try(ctx, routeName, stairs)
	again.Marks = []model.Cell{stairs.after(len(t.outcomes))}
	switch {
	case !again.wasPlayed(), t.Crash && again.Crash:
		return again.Case
	case t.Crash && again.isWon():
		return t.as(check.Note, "Your game crashed when Cubber tapped the keys very quickly, but not when it held them.")
	case t.isUnwinnable() && again.isUnwinnable():
		return again.as(check.Fail, "The player collected everything and went to the exit, but your game went on.")
	case t.isStuck() && again.isStuck() && len(t.outcomes) == len(again.outcomes):
		to := t.way[len(t.outcomes)-1].to
		return again.as(check.Fail, fmt.Sprintf("The player did not move %s, although the way was free.", directionWords[to]))
	}
	return t.as(check.Skipped, unsteady)
}

const unsteady = "Two runs of your game gave no clear answer, so Cubber cannot tell. Try this check by hand."

func (t trial) whyUnsure() string {
	switch {
	case len(t.outcomes) == 0 || slices.Contains(t.outcomes, ended):
		return "Your game ended before the player reached the exit, and Cubber cannot tell why."
	case t.progress() == 0:
		return "Cubber could not see the player move with W, A, S, D, with Z, Q, S, D or with the arrow keys."
	case t.arrived:
		return "Cubber sent the keys that should win, but could not see whether your game was won."
	}
	return "Cubber could not follow the player all the way to the exit."
}
