//go:build linux

package main

import (
	"image"
	"image/color"
	"syscall"
	"testing"

	"cubber/cmd/internal/desktop"
)

const room = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 90,70,50\nC 60,80,120\n\n1111111\n1000001\n1000001\n100N001\n1111111\n"

func TestTheGhostGoesWhenThePointerLeavesTheWindow(t *testing.T) {
	u := editing(t, hall)
	b := u.board()
	colour := func() color.RGBA { return u.window.Picture().RGBAAt(b.at(6, 2).X, b.at(6, 2).Y) }
	floor := colour()
	u.window.PointAt(b.at(6, 2))
	u.Wait("the ghost of a wall", func() bool { return colour() != floor })
	u.ParkPointer()
	u.Wait("the ghost to go", func() bool { return colour() == floor })

	b.click(6, 2) // This is the very place that the pointer left.
	u.wantCopy(painted(hall, '1', image.Pt(6, 2)))
}

func TestMouseLookCapturesAndReleasesThePointer(t *testing.T) {
	u := newUser(t)
	u.write("room.cub", room)
	u.open("room.cub")
	u.Press("F5")
	game := u.wantPlayTest("room.cub")
	// The missing textures are checkers. Seen from the start, two of their squares meet exactly in the middle.
	looksNorth := func() bool {
		p := game.DrawnPicture()
		at := func(right int) color.RGBA { return p.RGBAAt(p.Rect.Dx()/2+right, p.Rect.Dy()/2) }
		return at(-60) == at(-1) && at(-1) != at(0) && at(0) == at(60)
	}
	capture := func() {
		u.editor.Signal(syscall.SIGSTOP) // As on a busy machine, the pointer has left the window before the click is seen.
		game.Click(desktop.Left, image.Pt(800, 500))
		u.ParkPointer()
		u.editor.Signal(syscall.SIGCONT)
		u.Wait("the pointer to be captured", u.PointerCaptured)
	}
	wantFree := func() { u.Wait("the pointer to be free", func() bool { return !u.PointerCaptured() }) }

	u.Wait("the first picture", looksNorth)
	capture()
	u.MoveMouse(image.Pt(150, 0))
	u.Wait("the view to turn", func() bool { return !looksNorth() })
	u.MoveMouse(image.Pt(-150, 0))
	u.Wait("the view to be as before the capture", looksNorth)

	u.Press("Escape")
	wantFree()
	capture() // The window is still open, and takes clicks again.
	u.window.Activate()
	wantFree()
	game.Activate()
	u.Press("Escape")
	u.Wait("the play-test to close", func() bool { return !game.Shown() })
}
