//go:build linux

package desktop

import (
	"image"
	"slices"
	"strconv"
	"strings"
)

// Window is a window of the desktop. Two values are equal if they are the same window.
type Window struct {
	desktop *Desktop
	id      string
}

// Front returns the window that has the keyboard. With none, its title is empty.
func (d *Desktop) Front() Window {
	return Window{d, strings.TrimSpace(d.ask("xdotool", "getactivewindow"))}
}

// WaitForWindow returns the window of that title, once it has the keyboard.
func (d *Desktop) WaitForWindow(title string) (w Window) {
	d.t.Helper()
	d.WaitFor("the title in front", title, func() string {
		w = d.Front()
		return w.Title()
	})
	return w
}

// Title returns the window's title, or nothing if it has closed.
func (w Window) Title() string {
	if w.id == "" {
		return ""
	}
	return strings.TrimSpace(w.desktop.ask("xdotool", "getwindowname", w.id))
}

// Shown reports whether the window is on the screen.
func (w Window) Shown() bool {
	return slices.Contains(strings.Fields(w.desktop.ask("xdotool", "search", "--onlyvisible", "--class", ".")), w.id)
}

// HasClass reports whether the window's WM_CLASS names that class, in small or capital letters.
func (w Window) HasClass(class string) bool {
	return slices.Contains(strings.Fields(w.desktop.ask("xdotool", "search", "--class", "^"+class+"$")), w.id)
}

// Activate brings the window to the front and gives it the keyboard.
func (w Window) Activate() { w.desktop.xdotool("windowactivate", "--sync", w.id) }

// Resize gives the window's contents a size.
func (w Window) Resize(size image.Point) {
	w.desktop.xdotool("windowsize", w.id, strconv.Itoa(size.X), strconv.Itoa(size.Y))
}

// Move puts the window's corner at a point of the screen.
func (w Window) Move(to image.Point) {
	w.desktop.xdotool("windowmove", w.id, strconv.Itoa(to.X), strconv.Itoa(to.Y))
}

// ClickClose clicks the close button, which openbox.xml puts at the left end of the title bar.
func (w Window) ClickClose() { w.Click(Left, image.Pt(10, -10)) }
