package playtest

import (
	"image"
	"runtime"
	"testing"
	"time"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"cubber/model"
	"cubber/model/play"
	"cubber/preview"
)

func corridor(row string) *model.Level {
	return model.Build(model.Ber, len(row), 1, func(c model.Cell) model.Tile { return model.Tile(row[c.X]) })
}

func open(t *testing.T, row string, options Options) *run {
	t.Helper()
	window, err := Open(test.NewTempApp(t), fyne.Do, "a.ber", corridor(row), preview.NewArt(preview.Look{}), options)
	if err != nil {
		t.Fatal(err)
	}
	return window.Canvas().Focused().(*gameView).run
}

// tap presses keys within one frame, and then runs frames until the game rests.
func tap(t *testing.T, r *run, names ...fyne.KeyName) {
	t.Helper()
	for _, name := range names {
		r.gameView.KeyDown(&fyne.KeyEvent{Name: name})
		r.gameView.KeyUp(&fyne.KeyEvent{Name: name})
	}
	for frames := 0; r.step(time.Second / 60); frames++ {
		if frames > 600 {
			t.Fatal("the game never rests")
		}
	}
}

func TestPlayingToTheWinScreenAndAgain(t *testing.T) {
	r := open(t, "1PCCE1", Options{})
	check := func(moves, goal string, won bool) {
		t.Helper()
		if r.hud.moves.text.Value() != moves || r.hud.goal.text.Value() != goal || r.endScreen.layer.Visible() != won {
			t.Errorf("shows %q, %q, win screen %v", r.hud.moves.text.Value(), r.hud.goal.text.Value(), r.endScreen.layer.Visible())
		}
	}
	tap(t, r, fyne.KeyLeft, fyne.KeyD)
	check("1 move", "Collect 1 more", false)
	tap(t, r, fyne.KeyRight, fyne.KeyRight)
	check("3 moves", "The exit is open", true)
	tap(t, r, fyne.KeyR)
	check("0 moves", "Collect 2 more", false)
}

func TestSwitchingKeepsTheRunAndRestartKeepsTheView(t *testing.T) {
	r := open(t, "P00C", Options{From: &model.Cell{X: 1}})
	tap(t, r, fyne.KeyD, fyne.KeyTab)
	if r.game.View != play.FirstPerson || r.game.Pose.X != 2.5 {
		t.Errorf("after Tab: view %v at %v", r.game.View, r.game.Pose)
	}
	tap(t, r, fyne.KeyR)
	if r.game.View != play.FirstPerson || r.game.Pose.X != 1.5 {
		t.Errorf("after R: view %v at %v", r.game.View, r.game.Pose)
	}
	test.Tap(r.hud.view)
	if r.game.View != play.TopDown {
		t.Error("the button did not switch back")
	}
}

func TestEscapeEndsEverything(t *testing.T) {
	closed := 0
	r := open(t, "P0", Options{OnClosed: func() { closed++ }})
	r.gameView.KeyDown(&fyne.KeyEvent{Name: fyne.KeyD})
	if !r.loop.Running() || r.window.Title() != "Play — a.ber" {
		t.Fatalf("%q runs: %v", r.window.Title(), r.loop.Running())
	}
	r.gameView.KeyDown(&fyne.KeyEvent{Name: fyne.KeyEscape})
	if closed != 1 || r.loop.Running() {
		t.Errorf("closed %d times, still running: %v", closed, r.loop.Running())
	}
}

func TestALevelWithoutAPlayerOpensNoWindow(t *testing.T) {
	app := test.NewTempApp(t)
	before := len(app.Driver().AllWindows())
	if _, err := Open(app, fyne.Do, "a.ber", corridor("000"), nil, Options{}); err == nil || len(app.Driver().AllWindows()) != before {
		t.Errorf("error %v, %d windows", err, len(app.Driver().AllWindows()))
	}
}

func TestTheViewFollowsThePlayerUpToTheEdges(t *testing.T) {
	level, _ := model.New(model.Ber, 200, 3, true)
	for x, wantLeft := range map[int]int{0: 0, 100: 400 - 24, 199: 800 - 48} {
		cell := model.Cell{X: x, Y: 1}
		got := viewportAround(level, model.PoseAt(cell, model.East), image.Pt(800, 600), 1).Bounds(cell)
		if got != image.Rect(wantLeft, 276, wantLeft+48, 324) {
			t.Errorf("in column %d the player is drawn at %v", x, got)
		}
	}
}

