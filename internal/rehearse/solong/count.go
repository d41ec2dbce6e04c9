package solong

import (
	"context"
	"fmt"
	"image"
	"regexp"
	"slices"

	"cubber/internal/rehearse/check"
	"cubber/model"
)

const countName = "The count after each move"

var moveWords = regexp.MustCompile(`(?i)mov|mouv|step`)

// checkMoveCount reads what the game printed on the stairs. The winning move need not be counted.
func checkMoveCount(ctx context.Context, t trial) check.Result {
	moves := len(stairs.way) - 1
	rise := t.printed.longestRise()
	t.Name = countName
	var c check.Case
	switch {
	case t.printed.countsUp(1, moves):
		return check.Sum(check.MoveCount, append([]check.Case{t.passed()}, judgeCountedBumps(ctx, t)...)...)
	case t.printed.countsUp(0, moves-1):
		c = t.as(check.Note, "Your game prints 0 after the first move, so its count is one too low.")
	case len(rise.values) >= moves || len(rise.values) > 2 && t.controls.touch != tap:
		c = judgeOddCount(ctx, t, rise)
	case len(rise.values) <= 2 && t.printingMoves >= moves:
		c = t.as(check.Skipped, "Your game prints something after each move, but Cubber could not find the number of moves in it.")
	default:
		c = judgeSilence(ctx, t)
	}
	return check.Sum(check.MoveCount, c)
}

// judgeCountedBumps returns a note if a key that moves nothing is counted.
func judgeCountedBumps(ctx context.Context, counted trial) []check.Case {
	if len(counted.printed.longestRise().values) > 2*len(counted.way) {
		return nil // It counts steps of a few pixels, and there is room for some between the player and a wall.
	}
	t := counted.tryWith(ctx, "Counting at a wall", stairs.along("L!L!L! R"), func(t *trial) { t.walk() })
	if !t.wasPlayed() {
		return nil
	}
	rise := t.printed.longestRise()
	if rise.wording != counted.printed.longestRise().wording || len(rise.values) < 4 {
		return nil
	}
	t.Marks = []model.Cell{t.after(1)}
	return []check.Case{t.as(check.Note, "Your game counts a move when the player walks into a wall and stays in place.")}
}

// judgeOddCount fails only if each key was one short tap and one move, since a key that is held may rightly count more.
func judgeOddCount(ctx context.Context, t trial, rise series) check.Case {
	isExact := func(t trial) bool {
		return t.sawAllButLast() && t.controls == controls{keys: t.controls.keys} && len(t.sent) == len(t.way)
	}
	cause := fmt.Sprintf("Your game counted up to %d on a route of %d moves.", slices.Max(rise.values), len(t.way))
	if !isExact(t) || !moveWords.MatchString(rise.wording) || slices.Max(rise.values) <= len(t.way)+1 {
		return t.as(check.Note, cause)
	}
	again := t.carefully().try(ctx, countName, stairs)
	if !isExact(again) || !slices.Equal(again.printed.longestRise().values, rise.values) {
		return t.as(check.Skipped, unsteady)
	}
	return again.as(check.Fail, cause)
}

// judgeSilence is for a game that has not printed its count. It fails only if the window surely has none either.
func judgeSilence(ctx context.Context, t trial) check.Case {
	var paced trial
	for _, p := range []*player{t.player, t.carefully()} {
		isSame := false
		paced = p.tryWith(ctx, countName, stairs.along("RL"), func(t *trial) { isSame = t.looksSameAfterMoves() })
		switch {
		case !paced.wasPlayed():
			return paced.Case
		case paced.Crash || slices.Contains(paced.outcomes, stayed):
			return paced.as(check.Skipped, "Your game does not print the number of moves, and Cubber could not see whether its window shows it.")
		case !isSame:
			return paced.as(check.Note, "Your game does not print the number after each move, but may draw it in its window. The mandatory part asks for it in the terminal.")
		}
	}
	t.Marks = []model.Cell{first(t.level, model.Spawn)}
	return t.as(check.Fail, "Your game does not show the number of moves after each move, in the terminal or in its window.")
}

// looksSameAfterMoves goes there and back twice. A counter in the window makes the two ends look different.
func (r *round) looksSameAfterMoves() bool {
	r.walk()
	earlier, title := r.watch(), r.title()
	r.walk()
	later := r.watch()
	return len(later) > 0 && title == r.title() && showSame(earlier, later)
}

func (r *round) title() string {
	if window := r.run.Window(); window != nil {
		return window.Title()
	}
	return ""
}

// watch returns the different pictures that the game shows while no key is pressed.
func (r *round) watch() (pictures []*image.RGBA) {
	const mostPictures = 24
	r.pause(bumpTime)
	r.await(sceneTime, func() bool {
		picture := r.look().picture
		if picture != nil && !slices.ContainsFunc(pictures, func(p *image.RGBA) bool { return slices.Equal(p.Pix, picture.Pix) }) {
			pictures = append(pictures, picture)
		}
		return len(pictures) == mostPictures
	})
	return pictures
}

// showSame reports whether each pixel of the later pictures has had its colour in an earlier one.
func showSame(earlier, later []*image.RGBA) bool {
	for _, picture := range later {
		for i := 0; i < len(picture.Pix); i += 4 {
			isSame := func(p *image.RGBA) bool {
				return p.Rect == picture.Rect && colourIn(p.Pix[i:]) == colourIn(picture.Pix[i:])
			}
			if !slices.ContainsFunc(earlier, isSame) {
				return false
			}
		}
	}
	return true
}
