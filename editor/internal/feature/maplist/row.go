package maplist

import (
	"path"
	"strconv"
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

// row shows a line of the list. Its hint has what it has no room for.
type row struct {
	widget.BaseWidget
	owner *Feature
	line  line

	asMap, asTitle             *fyne.Container
	highlight                  *ui.Fill
	picture, mark, arrow       *canvas.Image
	name, result, title, count *ui.Text
	more                       *ui.Button
}

func newRow(owner *Feature) *row {
	r := &row{owner: owner, highlight: ui.NewFill(theme.ColorNameHover), picture: new(canvas.Image), mark: new(canvas.Image), arrow: new(canvas.Image),
		name: ui.NewText("").Larger(-1).CutMiddle(), result: ui.NewText("").Larger(-2).Cut(),
		title: ui.NewText("").Larger(-1).Bold().CutMiddle(), count: ui.NewText("").Larger(-2).In(ui.Muted)}
	r.picture.SetMinSize(fyne.NewSize(44, 33))
	r.mark.SetMinSize(fyne.NewSquareSize(12))
	r.arrow.SetMinSize(fyne.NewSquareSize(16))
	r.more = owner.host.Hints.Button(ui.ButtonProps{Icon: theme.MoreVerticalIcon(), IconColour: ui.Muted, Side: 14, Hint: "Rename, duplicate or delete"}, func() {
		owner.showMenu(r.line.path, fyne.CurrentApp().Driver().AbsolutePositionForObject(r.more))
	})
	r.asMap = ui.Sides(container.NewCenter(r.picture), ui.Column(-2, r.name, ui.Sides(container.NewCenter(r.mark), r.result, nil)), container.NewCenter(r.more))
	r.asTitle = ui.Sides(container.NewCenter(r.arrow), r.title, ui.Pad(6, 0, r.count))
	r.highlight.Hide()
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(r.highlight, ui.Pad(8, 1, container.NewStack(r.asMap, r.asTitle))))
}

func (r *row) render(l line, active bool) {
	defer r.Refresh()
	r.line, r.asMap.Hidden, r.asTitle.Hidden = l, l.count > 0, l.count == 0
	if l.count > 0 {
		r.arrow.Resource = map[bool]fyne.Resource{true: theme.MenuExpandIcon(), false: theme.MenuDropDownIcon()}[l.folded]
		r.title.Set(l.title())
		r.count.Set(strconv.Itoa(l.count))
		return
	}
	status, result, ink := ui.Passes, "valid", ui.Ink
	switch {
	case !l.isChecked():
		status, result = ui.Waits, "checking"
	case l.err != nil:
		status, result = ui.Fails, "cannot be read"
	case l.errors > 0:
		status, result = ui.Fails, words.Counted(l.errors, "error")
	case l.warnings > 0:
		status, result = ui.Warns, words.Counted(l.warnings, "warning")
	}
	if active {
		ink = ui.Accent
	}
	colour := status.Colour()
	if l.isTestMap && status == ui.Fails { // That is what a test map is for.
		colour = ui.Muted
	}
	r.name.In(ink).Set(path.Base(l.name))
	r.result.In(colour).Set(result)
	r.picture.Image, r.mark.Resource = l.thumbnail, theme.NewColoredResource(status.Icon(), colour)
}

func (r *row) hint() string {
	switch l := r.line; {
	case l.count > 0:
		return l.title()
	case l.err != nil:
		return l.name + "\n" + words.Sentence(l.err.Error())
	default:
		return strings.TrimSpace(l.name + "\n" + words.Sentence(l.worst))
	}
}

func (r *row) Tapped(*fyne.PointEvent) { r.owner.choose(r.line) }

func (r *row) TappedSecondary(event *fyne.PointEvent) {
	if r.line.count == 0 {
		r.owner.showMenu(r.line.path, event.AbsolutePosition)
	}
}

func (r *row) MouseIn(*desktop.MouseEvent) {
	ui.SetVisible(r.highlight, true)
	r.owner.host.Hints.Offer(r, r.hint())
}

func (r *row) MouseOut() {
	ui.SetVisible(r.highlight, false)
	r.owner.host.Hints.Hide()
}

func (r *row) MouseMoved(*desktop.MouseEvent) {}
