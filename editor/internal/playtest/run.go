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
	"cubber/model/solve"
	"cubber/preview"
)

// run joins a game to its window.
type run struct {
	moment
	window fyne.Window
	closed bool
	level  *model.Level // with all its collectibles
	first  play.Game
	replay play.Replay // while watching
	keys   heldkeys.Keys
	loop   frames.Loop

	stage   *stage
	hud     *hud
	victory *victory
}

func newRun(window fyne.Window, level *model.Level, first play.Game, art *preview.Art, options Options) *run {
	spawn, _, _ := level.Start()
	r := &run{window: window, level: level, first: first}
	r.watching, r.fromSpawn = options.Watch, first.Pose.Cell() == spawn
	r.loop.Step = r.step
	r.stage = newStage(r, art)
	r.hud = newHUD(first, r.switchView, r.restart)
	r.victory = newVictory(r.restart, r.watch, window.Close)
	window.SetContent(container.NewBorder(r.hud.top, r.hud.bottom, nil, nil, container.NewStack(r.stage, r.victory.screen)))
	// A click on the HUD takes the focus from the stage, and keys then go to the canvas.
	if keyboard, ok := window.Canvas().(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(func(event *fyne.KeyEvent) {
			window.Canvas().Focus(r.stage)
			r.keyDown(event)
		})
	}
	r.replay = first.Replay(nil)
	r.jumpTo(first)
	return r
}

func (r *run) keyDown(event *fyne.KeyEvent) {
	if !r.watching && r.keys.Press(event) {
		r.loop.Wake()
		return
	}
	switch event.Name {
	case fyne.KeyTab, fyne.KeyV:
		r.switchView()
	case fyne.KeyR:
		r.restart()
	case fyne.KeyP:
		r.watch()
	case fyne.KeyEscape:
		r.window.Close()
	}
}

func (r *run) step(elapsed time.Duration) (again bool) {
	if r.watching {
		r.replay = r.replay.Step(elapsed)
		r.show(r.replay.Game())
		return !r.replay.Done()
	}
	r.show(r.game.Step(r.keys.Take(elapsed), elapsed))
	return !r.game.Won && (r.keys.Active() || r.game.Gliding())
}

func (r *run) turn(radians float64) {
	if !r.watching {
		r.show(r.game.Turned(radians))
	}
}

func (r *run) switchView() {
	if r.watching {
		r.replay = r.replay.Switched()
		r.jumpTo(r.replay.Game())
		return
	}
	r.jumpTo(r.game.Step(r.keys.Take(0), 0).Switched()) // taps of this frame belong to the old view
}

func (r *run) restart() {
	r.watching = false
	r.jumpTo(r.inChosenView(r.first))
}

// watch walks par from the spawn, wherever the player's own run starts.
func (r *run) watch() {
	game, err := play.Start(r.level)
	if err != nil || !r.canWatch() {
		return
	}
	r.watching, r.replay = true, r.inChosenView(game).Replay(r.par.Path)
	r.jumpTo(r.replay.Game())
	r.loop.Wake()
}

func (r *run) setPar(par solve.Route) {
	r.par = &par
	if r.watching = r.watching && r.canWatch(); r.watching {
		r.watch()
	} else {
		r.show(r.game)
	}
}

func (r *run) inChosenView(game play.Game) play.Game {
	if game.View != r.game.View {
		return game.Switched()
	}
	return game
}

// jumpTo shows a game that does not follow from the last by walking.
func (r *run) jumpTo(game play.Game) {
	r.keys.DropTaps()
	r.show(game)
	r.window.Canvas().Focus(r.stage) // a button may have taken the keyboard
}

func (r *run) show(game play.Game) {
	r.game, r.over = game, game.Won || r.watching && r.par != nil && r.replay.Done()
	r.stage.show(game)
	r.hud.show(r.moment)
	r.victory.show(r.moment)
}
