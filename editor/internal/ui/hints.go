package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/background"
)

const (
	hintDelay = 400 * time.Millisecond
	hintWidth = 300
)

// Hints shows what a button is for. It draws on a passive layer over the window, since pop-ups take the pointer and flicker.
type Hints struct {
	Layer *fyne.Container

	bubble *fyne.Container
	text   *Text
	timer  background.Timer
}

// NewHints returns hints whose Layer must be stacked over the window's content.
func NewHints(post background.Post) *Hints {
	h := &Hints{text: NewText("").Larger(-1).Wrapped(hintWidth), timer: background.Timer{Post: post}}
	h.bubble = container.NewStack(NewCard(theme.ColorNameOverlayBackground, Rule), Pad(8, 5, h.text))
	h.bubble.Hide()
	h.Layer = container.New(unplaced{}, h.bubble)
	return h
}

// Button returns a button that shows its props's hint.
func (h *Hints) Button(props ButtonProps, onTap func()) *Button {
	b := NewButton(props, onTap)
	b.hints = h
	return b
}

// Offer shows a hint beside an object, unless Hide comes first.
func (h *Hints) Offer(object fyne.CanvasObject, hint string) {
	if h != nil && hint != "" {
		h.timer.After(hintDelay, func() { h.show(object, hint) })
	}
}

func (h *Hints) show(object fyne.CanvasObject, hint string) {
	h.text.Set(hint)
	h.text.Resize(fyne.NewSize(hintWidth, 0))
	width := float32(0)
	for _, line := range h.text.lines() {
		width = max(width, h.text.measure(line).Width)
	}
	size := fyne.NewSize(width+17, h.text.MinSize().Height+10)
	driver, room := fyne.CurrentApp().Driver(), h.Layer.Size()
	at := driver.AbsolutePositionForObject(object).Subtract(driver.AbsolutePositionForObject(h.Layer))
	place := fyne.NewPos(max(4, min(at.X, room.Width-size.Width-4)), at.Y+object.Size().Height+5)
	if place.Y+size.Height > room.Height {
		place.Y = at.Y - size.Height - 5
	}
	h.bubble.Move(place)
	h.bubble.Resize(size)
	SetVisible(h.bubble, true)
}

// Hide takes the hint away, as when a dialog covers its button.
func (h *Hints) Hide() {
	if h != nil {
		h.timer.Stop()
		SetVisible(h.bubble, false)
	}
}

// unplaced leaves its objects where they are, and asks for no room.
type unplaced struct{}

func (unplaced) Layout([]fyne.CanvasObject, fyne.Size) {}
func (unplaced) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }
