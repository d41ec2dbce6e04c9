package panel

import (
	"path"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/folder"
	"cubber/editor/internal/kit"
	"cubber/editor/internal/sheet"
)

// mapRow is one map of the list. Its hint has what the row has no room for.
type mapRow struct {
	widget.BaseWidget
	picture, mark        *canvas.Image
	name, place, verdict *kit.Text
	looks                stateLooks
	glow                 *kit.Fill
	hints                *kit.Hints
	hint                 string
}

func newMapRow(hints *kit.Hints) *mapRow {
	r := &mapRow{hints: hints, glow: kit.NewFill(theme.ColorNameHover), picture: new(canvas.Image), mark: new(canvas.Image), looks: newStateLooks(),
		name: kit.NewText("").Larger(-1).Cut(), place: kit.NewText("").Larger(-3).In(kit.Muted).Cut(), verdict: kit.NewText("").Larger(-2).Cut()}
	r.picture.SetMinSize(fyne.NewSize(48, 36))
	r.mark.SetMinSize(fyne.NewSquareSize(12))
	r.glow.Hide()
	r.ExtendBaseWidget(r)
	return r
}

func (r *mapRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(r.glow, kit.Pad(8, 1, kit.Sides(container.NewCenter(r.picture),
		kit.Column(-2, r.name, r.place, kit.Sides(container.NewCenter(r.mark), r.verdict, nil)), nil))))
}

func (r *mapRow) display(m folder.Map, active bool) {
	state, verdict := sheet.Passes, "valid"
	switch {
	case !m.Judged():
		state, verdict = sheet.Waits, "checking"
	case m.Err != nil:
		state, verdict = sheet.Fails, "unreadable"
	case m.Errors > 0:
		state, verdict = sheet.Fails, kit.Counted(m.Errors, "error")
	case m.Warnings > 0:
		state, verdict = sheet.Warns, kit.Counted(m.Warnings, "warning")
	}
	if r.hint = m.Name; m.Err != nil {
		r.hint += "\n" + kit.Sentence(m.Err.Error())
	} else if m.Worst != "" {
		r.hint += "\n" + kit.Sentence(m.Worst)
	}
	look := r.looks[state]
	if r.name.In(kit.Ink).Set(path.Base(m.Name)); active {
		r.name.In(kit.Accent)
	}
	r.place.Set(path.Base(path.Dir(m.Name)) + "/")
	r.verdict.In(look.colour).Set(verdict)
	r.picture.Image, r.mark.Resource = m.Thumbnail, theme.NewColoredResource(look.icon, look.colour)
	r.Refresh()
}

func (r *mapRow) MouseIn(*desktop.MouseEvent) {
	kit.SetVisible(r.glow, true)
	r.hints.Offer(r, r.hint)
}

func (r *mapRow) MouseOut() {
	kit.SetVisible(r.glow, false)
	r.hints.Hide()
}

func (r *mapRow) MouseMoved(*desktop.MouseEvent) {}
