package heldkeys

import (
	"math"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"cubber/model"
	"cubber/model/play"
)

const frame = 16 * time.Millisecond

func TestTwoKeysOfOneActionHoldItUntilBothAreUp(t *testing.T) {
	test.NewTempApp(t)
	var keys Keys
	keys.Press(&fyne.KeyEvent{Name: fyne.KeyW})
	keys.Press(&fyne.KeyEvent{Name: fyne.KeyUp})
	keys.Release(&fyne.KeyEvent{Name: fyne.KeyUp})
	keys.Take(time.Second)
	if in := keys.Take(frame); in.Motion.Forward != 1 || keys.Uses(&fyne.KeyEvent{Name: fyne.KeyR}) {
		t.Errorf("got %+v", in)
	}
}

func TestTapsBetweenFramesCount(t *testing.T) {
	test.NewTempApp(t)
	var keys Keys
	for _, name := range []fyne.KeyName{fyne.KeyW, fyne.KeyW, fyne.KeyLeft} {
		keys.Press(&fyne.KeyEvent{Name: name})
		keys.Release(&fyne.KeyEvent{Name: name})
	}
	var taps []model.Direction
	var walked float64
	for i := 0; keys.Active() && i < 100; i++ {
		in := keys.Take(frame)
		taps, walked = append(taps, in.Taps...), walked+in.Motion.Forward*frame.Seconds()
	}
	if !slices.Equal(taps, []model.Direction{model.North, model.North, model.West}) || keys.Active() {
		t.Errorf("taps %v, still active: %v", taps, keys.Active())
	}
	if math.Abs(walked-2*shortestPress.Seconds()) > 1e-9 {
		t.Errorf("walked for %v s", walked)
	}
}

func TestHeldKeysCombineUntilReleased(t *testing.T) {
	test.NewTempApp(t)
	var keys Keys
	for _, name := range []fyne.KeyName{fyne.KeyW, fyne.KeyUp, fyne.KeyA, fyne.KeyRight} {
		keys.Press(&fyne.KeyEvent{Name: name})
	}
	keys.Take(time.Second)
	keys.Release(&fyne.KeyEvent{Name: fyne.KeyW})
	in := keys.Take(frame)
	if in.Motion != (play.Motion{Forward: 1, Right: -1, Turn: 1}) || !slices.Equal(in.Held, []model.Direction{model.North, model.West, model.East}) {
		t.Errorf("got %+v", in)
	}
	keys.ReleaseAll()
	if keys.Active() {
		t.Error("still active")
	}
}
