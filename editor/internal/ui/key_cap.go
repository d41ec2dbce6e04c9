package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// WithKeyCap draws a small key over the top left corner of an object. An empty key draws nothing.
func WithKeyCap(object fyne.CanvasObject, key string) fyne.CanvasObject {
	if key == "" {
		return object
	}
	keyCap := container.NewStack(NewCard(Raised, Muted), Pad(4, 0, NewText(key).Larger(-3)))
	keyCap.Resize(keyCap.MinSize())
	return container.NewStack(object, container.New(unplaced{}, keyCap))
}
