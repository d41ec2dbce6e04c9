package command

import (
	"fmt"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
)

// Menus keeps a window's menu bar and shortcuts true to a set.
type Menus struct {
	window fyne.Window
	set    *Set
	run    func(*Command)
	shown  string
}

// NewMenus binds the shortcuts of a complete set. Fyne fires them whatever the state, so run must check it.
func NewMenus(window fyne.Window, set *Set, run func(*Command)) *Menus {
	for _, c := range set.All() {
		for _, key := range c.Keys {
			if key.IsShortcut() {
				window.Canvas().AddShortcut(key.Shortcut(), func(fyne.Shortcut) { run(c) })
			}
		}
	}
	return &Menus{window: window, set: set, run: run}
}

// Render rebuilds the menu bar if a command's state has changed.
func (m *Menus) Render() {
	var state strings.Builder
	for _, c := range m.set.All() {
		fmt.Fprintln(&state, c.ID, c.Label, m.set.Available(c), m.set.Now(c).On())
	}
	if state.String() == m.shown {
		return
	}
	m.shown = state.String()
	bar := fyne.NewMainMenu()
	for _, each := range menuBar {
		items := m.items(m.set.sections[each.first])
		for section := each.first + 1; section <= each.last; section++ {
			items = append(append(items, fyne.NewMenuItemSeparator()), m.items(m.set.sections[section])...)
		}
		bar.Items = append(bar.Items, fyne.NewMenu(each.name, items...))
	}
	m.window.SetMainMenu(bar)
}

func (m *Menus) items(commands []*Command) (items []*fyne.MenuItem) {
	for _, c := range commands {
		item := &fyne.MenuItem{Label: c.Label, Disabled: !m.set.Available(c), Checked: m.set.Now(c).On(), IsQuit: c.ID == Quit}
		if c.Items == nil {
			item.Action = m.action(c.ID)
		} else if children := m.items(c.Items()); len(children) > 0 {
			item.ChildMenu = fyne.NewMenu("", children...)
		} else {
			item.Disabled = true
		}
		// Fyne's own menus only show a bare key. Those of macOS would take it from text fields.
		if len(c.Keys) > 0 && (c.Keys[0].IsShortcut() || runtime.GOOS != "darwin") {
			item.Shortcut = c.Keys[0].Shortcut()
		}
		items = append(items, item)
	}
	return items
}

// action looks the command up when it is clicked, since the same label may stand for another file or letter by then.
func (m *Menus) action(id ID) func() {
	return func() {
		if c := m.set.Find(id); c != nil {
			m.run(c)
		}
	}
}
