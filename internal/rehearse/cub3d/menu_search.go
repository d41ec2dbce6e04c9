package cub3d

import (
	"context"
	"errors"
	"image"
	"slices"

	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
	"cubber/internal/screen"
)

const (
	errNoWalls check.Sentence = "Cubber did not find the walls of its test room in your game's picture, also after Enter, the space bar and clicks. " + perhapsAnEffect
	errNoX11   check.Sentence = "Cubber cannot see your game's window on this computer."
)

// findMenu also returns the first size of texture that the game plays with. It may move the scenes and their game.
func findMenu(ctx context.Context, scenes *sceneWriter) (menu Menu, size image.Point, err error) {
	if scenes.game.Display == nil {
		return menu, size, errNoX11
	}
	menu, size, isRefused, err := tryEachSize(ctx, scenes)
	if isRefused && scenes.moveBesideOwnTextures() == nil {
		if menu, size, isRefused, err := tryEachSize(ctx, scenes); !isRefused {
			return menu, size, err
		}
	}
	return menu, size, err
}

// tryEachSize searches with one size of texture after another, for as long as the game ends by itself.
func tryEachSize(ctx context.Context, scenes *sceneWriter) (menu Menu, size image.Point, isRefused bool, err error) {
	var firstErr error
	for _, size := range scenes.sizes() {
		file, err := scenes.write(ctx, greyScene(size))
		if err != nil {
			return menu, size, false, err
		}
		search := menuSearch{game: scenes.game}
		menu, err := search.run(ctx, file)
		if err == nil || errors.Is(err, errNoWalls) || !search.hasEnded {
			return menu, size, false, err
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	return menu, size, true, firstErr
}

// menuSearch tries keys and buttons until the test room shows.
type menuSearch struct {
	game     check.Game
	quitters []action // They end the game.
	tries    int
	shown    frame // The latest picture.
	hasEnded bool  // The last run ended by itself.
}

// notShown is the error of a game that does not show the test room, with the run that a student can look at.
type notShown struct {
	error
	run check.Case
}

func (e notShown) Unwrap() error { return e.error }

const mostTries = 30

func (s *menuSearch) run(ctx context.Context, file string) (Menu, error) {
	for {
		run, err := s.game.Play(ctx, file)
		var menu Menu
		isFound := false
		if err == nil {
			menu, isFound = s.walk(run)
		}
		s.hasEnded = run.Ended()
		c, ending := s.game.Finish(run, "The test room", file)
		if s.shown.picture != nil {
			c.Seen = s.shown.picture
		}
		switch {
		case isFound:
			return menu, nil
		case err != nil:
			return Menu{}, notShown{err, c}
		case !s.hasEnded:
			return Menu{}, notShown{errNoWalls, c}
		case len(menu.steps) == 0:
			return Menu{}, notShown{endedEarly(ending), c}
		}
		s.quitters = append(s.quitters, menu.steps[len(menu.steps)-1].action)
	}
}

func (s *menuSearch) walk(run *drive.Run) (menu Menu, isFound bool) {
	isFound = s.awaitWalls(run)
	for hasChanged := true; hasChanged && !isFound && s.shown.picture != nil; {
		hasChanged = false
		for _, a := range actionsFor(s.shown) {
			if isFound || run.Ended() || s.tries == mostTries || slices.Contains(s.quitters, a) {
				continue
			}
			s.tries++
			changes := a.try(run, s.shown, moment(s.game))
			if changes || a.key != 0 { // A key may take long to show its effect.
				menu.steps = append(menu.steps, step{a, changes})
			}
			if changes {
				hasChanged, isFound = true, s.awaitWalls(run)
			}
		}
	}
	return menu, isFound
}

func (s *menuSearch) awaitWalls(run *drive.Run) (isFound bool) {
	s.shown = awaitPicture(s.game, run)
	if s.shown.showsWalls() {
		return true
	}
	s.shown, isFound = awaitSteady(run, 2*moment(s.game), frame.showsWalls)
	return isFound
}

func actionsFor(f frame) []action {
	actions := []action{{key: screen.Enter}, {key: ' '}}
	for _, at := range append(buttonsIn(f.picture), downTheMiddle(f.picture.Rect)...) {
		actions = append(actions, action{at: at.Mul(f.shrunk)})
	}
	return actions
}
