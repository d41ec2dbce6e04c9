package solong

import (
	"context"
	"fmt"
	"slices"

	"cubber/internal/rehearse/check"
	"cubber/model"
)

// A cheat is a way that wins only in a game that breaks a rule.
type cheat struct {
	course
	mark           model.Cell
	attempt, cause string
}

// judgeRule passes if a course, which tries to break a rule on its way, is won just at its end. It fails only if
// a cheat wins twice, or the game crashes twice. So no verdict rests on the reading of a picture.
func judgeRule(ctx context.Context, won trial, name string, c course, cheats ...cheat) check.Case {
	t := won.try(ctx, name, c)
	switch {
	case !t.wasPlayed():
		return t.Case
	case t.isWonLike(won):
		return t.passed()
	}
	for _, cheat := range cheats {
		first := won.try(ctx, name, cheat.course)
		if !first.isWonLike(won) || first.Crash && !won.Crash {
			continue
		}
		second := won.carefully().try(ctx, name, cheat.course)
		second.Marks = []model.Cell{cheat.mark}
		switch {
		case !second.isWonLike(won):
			return first.as(check.Skipped, unsteady)
		case second.endsUnlike(won):
			return second.as(check.Note, cheat.attempt+" ends your game, but not with the words of a win. That is fine if the player is meant to lose.")
		}
		return second.as(check.Fail, cheat.cause)
	}
	again := won.carefully().try(ctx, name, c)
	switch {
	case again.isWonLike(won) && !t.Crash:
		return again.passed()
	case again.Crash && t.Crash:
		again.Marks = []model.Cell{cheats[0].mark}
		return again.Case
	}
	return t.as(check.Skipped, notWonAfterTry)
}

const notWonAfterTry = "After this try, the keys that should win did not win, and Cubber cannot tell why."

// isWonLike believes a weak sign only from a game that shows its real win in that way.
func (t trial) isWonLike(won trial) bool {
	return t.sign == ends || t.sign == says && t.sharesWords(won) || t.sign == stops && won.sign == stops
}

func (t trial) sharesWords(won trial) bool {
	return slices.ContainsFunc(t.words, func(wording string) bool { return slices.Contains(won.words, wording) })
}

// endsUnlike reports whether the game has words for this end that a win does not have, as for a loss.
func (t trial) endsUnlike(won trial) bool {
	isNew := func(wording string) bool {
		return !slices.ContainsFunc(won.printed.lines, func(line string) bool { return wordingOf(line) == wording })
	}
	return !t.Crash && slices.ContainsFunc(t.words, isNew) && !t.sharesWords(won) && !slices.ContainsFunc(t.words, tellsOfWin)
}

func checkBlocking(ctx context.Context, won trial) check.Result {
	var cases []check.Case
	for _, c := range detours {
		through := move{c.way[0].to, doubtful}
		straight := cheat{course{c.name, c.level, way{through, through, through}}, c.after(1), "Walking into a wall", "The player walked through a wall."}
		cases = append(cases, judgeRule(ctx, won, fmt.Sprintf("Walking %s into a wall", directionWords[through.to]), c, straight))
	}
	result := check.Sum(check.Blocking, cases...)
	if i := slices.IndexFunc(cases, func(c check.Case) bool { return c.Status == check.Skipped }); i >= 0 && result.Status == check.Pass {
		result.Status, result.Why = check.Skipped, cases[i].Cause // Three directions do not speak for the fourth.
	}
	return result
}

func checkEarlyExit(ctx context.Context, won trial) check.Result {
	const attempt = "Going to the exit too early"
	var cases []check.Case
	for _, c := range append([]course{exitFirst}, exitVisits...) {
		exit := first(c.level, model.Exit)
		cheats := []cheat{{course{c.name, c.level, c.way[:1]}, exit, attempt, "The exit ended the game although nothing was collected."}}
		if c.name == exitFirst.name {
			cheats = append(cheats, cheat{c.along("RLD?"), exit, attempt, "The exit ended the game although one collectible was left."})
		}
		judged := judgeRule(ctx, won, fmt.Sprintf("Going %s to the exit too early", directionWords[c.way[0].to]), c, cheats...)
		if judged.Cause == notWonAfterTry && winsWithoutVisit(ctx, won, c) {
			judged.Status, judged.Marks = check.Note, []model.Cell{exit}
			judged.Cause = "After the player had gone to the closed exit, Cubber could no longer win your game. Check that the exit is still there when the player leaves it."
		}
		cases = append(cases, judged)
	}
	return check.Sum(check.EarlyExit, cases...)
}

// winsWithoutVisit plays a course without its moves to the closed exit and back.
func winsWithoutVisit(ctx context.Context, won trial, c course) bool {
	c.way = slices.DeleteFunc(slices.Clone(c.way), func(m move) bool { return m.kind == doubtful })
	return won.controls.touch != repeat && won.try(ctx, c.name, c).isWonLike(won) // A player that moves by pixels may only have caught on a corner.
}
