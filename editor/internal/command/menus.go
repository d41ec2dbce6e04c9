package command

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
)

// Menus keeps a window's menu bar true to a set.
type Menus struct {
	window fyne.Window
	set    *Set
	run    func(*Command)
	shown  string
	silent bool // The menus take no keys.
}

// NewMenus returns the menus of a set. Fyne fires their keys whatever the state, so run must check it.
func NewMenus(window fyne.Window, set *Set, run func(*Command)) *Menus {
	return &Menus{window: window, set: set, run: run}
}

// Render rebuilds the menu bar if a command's state or keys have changed. keysElsewhere says that a dialog or another
// window has the keyboard. The menus of macOS belong to all windows and get keys first, so they must then give theirs up.
func (m *Menus) Render(keysElsewhere bool) {
	m.silent = keysElsewhere && m.set.Keymap.Mac
	var state strings.Builder
	fmt.Fprintln(&state, m.silent, m.set.Keymap.Revision(), m.set.situation())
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
		m.showKey(item, c.ID)
		items = append(items, item)
	}
	return items
}

// showKey gives an item its command's first key, unless the tab in front has another use for that.
func (m *Menus) showKey(item *fyne.MenuItem, id ID) {
	keymap := &m.set.Keymap
	keys := keymap.Keys(id)
	if len(keys) == 0 {
		return
	}
	switch owner := keymap.ForKey(keys[0], m.set.situation()); {
	case owner != "" && owner != id:
	case keymap.Mac && !keys[0].IsShortcut(): // Fyne's own menus only show a bare key. Those of macOS would take it from text fields.
		item.Label = keymap.WithKey(item.Label, id)
	case !m.silent || id == Quit:
		item.Shortcut = keymap.Shortcut(keys[0])
	}
}

// action looks the command up when it is clicked, since the same label may stand for another file or letter by then.
func (m *Menus) action(id ID) func() {
	return func() {
		if c := m.set.Find(id); c != nil {
			m.run(c)
		}
	}
}
