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
	if !r.endScreen.layer.Visible() || !strings.HasSuffix(r.endScreen.summary.Text, ending) {
		t.Errorf("win screen %v with %q, want %q", r.endScreen.layer.Visible(), r.endScreen.summary.Text, ending)
	}
}

func TestTheWinScreenComparesWithPar(t *testing.T) {
	const row = "0PCE"
	par, unproven := parOf(t, corridor(row)), &solve.Route{Solvable: true, Path: make([]model.Cell, 5), LowerBound: 2}
	for ending, c := range map[string]struct {
		options Options
		keys    string
	}{
		"No route is shorter.":                   {Options{Par: par}, "DD"},
		"The shortest route takes 2 moves.":      {Options{Par: par}, "ADDD"},
		"better than Cubber's route of 4 moves!": {Options{Par: unproven}, "DD"},
		"did not find a shorter route.":          {Options{Par: unproven}, "ADDD"},
		"found a route of 4 moves.":              {Options{Par: unproven}, "ADADDD"},
		"in 3 moves.":                            {Options{Par: par, From: &model.Cell{}}, "DDD"},
		"in 2 moves.":                            {Options{}, "DD"},
	} {
		r := open(t, row, c.options)
		for _, key := range c.keys {
			tap(t, r, fyne.KeyName(key))
		}
		wantEnd(t, r, ending)
		if r.endScreen.watch.Visible() != (c.options.Par != nil) {
			t.Errorf("%s: the offer to watch is wrong", ending)
		}
	}
}

func TestWatchingFromTheWinScreen(t *testing.T) {
	const row = "CP0E"
	r := open(t, row, Options{From: &model.Cell{}, Par: parOf(t, corridor(row))})
	tap(t, r, fyne.KeyD, fyne.KeyD, fyne.KeyD)
	test.Tap(r.endScreen.watch)
	r.step(100 * time.Millisecond)
	if r.endScreen.layer.Visible() || r.game.Pose.X != 0.5 || r.hud.notice.Value() != "Watching the solution" {
		t.Errorf("after a move it is at %v, labelled %q", r.game.Pose, r.hud.notice.Value())
	}
	tap(t, r, fyne.KeyA, fyne.KeyTab)
	wantEnd(t, r, "takes 4 moves.\nNo route is shorter.")
	tap(t, r, fyne.KeyR)
	if r.hud.notice.Value() != "" || r.game.Moves != 0 || r.game.View != play.FirstPerson {
		t.Errorf("after R: %+v", r.status)
	}
}

func TestParMayComeLate(t *testing.T) {
	level := model.Build(model.Cub, 4, 1, func(c model.Cell) model.Tile { return model.Tile("N000"[c.X]) })
	window, err := Open(test.NewTempApp(t), fyne.Do, "a.cub", level, preview.NewArt(preview.Look{}), Options{Watch: true})
	if err != nil {
		t.Fatal(err)
	}
	r := window.Canvas().Focused().(*gameView).run
	tap(t, r, fyne.KeyD, fyne.KeyTab)
	if r.endScreen.layer.Visible() || !strings.HasPrefix(r.hud.notice.Value(), "Looking") {
		t.Errorf("while waiting: %+v", r.status)
	}
	SetPar(window, *parOf(t, level))
	tap(t, r)
	wantEnd(t, r, "3 moves from the start.")
	window.Close()
	SetPar(window, *parOf(t, level))
	if r.loop.Running() {
		t.Error("a closed window runs again")
	}
}

func TestWithoutASolutionThePlayerTakesOver(t *testing.T) {
	r := open(t, "P0C", Options{Watch: true, Par: parOf(t, corridor("P0C"))})
	tap(t, r, fyne.KeyP, fyne.KeyD)
	if r.game.Moves != 1 || r.hud.notice.Value() != "You cannot win: "+r.par.Reason {
		t.Errorf("%d moves, labelled %q", r.game.Moves, r.hud.notice.Value())
	}
}
