// Package playtest is the window in which a level is played.
package playtest

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/frames"
	"cubber/editor/internal/heldkeys"
	"cubber/model"
	"cubber/model/play"
	"cubber/preview"
)

// Options are the optional parts of a play-test.
type Options struct {
	From     *model.Cell // start here instead of the spawn
	OnClosed func()
}

// Open shows a window in which the level is played, or says why it cannot start.
func Open(app fyne.App, name string, level *model.Level, art *preview.Art, options Options) (fyne.Window, error) {
	first, err := start(level, options.From)
	if err != nil {
		return nil, err
	}
	r := newRun(app.NewWindow("Play — "+name), first, art)
	r.window.SetOnClosed(func() {
		r.loop.Stop()
		if options.OnClosed != nil {
			options.OnClosed()
		}
	})
	r.window.SetPadded(false)
	r.window.Resize(fyne.NewSize(1080, 660))
	r.window.CenterOnScreen()
	r.window.Show()
	return r.window, nil
}

func start(level *model.Level, from *model.Cell) (play.Game, error) {
	if from != nil {
		return play.StartAt(level, *from)
	}
	return play.Start(level)
}

// run joins a game to its window.
type run struct {
	window      fyne.Window
	first, game play.Game
	keys        heldkeys.Keys
	loop        frames.Loop

	stage   *stage
	hud     *hud
	victory *victory
}

func newRun(window fyne.Window, first play.Game, art *preview.Art) *run {
	r := &run{window: window, first: first, game: first}
	r.loop.Step = r.step
	r.stage = newStage(r, art)
	r.hud = newHUD(first, r.switchView, r.restart)
	r.victory = newVictory(r.restart, window.Close)
	window.SetContent(container.NewBorder(r.hud.top, r.hud.bottom, nil, nil, container.NewStack(r.stage, r.victory.screen)))
	// A click on the HUD takes the focus from the stage, and keys then go to the canvas.
	if keyboard, ok := window.Canvas().(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(func(event *fyne.KeyEvent) {
			window.Canvas().Focus(r.stage)
			r.keyDown(event)
		})
	}
	r.jumpTo(first)
	return r
}

func (r *run) keyDown(event *fyne.KeyEvent) {
	if r.keys.Press(event) {
		r.loop.Wake()
		return
	}
	switch event.Name {
	case fyne.KeyTab, fyne.KeyV:
		r.switchView()
	case fyne.KeyR:
		r.restart()
	case fyne.KeyEscape:
		r.window.Close()
	}
}

func (r *run) step(elapsed time.Duration) (again bool) {
	r.show(r.game.Step(r.keys.Take(elapsed), elapsed))
	return !r.game.Won && (r.keys.Active() || r.game.Gliding())
}

func (r *run) switchView() {
	r.jumpTo(r.game.Step(r.keys.Take(0), 0).Switched()) // taps of this frame belong to the old view
}

// restart keeps the view that the player chose.
func (r *run) restart() {
	game := r.first
	if game.View != r.game.View {
		game = game.Switched()
	}
	r.jumpTo(game)
}

// jumpTo shows a game that does not follow from the last by walking.
func (r *run) jumpTo(game play.Game) {
	r.keys.DropTaps()
	r.show(game)
	r.window.Canvas().Focus(r.stage) // a button may have taken the keyboard
}

func (r *run) show(game play.Game) {
	r.game = game
	r.stage.show(game)
	r.hud.show(game)
	r.victory.show(game)
}
