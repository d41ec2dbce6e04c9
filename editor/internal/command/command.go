// Package command is the one set of what the editor can do. It feeds the
// menus, the buttons, the keys, the command search and the sheet of keys.
package command

import (
	"strings"

	"cubber/assets"
)

// ID names a command for good, whatever its label says.
type ID string

// Quit is the command that some systems move to a menu of their own.
const Quit ID = "file.quit"

// Command is one action, or a submenu of them.
type Command struct {
	ID    ID
	Label string
	Hint  string // What it does, where the label does not say.
	Keys  []Key  // The first one is shown.
	Icon  assets.IconName

	Run        func()
	Enabled    func() bool       // Nil means always.
	Checked    func() bool       // It is nil unless the command is a switch.
	Items      func() []*Command // It makes the command a submenu.
	KeepsFocus bool              // Other commands give the keyboard back to the grid before they run.
	AnyTab     bool              // It needs no level, so it also runs while another kind of tab is in front.
}

// Toggle makes a command of a switch.
func Toggle(on *bool, c Command) *Command {
	c.Run, c.Checked = func() { *on = !*on }, func() bool { return *on }
	return &c
}

// Submenu groups commands that are always the same.
func Submenu(label string, items ...*Command) *Command {
	return &Command{Label: label, Items: func() []*Command { return items }}
}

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
