package playtest

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/internal/fightart"
	"cubber/model"
	"cubber/preview"
)

func armedRules(lives int) model.Rules {
	return model.Rules{Custom: &model.Custom{Weapon: true, Lives: lives, Tiles: []model.CustomTile{
		{Letter: 'X', Role: model.Enemy, Movement: model.Chases}, {Letter: 'T', Role: model.Trap}, {Letter: 'D', Role: model.Door},
		{Letter: 'B', Role: model.Wall, Hits: 2}, {Letter: 'Q', Role: model.Exit},
	}}}
}

func armed(format model.Format, rows ...string) *model.Level {
	return model.Build(format, len(rows[0]), len(rows), func(c model.Cell) model.Tile { return model.Tile(rows[c.Y][c.X]) }).WithRules(armedRules(0))
}

func pictureOf(r *run) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 800, 600))
	r.gameView.paint(picture, 1)
	return picture
}

// boundsOf returns the smallest area that holds every pixel of a colour.
func boundsOf(picture *image.RGBA, colour color.RGBA) (bounds image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y) == colour {
				bounds = bounds.Union(square(image.Pt(x, y), 1))
			}
		}
	}
	return bounds
}

// stepUntil runs frames until a condition holds.
func stepUntil(t *testing.T, r *run, what string, holds func() bool) {
	t.Helper()
	for frames := 0; !holds(); frames++ {
		if frames > 6000 {
			t.Fatal("waited in vain for", what)
		}
		r.step(time.Second / 60)
	}
}

func TestALevelWithoutAWeaponIsDrawnByTheRaycasterAlone(t *testing.T) {
	_, r := openLevel(t, bonus(model.Cub, "E0001"), Options{Settings: Settings{}.withMandatory(true)})
	press(r, 50*time.Millisecond, fyne.KeyX, fyne.KeyW)
	got := pictureOf(r)
	want := image.NewRGBA(got.Rect)
	new(preview.Raycaster).Draw(want, preview.View{Level: r.level, Art: r.art, Eye: r.game.Pose, FieldOfView: r.settings.radians(r.art)})
	if !bytes.Equal(got.Pix, want.Pix) || r.hud.ammunition.box.Visible() {
		t.Error("something else is shown")
	}
}

func TestTheCrosshairAnswersAHitAndThenFramesStop(t *testing.T) {
	_, r := openLevel(t, armed(model.Cub, "E00B01"), Options{Settings: Settings{NoMinimap: true}})
	middle := func(colour color.RGBA) bool {
		return !boundsOf(pictureOf(r).SubImage(image.Rect(0, 0, 400, 300)).(*image.RGBA), colour).Intersect(around(image.Pt(400, 300), 20)).Empty()
	}
	rest := pictureOf(r)
	for _, colour := range []color.RGBA{markHit, markHurt} {
		press(r, time.Millisecond, fyne.KeyX)
		stepUntil(t, r, "the shot to land", func() bool { return r.feedback.hitMarker.left > 0 })
		if !middle(colour) {
			t.Errorf("the crosshair has no cross of %v", colour)
		}
		tap(t, r)
		if middle(colour) {
			t.Errorf("the cross of %v stays", colour)
		}
	}
	tap(t, r, fyne.KeyR, fyne.KeyW, fyne.KeyS)
	if !bytes.Equal(pictureOf(r).Pix, rest.Pix) {
		t.Error("the weapon has not come to rest")
	}
}

func TestTheSwordComesWhenTheAmmunitionIsGone(t *testing.T) {
	_, r := openLevel(t, armed(model.Cub, "E0001"), Options{})
	holds := func(name assets.WeaponName) bool {
		return bytes.Equal(frameOf(r.game.Weapon()).hand.Pix, assets.Weapon(name).Pix)
	}
	if !holds(fightart.Pistol) || r.hud.ammunition.text.Value() == "0 shots" {
		t.Fatalf("the run starts with %q", r.hud.ammunition.text.Value())
	}
	r.keys.SetFiring(true)
	stepUntil(t, r, "the last shot", func() bool { return r.game.Weapon().Ammunition == 0 })
	r.keys.SetFiring(false)
	tap(t, r)
	if !holds(fightart.Sword) || r.hud.ammunition.text.Value() != "0 shots" || !strings.HasPrefix(r.prompt.text.Value(), "No shots") {
		t.Errorf("the bar says %q, and the prompt %q", r.hud.ammunition.text.Value(), r.prompt.text.Value())
	}
	wantHint(t, r, "X", "strike")
}

func TestAHitShowsOnItsSideInBothViews(t *testing.T) {
	// The player looks north, so the sides are the same in both views.
	for toward, rows := range map[image.Point][]string{
		{1, 0}: {"00N0X"}, {-1, 0}: {"X0N00"}, {0, 1}: {"0", "0", "N", "0", "X"}, {0, -1}: {"X", "0", "N", "0", "0"},
	} {
		for _, keys := range [][]fyne.KeyName{nil, {fyne.KeyTab}} {
			_, r := openLevel(t, armed(model.Cub, rows...), Options{})
			press(r, 0, keys...)
			stepUntil(t, r, "a hit", func() bool { return r.game.Hurt() > 0 })
			arc := boundsOf(pictureOf(r), markHurt).Sub(image.Pt(400, 300))
			middle := arc.Min.Add(arc.Max).Div(2)
			along, aside := middle.X*toward.X+middle.Y*toward.Y, middle.X*toward.Y+middle.Y*toward.X
			if along < 40 || max(aside, -aside) > 5 {
				t.Errorf("a hit from %v after %v is drawn at %v", toward, keys, arc)
			}
		}
	}
}

func TestAStrikeFromAboveIsDrawnAheadOfThePlayer(t *testing.T) {
	_, r := openLevel(t, armed(model.Ber, "0P0B0"), Options{})
	tap(t, r, fyne.KeyD)
	press(r, 100*time.Millisecond, fyne.KeyX)
	trail := boundsOf(pictureOf(r), color.RGBA{0x8F, 0xD0, 0xF5, 0xFF})
	if trail.Min.X < 430 || trail.Dy() <= trail.Dx() {
		t.Errorf("the trail is at %v", trail)
	}
}

func TestADoorInReachIsOfferedAndOpensWithItsKey(t *testing.T) {
	_, r := openLevel(t, armed(model.Cub, "ED01"), Options{})
	if !r.prompt.layer.Visible() || r.prompt.text.Value() != "Press E to open the door" {
		t.Errorf("the prompt is %q", r.prompt.text.Value())
	}
	press(r, time.Second, fyne.KeyE)
	if r.game.Open(model.Cell{X: 1}) != 1 || r.prompt.layer.Visible() {
		t.Errorf("the door is open by %v", r.game.Open(model.Cell{X: 1}))
	}
}

func TestTheBarHasTheLivesOfTheGame(t *testing.T) {
	opened, r := openLevel(t, armed(model.Ber, "P0T"), Options{})
	for _, lives := range []int{model.MaxLives, 3, 1} {
		SetLevel(opened, r.level.WithRules(armedRules(lives)), r.art)
		if len(r.hud.hearts) != lives {
			t.Errorf("%d lives have %d hearts", lives, len(r.hud.hearts))
		}
	}
	press(r, time.Second, fyne.KeyD, fyne.KeyD)
	if !r.endScreen.layer.Visible() || !strings.HasPrefix(r.endScreen.summary.Text, "You lost your only heart") {
		t.Errorf("the end screen says %q", r.endScreen.summary.Text)
	}
}

func TestACubWithAnExitEndsThere(t *testing.T) {
	level := armed(model.Cub, "E0Q")
	_, r := openLevel(t, level, Options{Par: parOf(t, level)})
	if r.hud.goal.text.Value() != "Find the exit" {
		t.Errorf("the goal is %q", r.hud.goal.text.Value())
	}
	press(r, time.Second, fyne.KeyTab, fyne.KeyD, fyne.KeyD)
	wantEnd(t, r, "You reached the exit in 2 moves.\nNo route is shorter.")
}

func TestTheMinimapMarksWhatBreaksAndPointsToAFarExit(t *testing.T) {
	_, r := openLevel(t, armed(model.Cub, "B00E"+strings.Repeat("0", 40)+"Q"), Options{})
	picture := pictureOf(r)
	player := image.Pt(12+90, 12+90)
	if got, want := boundsOf(picture, breakableColour), around(player.Sub(image.Pt(3*12, 0)), 6); got != want {
		t.Errorf("the wall is marked at %v, want %v", got, want)
	}
	if got := boundsOf(picture, exitColour); !got.In(around(player.Add(image.Pt(84, 0)), 6)) || got.Empty() {
		t.Errorf("the exit is marked at %v", got)
	}
}

func TestTheMinimapMarksDeadEnemiesUntilARestart(t *testing.T) {
	_, r := openLevel(t, armed(model.Cub, "E00000X1"), Options{})
	r.keys.SetFiring(true)
	stepUntil(t, r, "the enemy to die", func() bool { return r.feedback.hitMarker.finished })
	r.keys.SetFiring(false)
	r.step(time.Second)
	r.mouse.look(2, 0) // The cone of sight would colour the mark.
	marked := func() bool {
		r.step(0)
		return !boundsOf(pictureOf(r).SubImage(image.Rect(0, 0, 192, 108)).(*image.RGBA), killedColour).Empty()
	}
	if !marked() {
		t.Error("there is no mark")
	}
	press(r, 0, fyne.KeyR)
	r.mouse.look(2, 0)
	if marked() {
		t.Error("the mark outlasts the run")
	}
}

