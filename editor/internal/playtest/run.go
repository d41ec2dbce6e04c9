package playtest

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/background"
	"cubber/editor/internal/frames"
	"cubber/editor/internal/heldkeys"
	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/play"
	"cubber/model/solve"
	"cubber/preview"
)

// run joins a game to its window.
type run struct {
	moment
	window   fyne.Window
	closed   bool
	options  Options
	settings Settings

	level    *model.Level // as it was designed
	art      *preview.Art
	first    play.Game
	replay   play.Replay // while watching
	reported bool        // the path of this run
	clock    time.Duration
	keys     heldkeys.Player
	loop     frames.Loop

	stage   *stage
	hud     *hud
	hints   *hints
	curtain *curtain
	effects *effects
}

func newRun(window fyne.Window, post background.Post, level *model.Level, art *preview.Art, options Options) *run {
	r := &run{window: window, level: level, art: art, options: options, settings: options.Settings}
	r.watching, r.hasNext = options.Watch, options.Next != nil
	r.loop.Step = r.step
	r.stage, r.hud, r.hints, r.curtain, r.effects = newStage(r), newHUD(r, post), newHints(), newCurtain(r), newEffects(r)
	r.effects.show(r.settings)
	window.SetContent(container.NewStack(
		ui.Ends(r.hud.bar, container.NewStack(r.stage, r.curtain.screen, r.effects.layer), r.hints.bar), r.hud.tips.Layer))
	r.catchStrayKeys()
	return r
}

// begin starts a run of the player's own.
func (r *run) begin(first play.Game) {
	spawn, _, _ := r.level.Start()
	r.first, r.replay = first, first.Replay(nil)
	r.fromSpawn, r.edited, r.paused, r.reported = first.Pose.Cell() == spawn, false, false, false
	r.jumpTo(first)
}

func (r *run) step(elapsed time.Duration) (again bool) {
	if r.closed || r.paused || r.over || r.away && !r.watching {
		return false
	}
	r.stage.screen.Pace(elapsed)
	r.clock += elapsed
	if r.watching {
		r.replay = r.replay.Step(elapsed)
		if r.par != nil {
			r.show(r.replay.Game())
		}
		return !r.replay.Done()
	}
	r.show(r.game.Step(r.keys.Take(elapsed), elapsed))
	return !r.over && (r.keys.Active() || r.game.Busy() || r.animated())
}

// animated reports whether a picture may have several frames, by Cubber's art or by the game's own.
func (r *run) animated() bool {
	has, own := r.game.Has, r.level.Rules.Custom
	mayLoop := func(t model.CustomTile) bool { return len(t.Frames) > 1 || t.Header != "" }
	return !r.settings.NoAnimation && own != nil && (has.Pickups+has.Enemies+has.Decorations > 0 || slices.ContainsFunc(own.Tiles, mayLoop))
}

func (r *run) switchView() {
	if r.watching && r.par != nil {
		r.replay = r.replay.Switched()
		r.jumpTo(r.replay.Game())
		return
	}
	r.jumpTo(r.game.Step(r.keys.Take(0), 0).Switched()) // taps of this frame belong to the old view
}

func (r *run) togglePause() {
	r.paused = !r.paused && !r.over
	r.jumpTo(r.game)
}

func (r *run) restart() {
	r.reportPath()
	first, err := start(r.level, r.options.From)
	if err != nil { // an edit has taken the starting place
		first = r.first.WithLevel(r.level)
	}
	r.watching = false
	r.begin(r.inChosenView(first))
}

// watch walks par from the spawn, wherever the player's own run starts.
func (r *run) watch() {
	game, err := play.Start(r.level)
	if err != nil || !r.canWatch() {
		return
	}
	r.reportPath()
	r.watching, r.paused, r.replay = true, false, r.inChosenView(game).Replay(r.par.Path)
	r.jumpTo(r.replay.Game())
}

func (r *run) next() {
	if r.hasNext {
		r.options.Next()
	}
}

func (r *run) close() {
	if r.closed {
		return
	}
	r.closed = true
	if r.window.FullScreen() { // which cannot be hidden
		r.window.SetFullScreen(false)
	}
	r.window.Hide()
	r.window.SetTitle("") // or a search for windows would still find this run
	r.loop.Stop()
	r.hud.tips.Hide()
	r.reportPath()
	if r.options.OnClosed != nil {
		r.options.OnClosed()
	}
	r.letGo()
}

// letGo drops the frame buffers and the level. The hidden window keeps its widgets until the next run.
func (r *run) letGo() {
	canvas := r.window.Canvas()
	canvas.Unfocus()
	canvas.SetOnTypedKey(nil)
	if keyboard, ok := canvas.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(nil)
		keyboard.SetOnKeyUp(nil)
	}
	r.stage.screen.Raster.Generator = func(int, int) image.Image { return image.NewRGBA(image.Rect(0, 0, 1, 1)) }
	r.stage.game, r.stage.staging, r.stage.raycaster, r.stage.topView, r.stage.minimap = play.Game{}, staging{}, preview.Raycaster{}, preview.TopView{}, minimap{}
	r.game, r.first, r.replay, r.level, r.art, r.par, r.options = play.Game{}, play.Game{}, play.Replay{}, nil, nil, nil, Options{}
}

func (r *run) reportPath() {
	if !r.reported && !r.watching && r.game.Moves > 0 && r.options.OnWalked != nil {
		r.reported = true
		r.options.OnWalked(r.game.Walked())
	}
}

func (r *run) setPar(par solve.Route) {
	switch r.par = &par; {
	case !r.watching:
		r.show(r.game)
	case r.canWatch():
		r.watch()
	default:
		r.restart()
	}
}

func (r *run) setLevel(level *model.Level, art *preview.Art) {
	game := r.game
	if r.art = art; shifted(r.level, level) {
		r.reported = true // the path is of the old cells
		r.level, r.par, r.options.From = level, nil, nil
		r.restart()
		return
	}
	if level != r.level {
		game = game.WithLevel(level)
		r.level, r.par, r.replay, r.edited = level, nil, game.Replay(nil), r.edited || game.Moves > 0
	}
	r.show(game)
	r.loop.Wake()
}

// shifted reports whether a change of size has moved the map from under the player.
func shifted(old, next *model.Level) bool {
	if old.Width == next.Width && old.Height() == next.Height() {
		return false
	}
	from, _, had := old.Start()
	to, _, has := next.Start()
	return had && has && from != to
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
	r.resume()
}

// resume gives the keyboard back to the stage, since a click may have taken it.
func (r *run) resume() {
	r.window.Canvas().Focus(r.stage)
	r.loop.Wake()
}

func (r *run) show(game play.Game) {
	r.game, r.over = game, game.Over()
	if r.watching {
		r.over = r.par != nil && r.replay.Done()
	}
	r.stage.show(game)
	r.hud.show(r.moment)
	r.hints.show(r.moment)
	r.curtain.show(r.moment)
	if r.over {
		r.reportPath()
	}
}
