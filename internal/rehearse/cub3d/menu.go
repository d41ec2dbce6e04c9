package cub3d

import (
	"context"
	"errors"
	"image"
	"slices"
	"time"

	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
	"cubber/internal/screen"
)

// Menu is the way from a game's first picture to its level. The zero value suits a game that has no menu.
type Menu struct{ steps []step }

type step struct {
	action
	changes bool // The picture changed after it.
}

// action is a key, or else a click.
type action struct {
	key screen.Key
	at  image.Point
}

const (
	errNoWalls check.Sentence = "Cubber did not find the walls of its test room in your game's picture, also after Enter, the space bar and clicks."
	errNoX11   check.Sentence = "Cubber cannot see your game's window on this computer."
)

// FindMenu learns how to get past the game's menus, if it has any. After an error the Menu is the zero value.
func FindMenu(ctx context.Context, g check.Game) (Menu, error) {
	scenes, err := newSceneWriter(ctx, g)
	if err != nil {
		return Menu{}, err
	}
	menu, _, err := findMenu(ctx, scenes)
	return menu, err
}

// Play is check.Game.Play, but goes on past the menus.
func (m Menu) Play(ctx context.Context, g check.Game, file string) (*drive.Run, error) {
	run, err := g.Play(ctx, file)
	if err == nil {
		m.Pass(g, run)
	}
	return run, err
}

// Pass takes a game that has just begun to play past its menus.
func (m Menu) Pass(g check.Game, run *drive.Run) {
	for _, s := range m.steps {
		limit := moment(g)
		if s.changes {
			limit = g.Patience()
		}
		s.try(run, awaitPicture(g, run), limit)
	}
	if len(m.steps) > 0 {
		awaitPicture(g, run)
	}
}

// moment is the time in which a game shows that it has taken a key.
func moment(g check.Game) time.Duration { return g.Patience() / 16 }

// awaitPicture also waits for the window that may take the place of a menu's.
func awaitPicture(g check.Game, run *drive.Run) frame {
	f, _ := awaitSteady(run, g.Patience(), func(f frame) bool { return !f.isBlank() })
	run.AwaitPlaying(g.Patience())
	return f
}

// try reports whether the action changes the picture.
func (a action) try(run *drive.Run, before frame, limit time.Duration) bool {
	if a.key != 0 {
		run.Tap(a.key, limit/50) // Some games look at the keys only once a frame.
	} else if window := run.Window(); window != nil {
		window.Click(a.at)
	}
	return run.Await(limit, func() bool { return capture(run).differs(before) })
}

// findMenu also returns the first size of texture that the game plays with.
func findMenu(ctx context.Context, scenes *sceneWriter) (menu Menu, size image.Point, err error) {
	if scenes.game.Display == nil {
		return menu, size, errNoX11
	}
	var firstErr error
	for _, size := range scenes.sizes() {
		file, err := scenes.write(ctx, greyScene(size))
		if err != nil {
			return menu, size, err
		}
		search := menuSearch{game: scenes.game}
		menu, err := search.run(ctx, file)
		if err == nil || errors.Is(err, errNoWalls) || !search.hasEnded {
			return menu, size, err
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	return menu, size, firstErr
}

// menuSearch tries keys and buttons until the test room shows.
type menuSearch struct {
	game     check.Game
	quitters []action // They end the game.
	tries    int
	hasEnded bool // The last run ended by itself.
}

const mostTries = 20

func (s *menuSearch) run(ctx context.Context, file string) (Menu, error) {
	for {
		run, err := s.game.Play(ctx, file)
		var menu Menu
		isFound := false
		if err == nil {
			menu, isFound = s.walk(run)
		}
		s.hasEnded = run.Ended()
		ending := run.Stop()
		switch {
		case err != nil || isFound:
			return menu, err
		case !s.hasEnded:
			return Menu{}, errNoWalls
		case len(menu.steps) == 0:
			return Menu{}, endedEarly(ending)
		}
		s.quitters = append(s.quitters, menu.steps[len(menu.steps)-1].action)
	}
}

func (s *menuSearch) walk(run *drive.Run) (menu Menu, isFound bool) {
	settle := func() (frame, bool) {
		awaitPicture(s.game, run)
		return awaitSteady(run, 2*moment(s.game), frame.showsWalls)
	}
	shown, isFound := settle()
	for hasChanged := true; hasChanged && !isFound && shown.picture != nil; {
		hasChanged = false
		for _, a := range actionsFor(shown) {
			if isFound || run.Ended() || s.tries == mostTries || slices.Contains(s.quitters, a) {
				continue
			}
			s.tries++
			changes := a.try(run, shown, moment(s.game))
			if changes || a.key != 0 { // A key may take long to show its effect.
				menu.steps = append(menu.steps, step{a, changes})
			}
			if changes {
				hasChanged = true
				shown, isFound = settle()
			}
		}
	}
	return menu, isFound
}

func actionsFor(f frame) []action {
	actions := []action{{key: screen.Enter}, {key: ' '}}
	for _, at := range append(buttonsIn(f.picture), middleOf(f.picture.Rect)) {
		actions = append(actions, action{at: at.Mul(f.shrunk)})
	}
	return actions
}