func TestALargeLevelCanBeSeenWhole(t *testing.T) {
	for _, size := range []image.Point{{28, 26}, {900, 900}} {
		rows := slices.Repeat([]string{strings.Repeat("0", size.X)}, size.Y)
		rows[0], rows[size.Y-1] = "P"+rows[0][1:], rows[0][1:]+"C"
		_, r := openLevel(t, armed(model.Ber, rows...), Options{})
		wantHint(t, r, "M", "whole level")
		press(r, 0, fyne.KeyM)
		wantHint(t, r, "M", "follow the player")
		shown := pictureOf(r)
		top := r.gameView.top()
		top.Viewport, top.Player = preview.Fit(r.level, shown.Rect.Size()), r.gameView.actor()
		want := image.NewRGBA(shown.Rect)
		new(preview.TopView).Draw(want, top)
		if below := shown.PixOffset(0, 30); !bytes.Equal(shown.Pix[below:], want.Pix[below:]) {
			t.Errorf("%v is not shown whole", size)
		}
		if size.X == 900 && boundsOf(shown, markLight).Empty() {
			t.Error("the player cannot be found")
		}
	}
}

func TestTheEffectsPanelOffersWhatAppliesToTheView(t *testing.T) {
	r := open(t, "P"+strings.Repeat("0", 80), Options{})
	offered := func() (labels []string) {
		for _, each := range r.effects.switches {
			if each.row.Visible() {
				labels = append(labels, each.check.Text)
			}
		}
		return labels
	}
	tap(t, r, fyne.KeyO, fyne.Key2, fyne.KeyPlus, fyne.Key0)
	if got := offered(); !slices.Equal(got, []string{"Show the whole level", "Animation"}) || r.settings != (Settings{}) {
		t.Errorf("from above it offers %q, and the settings are %+v", got, r.settings)
	}
	tap(t, r, fyne.KeyTab)
	if got := offered(); !slices.Contains(got, "Sky") || slices.Contains(got, "Show the whole level") {
		t.Errorf("in first person it offers %q", got)
	}
}

func TestTheSolutionIsSlowerInFirstPersonAndHasASpeed(t *testing.T) {
	level := corridor("PC" + strings.Repeat("0", 300) + "E")
	_, r := openLevel(t, level, Options{Par: parOf(t, level), Watch: true})
	for _, c := range []struct {
		keys  []fyne.KeyName
		moves int
	}{{nil, 10}, {[]fyne.KeyName{fyne.KeyTab}, 3}, {[]fyne.KeyName{fyne.KeyPlus}, 5},
		{slices.Repeat([]fyne.KeyName{fyne.KeyMinus}, 9), 1}, {[]fyne.KeyName{fyne.KeyEqual}, 2}} {
		before := r.game.Moves
		press(r, time.Second, c.keys...)
		if got := r.game.Moves - before; got != c.moves {
			t.Errorf("after %v it made %d moves at %q, want %d", c.keys, got, r.hud.speed.Value(), c.moves)
		}
	}
}

func TestTheWindowAddsNoAllocationToAFrame(t *testing.T) {
	_, r := openLevel(t, armed(model.Cub, "X0E0DB0Q"), Options{})
	stepUntil(t, r, "a hit", func() bool { return r.game.Hurt() > 0 })
	press(r, 50*time.Millisecond, fyne.KeyX)
	picture, p := pictureOf(r), &r.gameView.painter
	allocations := func(do func()) float64 { return testing.AllocsPerRun(20, do) }

	top := p.top()
	top.Viewport = preview.Viewport{Cell: 12}
	ofRulesAndPreview := allocations(func() {
		p.top()
		p.minimap.view.Draw(&p.minimap.picture, top)
	})
	if n := allocations(func() { p.paint(picture, 1) }); n > ofRulesAndPreview {
		t.Errorf("a picture allocates %v times, and what it asks for %v", n, ofRulesAndPreview)
	}
	ofRules := allocations(func() {
		r.game.LooksLike(p.game)
		r.game.DoorInReach()
	})
	if n := allocations(func() { r.show(r.game) }); n > ofRules {
		t.Errorf("the bars allocate %v times, and the rules that they ask %v", n, ofRules)
	}
}
