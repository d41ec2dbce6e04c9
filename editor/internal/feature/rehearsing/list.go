package rehearsing

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ui"
)

// findingList lists the findings under their sections. It is one stop for the Tab key, and the arrows move in it.
type findingList struct {
	widget.BaseWidget
	f            *Feature
	scrollDetail func(pages float32)

	scroll  *container.Scroll
	column  *fyne.Container
	rows    []*row
	shape   shape
	chosen  int
	focused bool
}

// row is a finding, below its section's title if it is the first there.
type row struct {
	object                  fyne.CanvasObject
	heading                 fyne.CanvasObject
	section, cause, summary *ui.Text
	icon                    *statusIcon
	highlight               *ui.Fill
}

func newFindingList(f *Feature, scrollDetail func(pages float32)) *findingList {
	l := &findingList{f: f, scrollDetail: scrollDetail, column: ui.Column(1)}
	l.scroll = ui.NewVScroll(ui.Pad(6, 4, l.column))
	l.ExtendBaseWidget(l)
	return l
}

func (l *findingList) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.scroll) }

func (l *findingList) newRow(index int) *row {
	r := &row{section: ui.NewHeading(""), cause: ui.NewText("").Wrapped(260), summary: ui.NewText("").In(ui.Muted).Larger(-2).Cut(),
		icon: newStatusIcon(16), highlight: ui.NewCard(theme.ColorNameSelection, "")}
	r.heading = ui.Pad(6, 6, r.section)
	pick := ui.NewTapArea(func() {
		l.f.choice.pickFinding(index)
		l.f.host.Canvas.Focus(l)
		l.f.host.Changed()
	})
	r.object = ui.Column(0, r.heading, container.NewStack(r.highlight, pick,
		ui.Pad(7, 6, ui.Sides(ui.Column(0, ui.Space(0, 1), r.icon), ui.Column(1, r.cause, r.summary), nil))))
	return r
}

func (l *findingList) render() {
	c := &l.f.choice
	for len(l.rows) < len(c.entries) {
		l.rows = append(l.rows, l.newRow(len(l.rows)))
		l.column.Objects = append(l.column.Objects, l.rows[len(l.rows)-1].object)
	}
	counts, texts := map[string]int{}, ""
	for _, e := range c.entries {
		counts[e.section]++
		texts += e.section + e.Cause + e.Place
	}
	for i, r := range l.rows {
		ui.SetVisible(r.object, i < len(c.entries))
		if i >= len(c.entries) {
			continue
		}
		e := c.entries[i]
		ui.SetVisible(r.heading, i == 0 || c.entries[i-1].section != e.section)
		r.section.Set(fmt.Sprintf("%s  %d", strings.ToUpper(e.section), counts[e.section]))
		r.icon.show(e.Status)
		cause, _ := firstSentence(e.Cause)
		r.cause.Set(cause)
		r.summary.Say(e.summary())
		ui.SetVisible(r.highlight, i == c.entry)
	}
	l.shape.layOutIfChanged(l.scroll, texts)
	l.markFocus()
	if c.entry != l.chosen {
		l.chosen = c.entry
		l.scrollToChosen()
	}
}

func (l *findingList) scrollToChosen() {
	const margin = 8
	if l.chosen < len(l.rows) {
		row := l.rows[l.chosen].object
		top, bottom := row.Position().Y, row.Position().Y+row.Size().Height+margin
		l.scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(l.scroll.Offset.Y, bottom-l.scroll.Size().Height))))
	}
}

func (l *findingList) markFocus() {
	for _, r := range l.rows {
		r.highlight.SetEdge(map[bool]fyne.ThemeColorName{true: ui.Accent}[l.focused])
	}
}

func (l *findingList) FocusGained()   { l.focused = true; l.markFocus() }
func (l *findingList) FocusLost()     { l.focused = false; l.markFocus() }
func (l *findingList) TypedRune(rune) {}

func (l *findingList) TypedKey(event *fyne.KeyEvent) {
	c := &l.f.choice
	switch event.Name {
	case fyne.KeyUp:
		c.pickFinding(c.entry - 1)
	case fyne.KeyDown:
		c.pickFinding(c.entry + 1)
	case fyne.KeyHome:
		c.pickFinding(0)
	case fyne.KeyEnd:
		c.pickFinding(len(c.entries))
	case fyne.KeyLeft:
		c.pickCase(c.at - 1)
	case fyne.KeyRight:
		c.pickCase(c.at + 1)
	case fyne.KeyPageUp:
		l.scrollDetail(-1)
	case fyne.KeyPageDown:
		l.scrollDetail(1)
	default:
		ui.HandOn(l, event)
		return
	}
	l.f.host.Changed()
}
