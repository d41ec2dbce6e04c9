package panel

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

	"cubber/editor/internal/ui"
	"cubber/model"
)

// shownColumns bounds a line, since each is drawn as one texture.
const shownColumns = 250

// FileText shows the level's file as it would be saved.
type FileText struct {
	Object fyne.CanvasObject

	list    *widget.List
	breadth *fyne.Container
	level   *model.Level
	lines   []model.FileLine
	faults  map[int]fyne.ThemeColorName
}

// NewFileText returns an empty view.
func NewFileText() *FileText {
	t := new(FileText)
	t.list = widget.NewList(
		func() int { return len(t.lines) },
		func() fyne.CanvasObject { return ui.Row(8, mono("0").In(ui.Muted), mono("0"), ui.NewText("")) },
		func(i widget.ListItemID, item fyne.CanvasObject) {
			parts := item.(*fyne.Container).Objects
			parts[0].(*ui.Text).Set(fmt.Sprintf("%*d", len(strconv.Itoa(len(t.lines))), i+1))
			// Only rows are in the fixed-width font, whose underscores Fyne cuts off.
			row, other := visibleText(t.lines[i]), ""
			if t.lines[i].Row == nil {
				row, other = other, row
			}
			parts[1].(*ui.Text).In(t.faults[i+1]).Say(row)
			parts[2].(*ui.Text).In(t.faults[i+1]).Say(other)
			item.Refresh()
		})
	t.list.HideSeparators = true
	t.list.OnSelected = t.list.Unselect
	t.breadth = container.NewStack(ui.Space(0, 0), t.list)
	t.Object = container.NewHScroll(container.New(layout.NewCustomPaddedLayout(theme.Padding(), 0, 10, 0), t.breadth))
	return t
}

func mono(text string) *ui.Text { return ui.NewText(text).Monospace() }

// Display shows a level, with the lines of its problems in their colours.
func (t *FileText) Display(level *model.Level, problems []model.Problem) {
	t.faults = map[int]fyne.ThemeColorName{}
	for _, p := range slices.Backward(problems) { // errors last, so that they win
		if t.faults[p.Line] = ui.Warning; p.Code.Severity() == model.Error {
			t.faults[p.Line] = ui.Bad
		}
	}
	if level != t.level {
		t.level, t.lines = level, slices.Collect(level.FileLines())
		widest := level.Width
		for _, line := range level.Lines {
			widest = max(widest, len(line.Text))
		}
		t.breadth.Objects[0] = ui.Space(mono("0").MinSize().Width*float32(min(widest, shownColumns)+10), 0)
	}
	t.Object.Refresh()
}

// Forget lets go of the level while the view is hidden.
func (t *FileText) Forget() { t.level, t.lines = nil, nil }

// Reveal scrolls to a line, counted from 1.
func (t *FileText) Reveal(line int) { t.list.ScrollTo(line - 1) }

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
