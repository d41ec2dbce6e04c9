package playtest

import (
	"cmp"
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/background"
	"cubber/editor/internal/command"
	"cubber/editor/internal/frames"
	"cubber/editor/internal/heldkeys"
	"cubber/editor/internal/ui"
	"cubber/internal/sound"
	"cubber/model"
	"cubber/model/play"
	"cubber/model/solve"
	"cubber/preview"
)

// run joins a game to its window.
type run struct {
	status
	window  fyne.Window
	closed  bool
	options Options

	level     *model.Level // It has none of the changes that playing makes.
	art       *preview.Art
	sounds    sound.Bank // It is nil while the run has no sound.
	first     play.Game
	replay    play.Replay // It is used while the solution plays.
	reported  bool        // OnWalked has been given the path of this run.
	landmarks landmarks
	feedback  feedback
	shown     facts // The bars and the end screen tell these.
	clock     time.Duration
	keys      heldkeys.Player
	mouse     mouse
	loop      frames.Loop

	gameView   *gameView
	hud        *hud
	hints      *hintBar
	prompt     *prompt
	endScreen  *endScreen
	effects    *effectsPanel
	soundPanel *soundPanel
	keyLabels  []func() // Each writes the keys in force on a control.
}

func newRun(window fyne.Window, post background.Post, level *model.Level, art *preview.Art, options Options) *run {
	r := &run{window: window, level: level, art: art, options: options}
	r.settings, r.keymap, r.mouse.run = options.Settings, cmp.Or(options.Keys, new(command.Keymap)), r
	r.keys.Keymap = r.keymap
	r.watching, r.hasNext = options.Watch, options.Next != nil
	r.loop.Step = r.step
	r.soundPanel = newSoundPanel(r)
	r.gameView, r.hud, r.hints, r.endScreen, r.effects = newGameView(r), newHUD(r, post), newHintBar(), newEndScreen(r), newEffectsPanel(r)
	r.prompt = newPrompt()
	r.showArt(level, art)
	window.SetContent(container.NewStack(
		ui.Ends(r.hud.bar, container.NewStack(r.gameView, r.prompt.layer, r.endScreen.layer, r.soundPanel.layer, r.effects.layer), r.hints.bar), r.hud.tooltips.Layer))
	r.catchUnfocusedKeys()
	return r
}

// begin starts a run that the user plays.
func (r *run) begin(first play.Game) {
	startCell, _, _ := r.level.Start()
	r.first, r.replay = first, first.Replay(nil)
	r.fromStart, r.edited, r.paused, r.reported = first.Pose.Cell() == startCell, false, false, false
	r.options.Sound.StopEffects()
	r.gameView.killed = nil
	r.jumpTo(first)
}

func (r *run) step(elapsed time.Duration) (again bool) {
	if r.closed || r.paused || r.over || r.unfocused && !r.watching {
		return false
	}
	r.gameView.screen.Pace(elapsed)
	r.clock += elapsed
	if r.watching {
		r.replay = r.stepReplay(r.replay, elapsed)
		if r.par != nil {
			r.follow(r.replay.Game(), elapsed)
		}
		return !r.replay.Done()
	}
	r.follow(r.game.Step(r.keys.Take(elapsed), elapsed), elapsed)
	return !r.over && (r.keys.Active() || r.animated() || r.feedback.busy() || r.game.Busy())
}

// follow shows the game that a frame's time has led to.
func (r *run) follow(game play.Game, elapsed time.Duration) {
	walked := 0.0
	if game.View == play.FirstPerson && game.Weapon().Present && !r.settings.NoAnimation {
		walked = math.Hypot(game.Pose.X-r.game.Pose.X, game.Pose.Y-r.game.Pose.Y)
	}
	r.feedback.pass(elapsed, walked)
	if game.Weapon().Ammunition == 0 && r.game.Weapon().Ammunition > 0 {
		r.ranDryAt = game.Moves + 1
	}
	r.advance(game)
}

// animated reports whether a picture may have several frames, among Cubber's sprites or the game's own.
func (r *run) animated() bool {
	has := r.game.Has
	return !r.settings.NoAnimation && (has.Pickups+has.Enemies+has.Decorations > 0 || r.art.Animated())
}

func (r *run) switchView() {
	if r.watching && r.par != nil {
		r.replay = r.replay.Switched()
		r.jumpTo(r.replay.Game())
		return
	}
	r.advance(r.game.Step(r.keys.Take(0), 0)) // The taps of this frame belong to the old view.
	r.jumpTo(r.game.Switched())
}

func (r *run) togglePause() {
	r.paused = !r.paused && !r.over
	r.keys.DropTaps()
	r.show(r.game)
	r.resume()
}

