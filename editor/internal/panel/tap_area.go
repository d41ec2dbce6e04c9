package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ui"
)

// tapArea makes what lies over it clickable, without becoming a stop for the Tab key.
type tapArea struct {
	widget.BaseWidget
	onTap func()
}

func newTapArea(onTap func()) *tapArea {
	a := &tapArea{onTap: onTap}
	a.ExtendBaseWidget(a)
	return a
}

func (a *tapArea) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(ui.Space(0, 0))
}
func (a *tapArea) Tapped(*fyne.PointEvent) { a.onTap() }
func (a *tapArea) Cursor() desktop.Cursor  { return desktop.PointerCursor }
