//go:build linux

package main

import (
	"image"
	"strings"
	"testing"

	"cubber/cmd/internal/desktop"
)

func TestToolKeys(t *testing.T) {
	u := editing(t, hall)
	b := u.board()
	for _, c := range []struct {
		key      string
		from, to image.Point
		want     string
	}{
		{"p", image.Pt(2, 1), image.Pt(5, 3), rows("111111111", "1P1111001", "101001001", "101111001", "100000CE1", "111111111")},
		{"f", image.Pt(3, 2), image.Pt(3, 2), rows("111111111", "1P1111001", "101111001", "101111001", "100000CE1", "111111111")},
		{"e", image.Pt(2, 2), image.Pt(5, 2), rows("111111111", "1P1111001", "100000001", "101111001", "100000CE1", "111111111")},
	} {
		u.Press(c.key)
		b.drag(c.from.X, c.from.Y, c.to.X, c.to.Y)
		u.wantCopy(c.want)
	}
	u.Press("ctrl+z", "ctrl+z", "ctrl+z")

	// On a detour, the line keeps only the ends, and the brush all of the way.
	detour := func() {
		u.window.Drag(desktop.Left, b.at(3, 1), b.at(3, 3), b.at(5, 3), b.at(5, 1))
	}
	u.Press("l")
	detour()
	u.wantCopy(rows("111111111", "1P0111001", "100000001", "100000001", "100000CE1", "111111111"))
	u.Press("ctrl+z", "b")
	detour()
	u.wantCopy(rows("111111111", "1P0101001", "100101001", "100111001", "100000CE1", "111111111"))
}

func TestClicksWithModifiers(t *testing.T) {
	u := editing(t, hall)
	b := u.board()
	b.click(2, 3)
	u.Holding("shift", func() { b.click(5, 3) })
	level := painted(hall, '1', image.Pt(2, 3), image.Pt(3, 3), image.Pt(4, 3), image.Pt(5, 3))
	u.wantCopy(level)

	u.Holding("alt", func() { b.click(6, 4) })
	u.wantCopy(level)
	b.click(7, 1) // a menu that Alt had left open would take this click
	u.wantCopy(painted(level, 'C', image.Pt(7, 1)))
}

func TestPaintingByKeyboard(t *testing.T) {
	u := editing(t, hall)
	u.Press("Right", "Right", "Right", "Down", "Down", "Down", "1", "Return")
	u.Press("Left", "Up", "4", "Return", "Up", "Return", "2", "Return")
	u.wantCopy(painted(painted(hall, '1', image.Pt(3, 3)), 'C', image.Pt(2, 2)))
}

func TestSelecting(t *testing.T) {
	level := rows("111111111", "1P0000001", "100C10001", "100000001", "10000CCE1", "111111111")
	u := editing(t, level)
	b := u.board()
	u.Press("w")
	b.click(5, 4)
	u.wantCopy(rows("CC"))
	u.Press("ctrl+a")
	u.Press("x")
	u.wantCopy(rows("111111111", "1000000P1", "10001C001", "100000001", "1ECC00001", "111111111"))
	u.Press("ctrl+z", "Escape", "b", "r")

	b.drag(3, 2, 4, 3)
	u.wantCopy(rows("C1", "00"))
	u.Press("x")
	u.wantCopy(rows("1C", "00"))
	u.Press("y")
	u.wantCopy(rows("00", "1C"))
	u.Press("z")
	u.wantCopy(rows("10", "C0"))
	u.Press("Escape")
	u.wantCopy(rows("111111111", "1P0000001", "100100001", "100C00001", "10000CCE1", "111111111"))
}

func TestCutAndPaste(t *testing.T) {
	u := editing(t, hall)
	b := u.board()
	u.Press("r")
	b.drag(6, 4, 7, 4)
	u.Press("ctrl+x", "Escape")
	u.Wait("the cut on the clipboard", func() bool { return strings.TrimSpace(u.Clipboard()) == "CE" })
	u.Press("ctrl+v")
	b.click(4, 2)
	u.Press("Escape")
	u.wantCopy(rows("111111111", "1P0000001", "100CE0001", "100000001", "100000001", "111111111"))

	u.SetClipboard("C1C\n")
	u.Press("ctrl+v")
	b.click(4, 4)
	u.Press("Escape")
	u.wantCopy(rows("111111111", "1P0000001", "100CE0001", "100000001", "100C1C001", "111111111"))
}
