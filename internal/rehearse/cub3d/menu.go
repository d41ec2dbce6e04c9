package cub3d

import (
	"context"
	"image"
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
	hold := func() { // Some games look at the keys and the mouse only once a frame.
		run.Pause(limit / 50)
		run.AwaitNextFrame(limit)
	}
	switch window := run.Window(); {
	case window == nil:
	case a.key != 0:
		window.Press(a.key)
		hold()
		window.Release(a.key)
	default:
		window.PressButton(a.at)
		hold()
		window.ReleaseButton(a.at)
	}
	return run.Await(limit, func() bool { return capture(run).differs(before) })
}
