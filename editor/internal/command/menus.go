package command

import (
	"fmt"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
)

// Menus keeps a window's menu bar and shortcuts true to a table.
type Menus struct {
	window fyne.Window
	table  Table
	run    func(*Command)
	shown  string
}

// NewMenus binds the table's shortcuts. Fyne fires them whatever the state, so run must check it.
func NewMenus(window fyne.Window, table Table, run func(*Command)) *Menus {
	for _, group := range table {
		for _, c := range group.All() {
			for _, key := range c.Keys {
				if key.IsShortcut() {
					window.Canvas().AddShortcut(key.Shortcut(), func(fyne.Shortcut) { run(c) })
				}
			}
		}
	}
	return &Menus{window: window, table: table, run: run}
}

// Update rebuilds the menu bar if a command's state has changed.
func (m *Menus) Update() {
	var state strings.Builder
	for _, group := range m.table {
		for _, c := range group.All() {
			fmt.Fprintln(&state, c.Label, c.Available(), c.On())
		}
	}
	if state.String() == m.shown {
		return
	}
	m.shown = state.String()
	bar := fyne.NewMainMenu()
	for _, group := range m.table {
		bar.Items = append(bar.Items, m.menu(group.Name, group.Commands))
	}
	m.window.SetMainMenu(bar)
}

func (m *Menus) menu(name string, commands []*Command) *fyne.Menu {
	menu := fyne.NewMenu(name)
	for _, c := range commands {
		if c.Divider {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		item := &fyne.MenuItem{Label: c.Label, Disabled: !c.Available(), Checked: c.On(), IsQuit: c.Label == "Quit"}
		if c.Items == nil {
			item.Action = func() { m.run(c) }
		} else if items := c.Items(); len(items) > 0 {
			item.ChildMenu = m.menu("", items)
		} else {
			item.Disabled = true
		}
		// Fyne's own menus only show a bare key. Those of macOS would take it from text fields.
		if len(c.Keys) > 0 && (c.Keys[0].IsShortcut() || runtime.GOOS != "darwin") {
			item.Shortcut = c.Keys[0].Shortcut()
		}
		menu.Items = append(menu.Items, item)
	}
	return menu
}