func TestAClosedWindowLetsGoOfItsLevel(t *testing.T) {
	level := model.Build(model.Ber, 3, 1, func(c model.Cell) model.Tile { return model.Tile("P0E"[c.X]) })
	window, err := Open(test.NewTempApp(t), fyne.Do, "a.ber", level, preview.NewArt(preview.Look{}), Options{})
	if err != nil {
		t.Fatal(err)
	}
	window.Canvas().Capture()
	held := weak.Make(level)
	window.Close()
	runtime.GC()
	if held.Value() != nil {
		t.Error("the level is still held")
	}
	runtime.KeepAlive(window)
}

func TestTheEffectsWorkByKeyboardWhileTheyShow(t *testing.T) {
	var kept Settings
	r := open(t, "P0", Options{OnSettings: func(s Settings) { kept = s }})
	tap(t, r, fyne.KeyTab, fyne.Key2)
	if r.settings.Sky {
		t.Error("a key worked the hidden panel")
	}
	tap(t, r, fyne.KeyO, fyne.Key2, fyne.Key3, fyne.Key9, fyne.KeyEqual, fyne.KeyPlus, fyne.KeyMinus)
	if kept != (Settings{Sky: true, NoShading: true, FieldOfView: 71}) {
		t.Errorf("the settings are %+v", kept)
	}
	tap(t, r, fyne.Key0)
	if !kept.mandatory(r.art) {
		t.Errorf("with no effects: %+v", kept)
	}
}

func TestGrowingAtTheLeftRestartsAndAtTheRightDoesNot(t *testing.T) {
	r := open(t, "1P00CE1", Options{})
	tap(t, r, fyne.KeyD)
	r.setLevel(corridor("1P00CE11"), r.art)
	if r.game.Moves != 1 || r.game.Pose.Cell().X != 2 {
		t.Errorf("grown at the right: %d moves, at %v", r.game.Moves, r.game.Pose)
	}
	r.setLevel(corridor("1111P00CE11"), r.art)
	if r.game.Moves != 0 || r.game.Pose.Cell().X != 4 {
		t.Errorf("grown at the left: %d moves, at %v", r.game.Moves, r.game.Pose)
	}
}

func TestOneWindowServesRunAfterRun(t *testing.T) {
	app, art := test.NewTempApp(t), preview.NewArt(preview.Look{})
	first, err := Open(app, fyne.Do, "a.ber", corridor("P0"), art, Options{Settings: Settings{FullScreen: true}})
	if err != nil {
		t.Fatal(err)
	}
	first.Close()
	windows := len(app.Driver().AllWindows())
	second, err := Open(app, fyne.Do, "b.ber", corridor("PCE"), art, Options{Reuse: first})
	if err != nil || len(app.Driver().AllWindows()) != windows || second.Title() != "Play — b.ber" || second.FullScreen() {
		t.Fatalf("%v: %d windows, where there were %d", err, len(app.Driver().AllWindows()), windows)
	}
	first.Close() // That run is over, and closing it again must not end this one.
	r := second.Canvas().Focused().(*gameView).run
	tap(t, r, fyne.KeyD, fyne.KeyD)
	if !r.game.Won {
		t.Errorf("the second run is at %v", r.game.Pose)
	}
}

func TestTheFieldOfViewStartsAsThatOfTheGame(t *testing.T) {
	var kept Settings
	r := open(t, "P0", Options{OnSettings: func(s Settings) { kept = s }})
	r.setLevel(r.level, preview.NewArt(preview.Look{FieldOfView: 90}))
	tap(t, r, fyne.KeyTab, fyne.KeyO, fyne.KeyMinus)
	if kept.FieldOfView != 85 {
		t.Errorf("one step narrower is %d°", kept.FieldOfView)
	}
	tap(t, r, fyne.Key0)
	if shown := r.effects.degrees.Value(); shown != "90°" || !r.effects.mandatory.Checked {
		t.Errorf("with no effects it is %s", shown)
	}
}
