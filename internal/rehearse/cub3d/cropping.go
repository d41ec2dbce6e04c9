package cub3d

import (
	"fmt"
	"image"
	"slices"

	"cubber/internal/crash"
	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
)

// wholeness says whether a wall shows its texture once, from edge to edge.
type wholeness uint8

const (
	unclear wholeness = iota
	whole
	striped // It is nearly whole, but a bare stripe fills the rest of the wall.
	cropped // Or repeated, or scrambled.
)

// wholeness counts the pixels that show the patch which belongs in their place, whichever way round the texture is.
func (v view) wholeness() wholeness {
	var counts [2][2]counter
	for strip := range v.strips() {
		for _, s := range strip {
			if !s.isAhead || !s.isPatch {
				continue
			}
			column, row := int(s.across*bands), int(s.down*bands)
			for i, column := range []int{column, bands - 1 - column} {
				for j, row := range []int{row, bands - 1 - row} {
					counts[i][j].add(s.column == column && s.row == row)
				}
			}
		}
	}
	switch best := max(counts[0][0].share(), counts[0][1].share(), counts[1][0].share(), counts[1][1].share()); {
	case counts[0][0].all < 100 || !v.keepsHues():
	case best > 0.75 && v.hasStripes():
		return striped
	case best > 0.75:
		return whole
	case best < 0.55:
		return cropped
	}
	return unclear
}

func sizeText(size image.Point) string { return fmt.Sprintf("%d×%d", size.X, size.Y) }

// sizeCases has a case for each size of texture. One with which the game shows a fault is a note.
func (t *tester) sizeCases() (cases []check.Case, right, wrong []image.Point) {
	for _, size := range t.scenes.sizes() {
		c := confirmed(func(attempt int) check.Case { return t.judgeSize(t.look(greyScene(size), attempt)) })
		cases = append(cases, c)
		switch c.Status {
		case check.Pass:
			right = append(right, size)
		case check.Note, check.Fail:
			wrong = append(wrong, size)
		}
	}
	return cases, right, wrong
}

func (t *tester) judgeSize(v view) check.Case {
	if v.err != nil && v.picture != nil && !v.hasEnded && t.first.err == nil {
		// What a game reads beyond a texture can spoil the outline, which must be that of the first picture.
		v.camera, v.outline, v.err = t.first.camera, t.first.outline, nil
	}
	c := v.newCase(fmt.Sprintf("Textures of %s pixels", sizeText(v.size)))
	c.About = "Each wall should show its letter once, with a dashed line on all four edges."
	if v.err == nil && v.camera.Facing() != v.spawn {
		c.Expected = v.expected(v.camera.Pose)
	}
	switch wholeness := v.wholeness(); {
	case c.Crash:
		c.Cause = crashesWith(v.size)
	case v.hasEnded && t.first.err == nil:
		return with(c, check.Note, fmt.Sprintf("Your game refuses textures of %s pixels.", sizeText(v.size)))
	case c.Status != check.Pass:
	case wholeness == cropped:
		return with(c, check.Note, fmt.Sprintf("Textures of %s pixels are cropped, repeated or scrambled on your walls.", sizeText(v.size)))
	case wholeness == striped:
		return with(c, check.Note, fmt.Sprintf("Textures of %s pixels leave a stripe at the edge of each wall.", sizeText(v.size)))
	case wholeness == unclear && !v.keepsHues():
		return with(c, check.Skipped, changedHues)
	case wholeness == unclear:
		return with(c, check.Skipped, "Cubber could not read the textures in your game's picture.")
	}
	return c
}

// cropping gives the notes one cause, which names the sizes, and the crashes another.
func (t *tester) cropping() []check.Case {
	cases, right, wrong := t.sizeCases()
	var crashing []image.Point
	for i, size := range t.scenes.sizes() {
		if cases[i].Crash {
			crashing = append(crashing, size)
		}
	}
	for i, c := range cases {
		if c.Crash {
			cases[i] = t.located(c)
			cases[i].Cause = crashesWith(crashing...)
		}
		if c.Status != check.Note {
			continue
		}
		c.About = c.Cause + " " + c.About
		switch {
		case len(right) > 0:
			c.Cause = fmt.Sprintf("Your game has a fault with textures of %s pixels, but Cubber saw none with those of %s. "+
				"The subject names no size, but an evaluator may try another texture.", sizesText(wrong, "and"), sizesText(right, "or"))
		case t.first.wholeness() == striped: // Each size keeps its own cause.
			continue
		case len(wrong) == len(cases) && slices.Contains(wrong, t.scenes.ownSize):
			c = with(c, check.Fail, "Your walls do not show the whole texture once: it is cropped, repeated or scrambled, also at the size of your own textures.")
		default:
			c.Cause = fmt.Sprintf("Textures of %s pixels are cropped, repeated or scrambled on your walls. Your game may need another size.", sizesText(wrong, "and"))
		}
		cases[i] = c
	}
	return cases
}

// located gives a crash its place, so that the report can join it with the same one on a test map.
func (t *tester) located(c check.Case) check.Case {
	fault := crash.Fault{Fatal: true, Place: c.Place, Report: c.Output}
	return c.With(c.Status, t.game.Locate(t.ctx, fault, t.game.Argv(c.File), func(game check.Game, run *drive.Run) {
		if game.AwaitPlaying(run) == nil {
			t.menu.Pass(game, run)
		}
	}))
}

func crashesWith(sizes ...image.Point) string {
	return fmt.Sprintf("Your game crashes with textures of %s pixels.", sizesText(sizes, "or"))
}

func sizesText(sizes []image.Point, last string) string {
	var words []string
	for _, size := range slices.SortedFunc(slices.Values(sizes), func(a, b image.Point) int { return a.X - b.X }) {
		words = append(words, sizeText(size))
	}
	return listOf(words, last)
}
