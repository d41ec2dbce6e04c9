package playtest

import (
	"bytes"
	"image"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"cubber/model"
	"cubber/preview"
)

var bonusRules = model.Rules{Custom: &model.Custom{Tiles: []model.CustomTile{
	{Letter: 'K', Role: model.Pickup}, {Letter: 'T', Role: model.Trap}, {Letter: 'X', Role: model.Enemy, Movement: model.Chases},
}}}

func bonus(format model.Format, row string) *model.Level {
	return model.Build(format, len(row), 1, func(c model.Cell) model.Tile { return model.Tile(row[c.X]) }).WithRules(bonusRules)
}

func openLevel(t *testing.T, level *model.Level, options Options) (fyne.Window, *run) {
	t.Helper()
	opened, err := Open(test.NewTempApp(t), fyne.Do, "a", level, preview.NewArt(preview.Look{}), options)
	if err != nil {
		t.Fatal(err)
	}
	return opened, opened.(window).run
}

// press taps keys, and then lets some time pass.
func press(r *run, then time.Duration, names ...fyne.KeyName) {
	for _, name := range names {
		r.gameView.KeyDown(&fyne.KeyEvent{Name: name})
		r.gameView.KeyUp(&fyne.KeyEvent{Name: name})
	}
	r.step(then)
}

func TestTheHUDShowsOnlyWhatTheLevelHas(t *testing.T) {
	for row, want := range map[string][3]bool{"P0": {}, "PT": {true, false, false}, "PK": {false, true, false}, "PCX": {true, false, true}} {
		_, r := openLevel(t, bonus(model.Ber, row), Options{})
		if got := [3]bool{r.hud.life.Visible(), r.hud.score.box.Visible(), r.hud.goal.box.Visible()}; got != want {
			t.Errorf("%s shows life, score and goal: %v", row, got)
		}
	}
}

func TestWinningACubOffersTheNextLevel(t *testing.T) {
	nexts := 0
	_, r := openLevel(t, bonus(model.Cub, "EKK"), Options{Next: func() { nexts++ }})
	press(r, time.Second, fyne.KeyTab, fyne.KeyD)
	if r.hud.score.text.Value() != "100 points  ·  take 1 more to win" {
		t.Errorf("the HUD says %q", r.hud.score.text.Value())
	}
	press(r, time.Second, fyne.KeyN, fyne.KeyD)
	wantEnd(t, r, "every pickup in 2 moves.\nYou have 200 points.")
	test.Tap(r.endScreen.next)
	if nexts != 2 || !r.endScreen.next.Visible() {
		t.Errorf("went on %d times", nexts)
	}
}

func TestEachRunReportsItsPathOnce(t *testing.T) {
	var lengths []int
	level := bonus(model.Ber, "T0P00E")
	_, r := openLevel(t, level, Options{Par: parOf(t, level), OnWalked: func(path []model.Cell) { lengths = append(lengths, len(path)) }})
	press(r, time.Minute, fyne.KeyA, fyne.KeyA)
	wantEnd(t, r, "last heart after 2 moves.")
	if r.endScreen.title.Value() != "Game over" || r.endScreen.next.Visible() {
		t.Errorf("the lose screen says %q", r.endScreen.title.Value())
	}
	press(r, time.Second, fyne.KeyR, fyne.KeyD, fyne.KeyD, fyne.KeyD) // won
	press(r, time.Second, fyne.KeyP)
	press(r, time.Second, fyne.KeyR, fyne.KeyR, fyne.KeyD) // given up
	press(r, time.Second, fyne.KeyR, fyne.KeyA, fyne.KeyD, fyne.KeyA, fyne.KeyD)
	press(r, 0, fyne.KeyEscape)
	if !slices.Equal(lengths, []int{3, 4, 2, 5}) {
		t.Errorf("paths of %v cells", lengths)
	}
}

func TestTimeStopsInAPauseAndWithoutTheKeyboard(t *testing.T) {
	_, r := openLevel(t, bonus(model.Ber, "P00X"), Options{})
	press(r, time.Minute, fyne.KeyReturn, fyne.KeyD)
	if r.game.Lost() || r.endScreen.title.Value() != "Paused" {
		t.Errorf("in the pause: %+v", r.status)
	}
	press(r, 0, fyne.KeyReturn)
	r.window.Canvas().Unfocus()
	if r.step(time.Minute) || r.game.Lost() || r.endScreen.layer.Visible() {
		t.Errorf("without the keyboard: %+v", r.status)
	}
	test.Tap(r.gameView)
	r.step(time.Minute)
	if !r.game.Lost() || r.game.Moves != 0 {
		t.Errorf("after a click: %+v", r.status)
	}
}

