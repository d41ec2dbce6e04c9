//go:build linux

package main

import (
	"image"
	"testing"

	"cubber/cmd/internal/desktop"
)

// actualCell is the side of a cell at 100 %.
const actualCell = 32

// actualSize zooms to 100 %, which leaves the map room to move and to grow.
func (u *user) actualSize() board {
	u.t.Helper()
	u.Press("ctrl+0")
	return u.boardWhere("the map at 100 %", func(b board) bool { return b.cellSize() == actualCell })
}

func TestPanning(t *testing.T) {
	u := editing(t, hall)
	b := u.actualSize()
	dragBy := func(button desktop.Button, step image.Point) {
		u.window.Drag(button, b.at(4, 3), b.at(4, 3).Add(step))
		b = u.boardWhere("the map to follow the drag", func(now board) bool { return now.Rectangle == b.Add(step) })
	}
	dragBy(desktop.Middle, image.Pt(40, -30))
	u.Holding("space", func() { dragBy(desktop.Left, image.Pt(-50, 20)) })

	u.window.Click(desktop.WheelDown, b.at(4, 3))
	b = u.boardWhere("the map to scroll up", func(now board) bool { return now.Min.Y < b.Min.Y && now.Size() == b.Size() })
	u.window.Click(desktop.WheelRight, b.at(4, 3))
	b = u.boardWhere("the map to scroll left", func(now board) bool { return now.Min.X < b.Min.X && now.Size() == b.Size() })

	b.click(2, 3)
	u.wantCopy(painted(hall, '1', image.Pt(2, 3)))
}

func TestZooming(t *testing.T) {
	u := editing(t, hall)
	fitted := u.board()
	b := u.actualSize()
	larger := func(now board) bool { return now.Dx() > b.Dx() }
	smaller := func(now board) bool { return now.Dx() < b.Dx() }

	for _, plus := range []string{"ctrl+plus", "ctrl+equal"} {
		u.Press(plus)
		b = u.boardWhere(plus+" to zoom in", larger)
		u.Press("ctrl+minus")
		b = u.boardWhere("ctrl+minus to zoom out", smaller)
	}

	pointer := b.at(7, 1)
	u.Holding("ctrl", func() { u.window.Click(desktop.WheelUp, pointer) })
	b = u.boardWhere("the wheel to zoom in", larger)
	if drift := b.at(7, 1).Sub(pointer); !drift.In(image.Rect(-2, -2, 3, 3)) {
		t.Errorf("the cell under the pointer moved by %v", drift)
	}
	u.Holding("ctrl", func() { u.window.Click(desktop.WheelDown, pointer) })
	u.boardWhere("the wheel to zoom out", smaller)

	u.Press("ctrl+slash")
	u.boardWhere("the map to fit again", func(now board) bool { return now == fitted })
}
