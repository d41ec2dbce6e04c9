package maplist

import (
	"path"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
)

// mapRow is one map of the list. Its hint has what the row has no room for.
type mapRow struct {
	widget.BaseWidget
	picture, mark       *canvas.Image
	name, place, result *ui.Text
	highlight           *ui.Fill
	hints               *ui.Hints
	hint                string
}

func newMapRow(hints *ui.Hints) *mapRow {
	r := &mapRow{hints: hints, highlight: ui.NewFill(theme.ColorNameHover), picture: new(canvas.Image), mark: new(canvas.Image),
		name: ui.NewText("").Larger(-1).Cut(), place: ui.NewText("").Larger(-3).In(ui.Muted).Cut(), result: ui.NewText("").Larger(-2).Cut()}
	r.picture.SetMinSize(fyne.NewSize(48, 36))
	r.mark.SetMinSize(fyne.NewSquareSize(12))
	r.highlight.Hide()
	r.ExtendBaseWidget(r)
	return r
}

func (r *mapRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(r.highlight, ui.Pad(8, 1, ui.Sides(container.NewCenter(r.picture),
		ui.Column(-2, r.name, r.place, ui.Sides(container.NewCenter(r.mark), r.result, nil)), nil))))
}

func (r *mapRow) render(e entry, active bool) {
	status, result, detail := ui.Passes, "valid", e.worst
	switch {
	case !e.isChecked():
		status, result = ui.Waits, "checking"
	case e.err != nil:
		status, result, detail = ui.Fails, "cannot be read", e.err.Error()
	case e.errors > 0:
		status, result = ui.Fails, words.Counted(e.errors, "error")
	case e.warnings > 0:
		status, result = ui.Warns, words.Counted(e.warnings, "warning")
	}
	ink := ui.Ink
	if active {
		ink = ui.Accent
	}
	r.hint = strings.TrimSpace(e.name + "\n" + words.Sentence(detail))
	r.name.In(ink).Set(path.Base(e.name))
	r.place.Set(path.Base(path.Dir(e.name)) + "/")
	r.result.In(status.Colour()).Set(result)
	r.picture.Image, r.mark.Resource = e.thumbnail, theme.NewColoredResource(status.Icon(), status.Colour())
	r.Refresh()
}

func (r *mapRow) MouseIn(*desktop.MouseEvent) {
	ui.SetVisible(r.highlight, true)
	r.hints.Offer(r, r.hint)
}

func (r *mapRow) MouseOut() {
	ui.SetVisible(r.highlight, false)
	r.hints.Hide()
}

func (r *mapRow) MouseMoved(*desktop.MouseEvent) {}
