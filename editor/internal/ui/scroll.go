package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// NewVScroll scrolls content whose height changes. Fyne's own scroll stays where it was when its content
// gets shorter, and may then show nothing at all.
func NewVScroll(content fyne.CanvasObject) *container.Scroll {
	scroll := container.NewVScroll(nil)
	scroll.Content = container.New(inSight{layout.NewStackLayout(), scroll}, content)
	return scroll
}

// inSight keeps a scroll from being past the end of the content that it lays out.
type inSight struct {
	stack  fyne.Layout
	scroll *container.Scroll
}

func (s inSight) MinSize(objects []fyne.CanvasObject) fyne.Size { return s.stack.MinSize(objects) }

func (s inSight) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	s.stack.Layout(objects, size)
	s.scroll.Offset.Y = max(0, min(s.scroll.Offset.Y, size.Height-s.scroll.Size().Height))
}