func (r *run) restart() {
	r.reportPath()
	first, err := start(r.level, r.options.From)
	if err != nil { // An edit has removed the starting place.
		first = r.first.WithLevel(r.level)
	}
	r.watching = false
	r.begin(r.inChosenView(first))
}

// watch plays the solution from the player's tile, even if the user's run starts elsewhere.
func (r *run) watch() {
	game, err := play.Start(r.level)
	if err != nil || !r.canWatch() {
		return
	}
	r.reportPath()
	r.watching, r.paused, r.replay = true, false, r.inChosenView(game).Replay(r.par.Path)
	r.gameView.killed = nil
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
	r.closed, r.sounds = true, nil
	r.updateSound()
	r.mouse.update()
	if r.window.FullScreen() { // A full-screen window cannot be hidden.
		r.window.SetFullScreen(false)
	}
	r.window.Hide()
	r.window.SetTitle("") // Otherwise a search by title would still find the hidden window.
	r.loop.Stop()
	r.hud.tooltips.Hide()
	r.reportPath()
	if r.options.OnClosed != nil {
		r.options.OnClosed()
	}
	r.releaseMemory()
}

// releaseMemory drops the frame buffers and the level, since Fyne keeps the widgets for a while.
func (r *run) releaseMemory() {
	canvas := r.window.Canvas()
	canvas.Unfocus()
	r.window.SetContent(container.NewStack()) // A click from the same frame still reaches the hidden window.
	canvas.SetOnTypedKey(nil)
	if keyboard, ok := canvas.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(nil)
		keyboard.SetOnKeyUp(nil)
	}
	r.gameView.screen.Raster.Generator = func(int, int) image.Image { return image.NewRGBA(image.Rect(0, 0, 1, 1)) }
	r.gameView.painter = painter{}
	r.game, r.first, r.replay, r.level, r.art, r.par, r.options = play.Game{}, play.Game{}, play.Replay{}, nil, nil, nil, Options{}
}

func (r *run) reportPath() {
	if !r.reported && !r.watching && r.game.Moves > 0 && r.options.OnWalked != nil {
		r.reported = true
		r.options.OnWalked(r.game.Walked())
	}
}

func (r *run) setPar(par solve.Route) {
	r.par = &par
	switch {
	case !r.watching:
		r.show(r.game)
	case r.canWatch():
		r.watch()
	default:
		r.restart()
	}
}

func (r *run) setLevel(level *model.Level, art *preview.Art) {
	r.showArt(level, art)
	switch {
	case shifted(r.level, level):
		r.reported = true // The path would be drawn on the wrong cells.
		r.level, r.par, r.options.From = level, nil, nil
		r.restart()
	case level != r.level:
		game := r.game.WithLevel(level)
		r.level, r.par, r.replay, r.edited = level, nil, game.Replay(nil), r.edited || game.Moves > 0
		r.advance(game)
	default:
		r.show(r.game)
	}
	r.loop.Wake()
}

func (r *run) showArt(level *model.Level, art *preview.Art) {
	r.art, r.portraits, r.landmarks = art, portraitsOf(level, art), landmarksOf(level)
	r.effects.show(r.settings, art)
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
	r.feedback, r.ranDryAt = feedback{}, 0
	r.advance(game)
	r.resume()
}

// resume gives the keyboard back to the game, since a click may have taken it.
func (r *run) resume() {
	if !r.closed {
		r.window.Canvas().Focus(r.gameView)
		r.loop.Wake()
	}
}

// advance shows a new state of the game, and acts on the events that led to it. Call it once for each state.
func (r *run) advance(game play.Game) {
	for _, event := range game.Events() {
		r.feedback.react(event)
		switch event.Kind {
		case play.EnemyDied:
			r.gameView.killed = append(r.gameView.killed, event.Cell)
		case play.PlayerHurt: // The end screen shows what took the last life.
			r.portraits.hazard = cmp.Or(r.art.Portrait(r.level, event.Tile), r.portraits.player)
		}
	}
	r.show(game)
	r.options.Sound.Hear(game)
	for _, event := range game.Events() {
		if event.Kind == play.PlayerWon || event.Kind == play.PlayerLost {
			r.reportPath()
		}
	}
}

// show brings the window up to date. It may be called again with the same game.
func (r *run) show(game play.Game) {
	r.game, r.over = game, game.Over()
	if r.watching {
		r.over = r.par != nil && r.replay.Done()
	}
	r.mouse.update()
	r.updateSound()
	r.gameView.show(game)
	size := r.gameView.Size()
	r.scrolls = scrolls(game.Level, image.Pt(int(size.Width), int(size.Height)), 1)
	r.effects.showView(game.View, r.scrolls)
	if now := r.facts(); now != r.shown {
		r.shown = now
		r.hud.show(&r.status)
		r.hints.show(&r.status)
		r.prompt.show(&r.status)
		r.endScreen.show(&r.status)
	}
}
