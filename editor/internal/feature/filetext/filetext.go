// Package filetext is the Text panel, which shows the level's file as it would be saved.
package filetext

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/model"
)

// shownColumns bounds a line, since each is drawn as one texture.
const shownColumns = 250

// Feature is the Text panel.
type Feature struct {
	feature.Base
	host *feature.Host
	page *ui.Page

	object  fyne.CanvasObject
	list    *widget.List
	breadth *fyne.Container
	level   *model.Level
	lines   []model.FileLine
	colours map[int]fyne.ThemeColorName // They mark the lines that have problems.
}

// New fills the page.
func New(host *feature.Host, page *ui.Page) *Feature {
	f := &Feature{host: host, page: page}
	f.list = widget.NewList(
		func() int { return len(f.lines) },
		func() fyne.CanvasObject { return ui.Row(8, mono("0").In(ui.Muted), mono("0"), ui.NewText("")) },
		func(i widget.ListItemID, item fyne.CanvasObject) {
			parts := item.(*fyne.Container).Objects
			parts[0].(*ui.Text).Set(fmt.Sprintf("%*d", len(strconv.Itoa(len(f.lines))), i+1))
			// Only rows are in the fixed-width font, whose underscores Fyne cuts off.
			row, other := visibleText(f.lines[i]), ""
			if f.lines[i].Row == nil {
				row, other = other, row
			}
			parts[1].(*ui.Text).In(f.colours[i+1]).Say(row)
			parts[2].(*ui.Text).In(f.colours[i+1]).Say(other)
			item.Refresh()
		})
	f.list.HideSeparators = true
	f.list.OnSelected = f.list.Unselect
	f.breadth = container.NewStack(ui.Space(0, 0), f.list)
	f.object = container.NewHScroll(container.New(layout.NewCustomPaddedLayout(theme.Padding(), 0, 10, 0), f.breadth))
	page.SetContent(f.object)
	return f
}

func mono(text string) *ui.Text { return ui.NewText(text).Monospace() }

// Render implements feature.Feature.
func (f *Feature) Render() {
	if !f.page.Shown() {
		f.level, f.lines = nil, nil // A closed level must not stay in memory.
		return
	}
	level := f.host.Doc().Level()
	f.colours = map[int]fyne.ThemeColorName{}
	for _, p := range slices.Backward(f.host.Doc().Problems()) { // Errors come last, so that they win.
		f.colours[p.Line] = ui.StatusOf(p).Colour()
	}
	if level != f.level {
		f.level, f.lines = level, slices.Collect(level.FileLines())
		widest := level.Width
		for _, line := range level.Lines {
			widest = max(widest, len(line.Text))
		}
		f.breadth.Objects[0] = ui.Space(mono("0").MinSize().Width*float32(min(widest, shownColumns)+10), 0)
	}
	f.object.Refresh()
}

// ShowLine brings up the panel and scrolls to a line, counted from 1.
func (f *Feature) ShowLine(line int) {
	f.page.Show()
	f.host.Changed()
	f.list.ScrollTo(line - 1)
}

// visibleText shows tabs, white space at the end and other invisible characters.
func visibleText(line model.FileLine) string {
	if line.Row != nil && len(line.Row.Tiles) > shownColumns {
		return string(model.AppendTiles(nil, line.Row.Tiles[:shownColumns])) + "…"
	}
	runes := []rune(string(line.AppendText(nil)))
	if len(runes) > shownColumns {
		runes = append(runes[:shownColumns], '…')
	}
	content := len([]rune(strings.TrimRight(string(runes), " \t")))
	for i, r := range runes {
		switch {
		case r == '\t':
			runes[i] = '»'
		case r == ' ' && i >= content:
			runes[i] = '·'
		case r != ' ' && (unicode.IsSpace(r) || !unicode.IsGraphic(r)):
			runes[i] = '¤'
		}
	}
	return string(runes)
}
