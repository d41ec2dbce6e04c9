//go:build linux

package desktop

import (
	"image"
	"strconv"
	"strings"
)

// Button is a mouse button, by its number in X.
type Button string

// The buttons. X counts a notch of the wheel as a click.
const (
	Left       Button = "1"
	Middle     Button = "2"
	Right      Button = "3"
	WheelUp    Button = "4"
	WheelDown  Button = "5"
	WheelRight Button = "7"
)

func (d *Desktop) xdotool(args ...string) {
	d.t.Helper()
	if _, err := d.run("xdotool", args...); err != nil {
		d.t.Fatalf("xdotool %q: %v", args, err)
	}
}

// Press presses keys in turn, named as xdotool does: "ctrl+s", "Return".
func (d *Desktop) Press(keys ...string) { d.xdotool(append([]string{"key"}, keys...)...) }

// UseLayout switches the keyboard to a layout such as "fr".
func (d *Desktop) UseLayout(name string) {
	d.t.Helper()
	_, err := d.run("setxkbmap", name)
	d.check(err)
}

// Type types a text. The layout must have its letters: for another one xdotool borrows
// a key, and gives it back before a busy program has looked what it means.
func (d *Desktop) Type(text string) { d.xdotool("type", "--delay", "40", "--", text) }

// Holding keeps a key down during an action.
func (d *Desktop) Holding(key string, action func()) {
	d.xdotool("keydown", key)
	action()
	d.xdotool("keyup", key)
}

// ParkPointer moves the pointer off the windows.
func (d *Desktop) ParkPointer() { d.xdotool("mousemove", "1399", "899") }

// PointerCaptured tries to park the pointer, and reports whether a window holds it back.
func (d *Desktop) PointerCaptured() bool {
	d.ParkPointer()
	return !strings.HasPrefix(d.ask("xdotool", "getmouselocation"), "x:1399 y:899 ")
}

// MoveMouse moves the mouse by some steps, as a hand does.
func (d *Desktop) MoveMouse(by image.Point) {
	d.xdotool("mousemove_relative", "--", strconv.Itoa(by.X), strconv.Itoa(by.Y))
}

// PointAt moves the pointer to a point of the window's contents.
func (w Window) PointAt(at image.Point) {
	w.desktop.xdotool("mousemove", "--window", w.id, "--", strconv.Itoa(at.X), strconv.Itoa(at.Y))
}

// Click clicks at a point.
func (w Window) Click(button Button, at image.Point) {
	w.PointAt(at)
	w.desktop.xdotool("click", string(button))
}

// Drag is the fastest drag there is: the pointer jumps from point to point.
func (w Window) Drag(button Button, from image.Point, to ...image.Point) {
	w.PointAt(from)
	w.desktop.xdotool("mousedown", string(button))
	for _, at := range to {
		w.PointAt(at)
	}
	w.desktop.xdotool("mouseup", string(button))
}

// Clipboard returns the clipboard's text.
func (d *Desktop) Clipboard() string { return d.ask("xclip", "-selection", "clipboard", "-out") }

// SetClipboard copies a text, as another program would. xclip stays until the text is replaced or the desktop ends.
func (d *Desktop) SetClipboard(text string) {
	d.t.Helper()
	d.WaitFor("the clipboard", text, func() string {
		owner := d.command("xclip", "-selection", "clipboard", "-in")
		owner.Stdin = strings.NewReader(text)
		d.check(owner.Run())
		return d.Clipboard()
	})
}
