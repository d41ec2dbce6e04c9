package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/ui"
)

// Tab is how an open level shows in the strip.
type Tab struct{ Title, Hint string }

// Tabs is the strip of open levels.
type Tabs struct {
	Object            *container.Scroll
	OnSelect, OnClose func(index int)

	hints  *ui.Hints
	row    *fyne.Container
	titles []*ui.Button
	active int
}

// NewTabs returns an empty strip.
func NewTabs(hints *ui.Hints) *Tabs {
	t := &Tabs{hints: hints, row: ui.Row(6)}
	t.Object = container.NewHScroll(ui.Pad(6, 4, t.row))
	return t
}

// Display shows the tabs, and scrolls to the active one when it changes.
func (t *Tabs) Display(tabs []Tab, active int) {
	resized := len(tabs) != len(t.titles)
	for i := len(t.titles); i < len(tabs); i++ {
		title := t.hints.Button(ui.ButtonProps{}, func() { t.OnSelect(i) })
		closer := t.hints.Button(ui.ButtonProps{Icon: theme.CancelIcon(), IconColour: ui.Muted, Side: 12, Hint: "Close this level"}, func() { t.OnClose(i) })
		t.titles, t.row.Objects = append(t.titles, title), append(t.row.Objects, ui.Row(0, title, container.NewCenter(closer)))
	}
	t.titles, t.row.Objects = t.titles[:len(tabs)], t.row.Objects[:len(tabs)]
	for i, tab := range tabs {
		t.titles[i].Change(func(f *ui.ButtonProps) { f.Label, f.Hint, f.Selected = shortened(tab.Title), tab.Hint, i == active })
	}
	if resized || active != t.active {
		t.active = active
		t.Object.Content.Resize(t.Object.Content.MinSize().Max(t.Object.Size()))
		t.Object.Refresh()
		tab, view := t.row.Objects[active], t.Object.Size().Width
		if view > 0 {
			t.Object.ScrollToOffset(fyne.NewPos(max(min(t.Object.Offset.X, tab.Position().X), tab.Position().X+tab.Size().Width+12-view), 0))
		}
	}
}

// shortened cuts the middle from a long name, and keeps the extension.
func shortened(title string) string {
	if runes := []rune(title); len(runes) > 32 {
		return string(runes[:18]) + "…" + string(runes[len(runes)-12:])
	}
	return title
}
