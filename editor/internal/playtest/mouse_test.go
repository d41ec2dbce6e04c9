package playtest

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"cubber/editor/internal/command"
	"cubber/editor/native"
	"cubber/model"
)

// fakePointer stands for the system's pointer. Its mouse is nil while that is free.
type fakePointer struct {
	refuses bool
	mouse   native.Mouse
}

func (p *fakePointer) Capture(_ native.Window, mouse native.Mouse) (release func(), ok bool) {
	if p.refuses {
		return nil, false
	}
	p.mouse = mouse
	return func() { p.mouse = nil }, true
}

// glWindow is a test window that a pointer can be captured in.
type glWindow struct{ fyne.Window }

func (glWindow) RunWithContext(do func()) { do() }

func openWithPointer(t *testing.T, level *model.Level) (*run, *fakePointer) {
	t.Helper()
	pointer := new(fakePointer)
	_, r := openLevel(t, level, Options{Pointer: pointer})
	r.window = glWindow{r.window}
	return r, pointer
}

func wantHint(t *testing.T, r *run, keys, action string) {
	t.Helper()
	if !slices.Contains(r.hints.shown, hint{keys, action}) {
		t.Errorf("the hints lack %q for %q: %v", keys, action, r.hints.shown)
	}
}

func TestAClickCapturesAndTheFirstEscapeOnlyReleases(t *testing.T) {
	r, pointer := openWithPointer(t, armed(model.Cub, "E0000"))
	before := r.game
	if pointer.mouse != nil || !strings.HasPrefix(r.prompt.text.Value(), "Click") {
		t.Fatalf("before a click the prompt is %q", r.prompt.text.Value())
	}
	test.Tap(r.gameView)
	r.step(time.Millisecond)
	if pointer.mouse == nil || !r.game.LooksLike(before) || r.prompt.layer.Visible() {
		t.Fatalf("the click did not capture, or it also turned or fired: %+v", r.game.Weapon())
	}
	wantHint(t, r, "Esc", "free the pointer")
	pointer.mouse.Moved(100, -50)
	pointer.mouse.Pressed(true)
	r.step(time.Millisecond)
	if turn := r.game.Pose.Angle - before.Pose.Angle; math.Abs(turn-0.2) > 1e-9 || r.game.Pitch <= 0 || r.game.Weapon().Progress == 0 {
		t.Errorf("turned by %v, pitch %v, %+v", turn, r.game.Pitch, r.game.Weapon())
	}
	press(r, time.Second, fyne.KeyEscape)
	if pointer.mouse != nil || r.closed || r.keys.Active() {
		t.Fatalf("after Esc: captured %v, closed %v, still firing %v", pointer.mouse != nil, r.closed, r.keys.Active())
	}
	press(r, 0, fyne.KeyEscape)
	if !r.closed {
		t.Error("the second Esc did not close")
	}
}

func TestThePointerIsFreeWhileItIsNeeded(t *testing.T) {
	key := func(names ...fyne.KeyName) func(*run) { return func(r *run) { press(r, time.Second, names...) } }
	for name, c := range map[string]struct {
		leave, back func(*run)
		comesBack   bool
	}{
		"pause":      {key(fyne.KeyReturn), key(fyne.KeyReturn), true},
		"effects":    {key(fyne.KeyO), key(fyne.KeyEscape), true},
		"from above": {key(fyne.KeyTab), key(fyne.KeyTab), true},
		"end screen": {func(r *run) { r.gameView.KeyDown(&fyne.KeyEvent{Name: fyne.KeyW}); r.step(time.Second) }, key(fyne.KeyR), true},
		"switch":     {key(fyne.KeyO, fyne.Key6), func(r *run) { test.Tap(r.gameView) }, false},
		"focus":      {func(r *run) { r.gameView.FocusLost() }, func(r *run) { r.gameView.FocusGained() }, false},
		"close":      {(*run).close, func(*run) {}, false},
	} {
		r, pointer := openWithPointer(t, bonus(model.Cub, "E0K"))
		test.Tap(r.gameView)
		c.leave(r)
		if pointer.mouse != nil {
			t.Errorf("%s: the pointer stays captured", name)
		}
		r.keys.ReleaseAll()
		c.back(r)
		if captured := pointer.mouse != nil; captured != c.comesBack {
			t.Errorf("%s: captured afterwards: %v", name, captured)
		}
	}
}

func TestALateShotPressesNoButtonOfTheEndScreen(t *testing.T) {
	r, _ := openWithPointer(t, bonus(model.Cub, "E0K"))
	test.Tap(r.gameView)
	r.gameView.KeyDown(&fyne.KeyEvent{Name: fyne.KeyW})
	r.step(time.Second)
	if r.mouse.freedAt.IsZero() {
		t.Fatal("the end was not noted")
	}
	for _, c := range []struct {
		freedIn time.Duration
		over    bool
	}{{time.Hour, true}, {-time.Hour, false}} {
		r.mouse.freedAt = time.Now().Add(c.freedIn)
		test.Tap(r.endScreen.again)
		if r.over != c.over {
			t.Errorf("%+v: the run is over: %v", c, r.over)
		}
	}
}

func TestDraggingStaysWhereCaptureFails(t *testing.T) {
	r, pointer := openWithPointer(t, armed(model.Cub, "E0000"))
	pointer.refuses = true
	test.Tap(r.gameView)
	wantHint(t, r, "Drag", "look around")
	before := r.game.Pose.Angle
	r.gameView.Dragged(&fyne.DragEvent{Dragged: fyne.Delta{DX: 40}})
	test.Tap(r.gameView)
	r.step(time.Millisecond)
	if r.game.Pose.Angle <= before || r.game.Weapon().Progress == 0 {
		t.Errorf("after a drag and a click: %v, %+v", r.game.Pose, r.game.Weapon())
	}
}

func TestTheKeysInForceWorkAndAreShown(t *testing.T) {
	keys := new(command.Keymap)
	keys.Bind(command.WalkForward, command.Bare(fyne.KeyI)...)
	keys.Bind(command.Restart, command.Bare(fyne.KeyT)...)
	_, r := openLevel(t, bonus(model.Cub, "E000"), Options{Keys: keys})
	wantHint(t, r, "IASD", "move")
	wantHint(t, r, "T", "restart")
	for _, c := range []struct {
		key     fyne.KeyName
		atStart bool
	}{{fyne.KeyW, true}, {fyne.KeyI, false}, {fyne.KeyR, false}, {fyne.KeyT, true}} {
		press(r, time.Second, c.key)
		if atStart := r.game.Pose.X == 0.5; atStart != c.atStart {
			t.Errorf("after %s the player is at %v", c.key, r.game.Pose)
		}
	}
}
