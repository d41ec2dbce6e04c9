// Package command is the one set of what the editor can do. It feeds the
// menus, the buttons, the keys, the command search and the sheet of keys.
// Its keymap has the keys in force, those of the play-test too.
package command

import (
	"fmt"
	"strings"

	"cubber/assets"
)

// ID names a command for good, whatever its label says.
type ID string

// These commands are known beyond their features.
const (
	Quit       ID = "file.quit" // Some systems move it to a menu of their own.
	Build      ID = "view3d.build"
	Cancel     ID = "edit.cancel"
	FlipAcross ID = "edit.flip-across"
	FlipDown   ID = "edit.flip-down"
	Rotate     ID = "edit.rotate"
)

// Command is one action, or a submenu of them.
type Command struct {
	ID    ID
	Label string
	Hint  string // What it does, where the label does not say.
	Keys  []Key  // These are the defaults, and the first must be on every layout. Set.Keymap has those in force.
	Icon  assets.IconName

	Run        func()
	Enabled    func() bool       // Nil means always.
	Checked    func() bool       // It is nil unless the command is a switch.
	Items      func() []*Command // It makes the command a submenu.
	Slots      []*Command        // They stand for a submenu's items in the keymap, so that an item has keys also while it is absent.
	KeepsFocus bool              // Other commands give the keyboard back to the grid before they run.
	AnyTab     bool              // It needs no level, so it also runs while another kind of tab is in front.
	NotOnLevel bool              // It works only in another kind of tab, so it may share a key with a level's command.
}

// Toggle makes a command of a switch.
func Toggle(on *bool, c Command) *Command {
	c.Run, c.Checked = func() { *on = !*on }, func() bool { return *on }
	return &c
}

// Submenu groups commands that are always the same.
func Submenu(label string, items ...*Command) *Command {
	return &Command{Label: label, Slots: items, Items: func() []*Command { return items }}
}

// Numbered returns the Slots for a submenu whose items change. The label has a %d, and the IDs are those of NumberedID.
func Numbered(prefix ID, label string, count int, anyTab bool) (slots []*Command) {
	for i := range count {
		slots = append(slots, &Command{ID: NumberedID(prefix, i), Label: fmt.Sprintf(label, i+1), AnyTab: anyTab})
	}
	return slots
}

// NumberedID names the item at an index of such a submenu.
func NumberedID(prefix ID, index int) ID { return ID(fmt.Sprintf("%s.%d", prefix, index+1)) }

// On reports whether the command is a switch that is on.
func (c *Command) On() bool { return c.Checked != nil && c.Checked() }

// Name returns the label without its ellipsis.
func (c *Command) Name() string { return strings.TrimSuffix(c.Label, "…") }
