// Package command is the one table of what the editor can do. It feeds the
// menus, the toolbar, the keys, the command search and the sheet of keys.
package command

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/assets"
)

// Command is one action.
type Command struct {
	Label   string
	Hint    string // what it does, where the label does not say
	Keys    []Key  // the first is the one shown
	Icon    assets.IconName
	Run     func()
	Enabled func() bool       // nil means always
	Checked func() bool       // nil for what is no switch
	Divider bool              // a line goes before it in its menu
	Items   func() []*Command // makes it a submenu
}

// Group is the commands of one menu.
type Group struct {
	Name     string
	Commands []*Command
}

// Table is every command.
type Table []Group

// Available reports whether the command can run now.
func (c *Command) Available() bool { return c.Enabled == nil || c.Enabled() }

// On reports whether the command is a switch that is on.
func (c *Command) On() bool { return c.Checked != nil && c.Checked() }

// Name returns the label without its ellipsis.
func (c *Command) Name() string { return strings.TrimSuffix(c.Label, "…") }

// KeyText spells the command's first key, or returns "".
func (c *Command) KeyText() string {
	if len(c.Keys) == 0 {
		return ""
	}
	return c.Keys[0].String()
}

// Tip returns the hint for a button that runs the command.
func (c *Command) Tip() string {
	tip := c.Name()
	if key := c.KeyText(); key != "" {
		tip += " (" + key + ")"
	}
	if c.Hint != "" {
		tip += "\n" + c.Hint
	}
	return tip
}

// All lists the group's commands, those of submenus in their place.
func (g Group) All() (all []*Command) {
	for _, c := range g.Commands {
		if c.Items != nil {
			all = append(all, c.Items()...)
		} else {
			all = append(all, c)
		}
	}
	return all
}

// Find returns the command with the name, or nil.
func (t Table) Find(name string) *Command {
	return t.first(func(c *Command) bool { return c.Name() == name })
}

// ForKey returns the command that a key runs, or nil.
func (t Table) ForKey(key Key) *Command {
	return t.first(func(c *Command) bool { return slices.Contains(c.Keys, key) })
}

func (t Table) first(matches func(*Command) bool) *Command {
	for _, group := range t {
		for _, c := range group.All() {
			if matches(c) {
				return c
			}
		}
	}
	return nil
}

// Key is a key with its modifiers.
type Key struct {
	Name     fyne.KeyName
	Modifier fyne.KeyModifier
}

// Bare returns keys without a modifier.
func Bare(names ...fyne.KeyName) []Key { return with(0, names) }

// Shift returns keys with Shift.
func Shift(names ...fyne.KeyName) []Key { return with(fyne.KeyModifierShift, names) }

// Ctrl returns keys with Ctrl, or Cmd on macOS.
func Ctrl(names ...fyne.KeyName) []Key { return with(fyne.KeyModifierShortcutDefault, names) }

// CtrlShift returns keys with Shift and Ctrl, or Cmd on macOS.
func CtrlShift(names ...fyne.KeyName) []Key {
	return with(fyne.KeyModifierShortcutDefault|fyne.KeyModifierShift, names)
}

func with(modifier fyne.KeyModifier, names []fyne.KeyName) (keys []Key) {
	for _, name := range names {
		keys = append(keys, Key{name, modifier})
	}
	return keys
}

// IsShortcut reports whether Fyne delivers the key as a shortcut. The others arrive as typed keys.
func (k Key) IsShortcut() bool { return k.Modifier&^fyne.KeyModifierShift != 0 }

// Shortcut returns the key as Fyne delivers it, which for the usual editing keys is a type of their own.
func (k Key) Shortcut() fyne.Shortcut {
	if k.Modifier == fyne.KeyModifierShortcutDefault {
		switch k.Name {
		case fyne.KeyZ:
			return &fyne.ShortcutUndo{}
		case fyne.KeyY:
			return &fyne.ShortcutRedo{}
		case fyne.KeyX:
			return &fyne.ShortcutCut{Clipboard: fyne.CurrentApp().Clipboard()}
		case fyne.KeyC:
			return &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}
		case fyne.KeyV:
			return &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
		case fyne.KeyA:
			return &fyne.ShortcutSelectAll{}
		}
	}
	return &desktop.CustomShortcut{KeyName: k.Name, Modifier: k.Modifier}
}

func (k Key) String() string {
	var parts []string
	if k.Modifier&fyne.KeyModifierShortcutDefault != 0 {
		parts = append(parts, ControlKey())
	}
	if k.Modifier&fyne.KeyModifierShift != 0 {
		parts = append(parts, "Shift")
	}
	name := map[fyne.KeyName]string{fyne.KeyPageUp: "PageUp", fyne.KeyPageDown: "PageDown", fyne.KeyEscape: "Esc"}[k.Name]
	if name == "" {
		name = string(k.Name)
	}
	return strings.Join(append(parts, name), "+")
}

// ControlKey names the key that shortcuts are made with on this system.
func ControlKey() string {
	if runtime.GOOS == "darwin" {
		return "Cmd"
	}
	return "Ctrl"
}