func TestAnEditShowsAtOnceAndOutlastsARestart(t *testing.T) {
	level := bonus(model.Ber, "PC00E")
	opened, r := openLevel(t, level, Options{Par: parOf(t, level)})
	press(r, time.Second, fyne.KeyD)
	SetLevel(opened, level.Paint(model.Change{Cell: model.Cell{X: 3}, Tile: 'C'}), r.art)
	if r.hud.goal.text.Value() != "Collect 1 more" || r.canWatch() || r.gameView.game.Level.At(model.Cell{X: 3}) != 'C' {
		t.Errorf("after the edit: %+v", r.status)
	}
	SetLevel(opened, bonus(model.Ber, "1C0CE"), r.art)
	press(r, 0, fyne.KeyR)
	if r.game.Pose.X != 1.5 || r.game.Has.Collectibles != 2 {
		t.Errorf("restarted without a player: %+v", r.game)
	}
	opened.Close()
	SetLevel(nil, level, r.art)
	SetLevel(opened, level, r.art)
	if r.level == level {
		t.Error("a closed window took an edit")
	}
}

func TestWatchingStartsOverAfterAnEdit(t *testing.T) {
	level, longer := bonus(model.Ber, "PCE0"), bonus(model.Ber, "PC0E")
	opened, r := openLevel(t, level, Options{Par: parOf(t, level), Watch: true})
	r.step(120 * time.Millisecond)
	SetLevel(opened, longer, r.art)
	if r.step(time.Second) || r.over {
		t.Errorf("it goes on without a route: %+v", r.status)
	}
	SetPar(opened, *parOf(t, longer))
	r.step(time.Second)
	wantEnd(t, r, "takes 3 moves.\nNo route is shorter.")
}

func TestEverySwitchChangesThePictureAndIsReported(t *testing.T) {
	var kept Settings
	_, r := openLevel(t, bonus(model.Cub, "E00K00001"), Options{OnSettings: func(s Settings) { kept = s }})
	r.step(animationStep)
	var last []byte
	changed := func() bool {
		picture, before := image.NewRGBA(image.Rect(0, 0, 320, 200)), last
		r.gameView.draw(picture)
		last = picture.Pix
		return !bytes.Equal(last, before)
	}
	changed()
	r.effects.fieldOfView.SetValue(90)
	if !changed() || kept.FieldOfView != 90 {
		t.Errorf("the field of view had no effect: %+v", kept)
	}
	for _, each := range r.effects.switches {
		if !each.row.Visible() {
			continue
		}
		test.Tap(each.check)
		if !changed() || !*each.value || kept != r.settings {
			t.Errorf("%s had no effect: %+v", each.check.Text, kept)
		}
	}
	press(r, 0, fyne.KeyF)
	test.Tap(r.effects.mandatory)
	if !kept.mandatory(r.art) || !kept.FullScreen || !r.effects.mandatory.Checked {
		t.Errorf("with no effects: %+v", kept)
	}
	test.Tap(r.effects.mandatory)
	if kept != (Settings{FullScreen: true}) {
		t.Errorf("with everything back on: %+v", kept)
	}
}

func TestOnlyHintsThatFitAreShown(t *testing.T) {
	_, r := openLevel(t, bonus(model.Cub, "E0"), Options{})
	row := r.hints.row
	row.Resize(fyne.NewSize(400, 20))
	for _, object := range row.Objects {
		if object.Visible() && (object.Position().X < 0 || object.Position().X+object.Size().Width > 400) {
			t.Errorf("a hint at %v sticks out", object.Position())
		}
	}
	if !row.Objects[1].Visible() {
		t.Error("hardly any hint is shown")
	}
}

func TestFramesStopWhenNothingMoves(t *testing.T) {
	for _, c := range []struct {
		row          string
		still, again bool
	}{{"P0T", false, false}, {"P0K", false, true}, {"P0K", true, false}, {"P0X", true, true}} {
		if _, r := openLevel(t, bonus(model.Ber, c.row), Options{Settings: Settings{NoAnimation: c.still}}); r.step(time.Millisecond) != c.again {
			t.Errorf("%+v: wrong about asking for another frame", c)
		}
	}
}
