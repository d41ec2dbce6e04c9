package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/background"
)

// Toast is a message that shows for a while at the foot of an area, and takes no input.
type Toast struct {
	Layer *fyne.Container
	Width func() float32 // The message keeps to this much of the area, from the left. Nil means all.

	bubble *fyne.Container
	text   *Text
	timer  background.Timer
}

// NewToast returns a toast whose Layer must be stacked over that area.
func NewToast(post background.Post) *Toast {
	t := &Toast{text: NewText("").Wrapped(400), timer: background.Timer{Post: post}}
	t.bubble = container.NewStack(NewCard(theme.ColorNameOverlayBackground, Accent), Pad(14, 8, t.text))
	t.bubble.Hide()
	t.Layer = container.New(t, t.bubble)
	return t
}

// Say shows a message for as long as it takes to read.
func (t *Toast) Say(message string) {
	t.text.Set(message)
	t.Layout(nil, t.Layer.Size())
	SetVisible(t.bubble, true)
	t.timer.After(2*time.Second+time.Duration(len(message))*50*time.Millisecond, t.bubble.Hide)
}

// Hide takes back a message that no longer holds.
func (t *Toast) Hide() { SetVisible(t.bubble, false) }

// Retract is Hide, if this is the message that shows.
func (t *Toast) Retract(message string) {
	if t.text.value == message {
		t.Hide()
	}
}

// Layout implements fyne.Layout.
func (t *Toast) Layout(_ []fyne.CanvasObject, room fyne.Size) {
	if t.Width != nil {
		room.Width = min(room.Width, max(t.Width(), 300))
	}
	width := max(40, min(t.text.measure(t.text.value).Width+1, room.Width-60, 560))
	t.text.Resize(fyne.NewSize(width, 0))
	size := fyne.NewSize(width+28, t.text.MinSize().Height+16)
	t.bubble.Resize(size)
	t.bubble.Move(fyne.NewPos((room.Width-size.Width)/2, room.Height-size.Height-36))
	t.bubble.Refresh()
}

// MinSize implements fyne.Layout.
func (t *Toast) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }
