package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// tapArea makes what lies over it clickable, without becoming a stop for the Tab key.
type tapArea struct {
	widget.BaseWidget
	onTap func()
}

// NewTapArea returns an invisible area that can be clicked.
func NewTapArea(onTap func()) fyne.CanvasObject {
	a := &tapArea{onTap: onTap}
	a.ExtendBaseWidget(a)
	return a
}

func (a *tapArea) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(Space(0, 0))
}
func (a *tapArea) Tapped(*fyne.PointEvent) { a.onTap() }
func (a *tapArea) Cursor() desktop.Cursor  { return desktop.PointerCursor }
