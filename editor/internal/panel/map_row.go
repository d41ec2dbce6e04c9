package panel

import (
	"path"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/document"
	"cubber/editor/internal/maplist"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
)

// mapRow is one map of the list. Its hint has what the row has no room for.
type mapRow struct {
	widget.BaseWidget
	picture, mark        *canvas.Image
	name, place, verdict *ui.Text
	looks                stateLooks
	glow                 *ui.Fill
	hints                *ui.Hints
	hint                 string
}

func newMapRow(hints *ui.Hints) *mapRow {
	r := &mapRow{hints: hints, glow: ui.NewFill(theme.ColorNameHover), picture: new(canvas.Image), mark: new(canvas.Image), looks: newStateLooks(),
		name: ui.NewText("").Larger(-1).Cut(), place: ui.NewText("").Larger(-3).In(ui.Muted).Cut(), verdict: ui.NewText("").Larger(-2).Cut()}
	r.picture.SetMinSize(fyne.NewSize(48, 36))
	r.mark.SetMinSize(fyne.NewSquareSize(12))
	r.glow.Hide()
	r.ExtendBaseWidget(r)
	return r
}

func (r *mapRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(r.glow, ui.Pad(8, 1, ui.Sides(container.NewCenter(r.picture),
		ui.Column(-2, r.name, r.place, ui.Sides(container.NewCenter(r.mark), r.verdict, nil)), nil))))
}

func (r *mapRow) display(m maplist.Map, active bool) {
	state, verdict := document.Passes, "valid"
	switch {
	case !m.Judged():
		state, verdict = document.Waits, "checking"
	case m.Err != nil:
		state, verdict = document.Fails, "unreadable"
	case m.Errors > 0:
		state, verdict = document.Fails, words.Counted(m.Errors, "error")
	case m.Warnings > 0:
		state, verdict = document.Warns, words.Counted(m.Warnings, "warning")
	}
	if r.hint = m.Name; m.Err != nil {
		r.hint += "\n" + words.Sentence(m.Err.Error())
	} else if m.Worst != "" {
		r.hint += "\n" + words.Sentence(m.Worst)
	}
	look := r.looks[state]
	if r.name.In(ui.Ink).Set(path.Base(m.Name)); active {
		r.name.In(ui.Accent)
	}
	r.place.Set(path.Base(path.Dir(m.Name)) + "/")
	r.verdict.In(look.colour).Set(verdict)
	r.picture.Image, r.mark.Resource = m.Thumbnail, theme.NewColoredResource(look.icon, look.colour)
	r.Refresh()
}

func (r *mapRow) MouseIn(*desktop.MouseEvent) {
	ui.SetVisible(r.glow, true)
	r.hints.Offer(r, r.hint)
}

func (r *mapRow) MouseOut() {
	ui.SetVisible(r.glow, false)
	r.hints.Hide()
}

func (r *mapRow) MouseMoved(*desktop.MouseEvent) {}
