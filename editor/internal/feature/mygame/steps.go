package mygame

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ui"
)

// stepList shows the step that is under way, below those that are done.
type stepList struct {
	object *fyne.Container
	icon   *widget.Icon
	doing  *ui.Text
}

func newStepList() *stepList { return &stepList{object: ui.Column(4)} }

// begin ticks off the last step, unless it is the same one.
func (l *stepList) begin(doing string) {
	if l.doing != nil {
		if l.doing.Value() == doing {
			return
		}
		l.doing.In(ui.Muted).Set(strings.TrimSuffix(l.doing.Value(), "…"))
		l.icon.SetResource(theme.NewColoredResource(ui.Passes.Icon(), ui.Passes.Colour()))
	}
	l.icon, l.doing = widget.NewIcon(theme.HistoryIcon()), ui.NewText(doing).Cut()
	l.object.Add(ui.Sides(l.icon, l.doing, nil))
}
