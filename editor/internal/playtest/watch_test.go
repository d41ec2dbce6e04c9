package playtest

import (
	"context"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"cubber/model"
	"cubber/model/play"
	"cubber/model/solve"
	"cubber/preview"
)

func parOf(t *testing.T, level *model.Level) *solve.Route {
	t.Helper()
	route, err := solve.Par(context.Background(), level)
	if err != nil {
		t.Fatal(err)
	}
	return &route
}

func wantEnd(t *testing.T, r *run, ending string) {
	t.Helper()
	if !r.curtain.screen.Visible() || !strings.HasSuffix(r.curtain.summary.Text, ending) {
		t.Errorf("win screen %v with %q, want %q", r.curtain.screen.Visible(), r.curtain.summary.Text, ending)
	}
}

func TestTheWinScreenComparesWithPar(t *testing.T) {
	const row = "0PCE"
	par, unproven := parOf(t, corridor(row)), &solve.Route{Solvable: true, Path: make([]model.Cell, 5), LowerBound: 2}
	for ending, c := range map[string]struct {
		options Options
		keys    string
	}{
		"no route is shorter.":                   {Options{Par: par}, "DD"},
		"2 over the par of 2.":                   {Options{Par: par}, "ADDD"},
		"beats the best known route of 4!":       {Options{Par: unproven}, "DD"},
		"equals the best known route.":           {Options{Par: unproven}, "ADDD"},
		"2 more than the best known route of 4.": {Options{Par: unproven}, "ADADDD"},
		"in 3 moves.":                            {Options{Par: par, From: &model.Cell{}}, "DDD"},
		"in 2 moves.":                            {Options{}, "DD"},
	} {
		r := open(t, row, c.options)
		for _, key := range c.keys {
			tap(t, r, fyne.KeyName(key))
		}
		if wantEnd(t, r, ending); r.curtain.watch.Visible() != (c.options.Par != nil) {
			t.Errorf("%s: the offer to watch is wrong", ending)
		}
	}
}

func TestWatchingFromTheWinScreen(t *testing.T) {
	const row = "CP0E"
	r := open(t, row, Options{From: &model.Cell{}, Par: parOf(t, corridor(row))})
	tap(t, r, fyne.KeyD, fyne.KeyD, fyne.KeyD)
	test.Tap(r.curtain.watch)
	if r.step(100 * time.Millisecond); r.curtain.screen.Visible() || r.game.Pose.X != 0.5 || r.hud.badge.Value() != "Watching the solution" {
		t.Errorf("after a move it is at %v, labelled %q", r.game.Pose, r.hud.badge.Value())
	}
	tap(t, r, fyne.KeyA, fyne.KeyTab)
	wantEnd(t, r, "takes 4 moves.\nNo route is shorter.")
	if tap(t, r, fyne.KeyR); r.hud.badge.Value() != "" || r.game.Moves != 0 || r.game.View != play.FirstPerson {
		t.Errorf("after R: %+v", r.moment)
	}
}

func TestParMayComeLate(t *testing.T) {
	level := model.Build(model.Cub, 4, 1, func(c model.Cell) model.Tile { return model.Tile("N000"[c.X]) })
	window, err := Open(test.NewTempApp(t), fyne.Do, "a.cub", level, preview.NewArt(preview.Look{}), Options{Watch: true})
	if err != nil {
		t.Fatal(err)
	}
	r := window.Canvas().Focused().(*stage).run
	if tap(t, r, fyne.KeyD, fyne.KeyTab); r.curtain.screen.Visible() || !strings.HasPrefix(r.hud.badge.Value(), "Working") {
		t.Errorf("while waiting: %+v", r.moment)
	}
	SetPar(window, *parOf(t, level))
	tap(t, r)
	wantEnd(t, r, "3 moves from the start.")
	window.Close()
	if SetPar(window, *parOf(t, level)); r.loop.Running() {
		t.Error("a closed window runs again")
	}
}

func TestWithoutASolutionThePlayerTakesOver(t *testing.T) {
	r := open(t, "P0C", Options{Watch: true, Par: parOf(t, corridor("P0C"))})
	if tap(t, r, fyne.KeyP, fyne.KeyD); r.game.Moves != 1 || r.hud.badge.Value() != "Cannot be won: the level has no exit" {
		t.Errorf("%d moves, labelled %q", r.game.Moves, r.hud.badge.Value())
	}
}
