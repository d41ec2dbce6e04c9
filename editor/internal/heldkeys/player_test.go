package heldkeys

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestAJumpIsTakenOnceAndACrouchLastsWhileHeld(t *testing.T) {
	test.NewTempApp(t)
	var p Player
	for _, name := range []fyne.KeyName{fyne.KeySpace, fyne.KeyC, fyne.KeyPageDown} {
		p.Press(&fyne.KeyEvent{Name: name})
	}
	if in := p.Take(time.Millisecond); !in.Jump || !in.Crouch || in.Tilt != -1 {
		t.Errorf("first %+v", in)
	}
	p.Release(&fyne.KeyEvent{Name: fyne.KeyPageDown})
	if in := p.Take(time.Millisecond); in.Jump || !in.Crouch || in.Tilt != 0 || !p.Active() {
		t.Errorf("then %+v", in)
	}
	p.ReleaseAll()
	if p.Active() {
		t.Error("still active")
	}
}

func TestATapFiresOnceAndAHeldKeyGoesOn(t *testing.T) {
	test.NewTempApp(t)
	var p Player
	for _, name := range []fyne.KeyName{fyne.KeyX, fyne.KeyE} {
		p.Press(&fyne.KeyEvent{Name: name})
		p.Release(&fyne.KeyEvent{Name: name})
	}
	if first, second := p.Take(frame), p.Take(frame); !first.Fire || !first.Use || second.Fire || second.Use || p.Active() {
		t.Errorf("after a tap: %+v, then %+v", first, second)
	}
	p.SetFiring(true)
	p.Take(frame)
	if !p.Take(frame).Fire {
		t.Error("a held button fires only once")
	}
}
