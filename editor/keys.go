package editor

import (
	"fyne.io/fyne/v2"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
)

// typedKey gets the keys that the focused widget has no use for, and all of them when nothing has the focus.
func (e *editor) typedKey(event *fyne.KeyEvent) {
	switch focused := e.window.Canvas().Focused(); {
	case e.dialogs.Top() != nil:
		e.dialogs.Top().TypedKey(event)
	case focused == nil:
		e.focusCanvas()
		e.grid.TypedKey(event)
	case ui.IsEnter(event): // done with a field
		e.focusCanvas()
	default:
		e.runKey(event)
	}
}

// runKey runs the command of a key that Fyne does not treat as a shortcut.
func (e *editor) runKey(event *fyne.KeyEvent) {
	shift := ui.HeldModifiers() & fyne.KeyModifierShift
	// Some layouts need Shift for the digits.
	for _, key := range []command.Key{{Name: event.Name, Modifier: shift}, {Name: event.Name}} {
		if c := e.commands.ForKey(key); c != nil {
			e.run(c)
			return
		}
	}
}

// run is the one door to every command, since Fyne fires shortcuts whatever has the focus, even under a dialog.
func (e *editor) run(c *command.Command) {
	focused, inDialog := e.window.Canvas().Focused(), e.dialogs.Top() != nil
	entry, typing := focused.(*ui.Entry)
	if typing && len(c.Keys) > 0 {
		switch shortcut := c.Keys[0].Shortcut(); shortcut.(type) {
		case *fyne.ShortcutCut, *fyne.ShortcutCopy, *fyne.ShortcutPaste, *fyne.ShortcutSelectAll:
			entry.TypedShortcut(shortcut)
			return
		case *fyne.ShortcutUndo, *fyne.ShortcutRedo: // in the scene form, typing is an edit of the level
			if inDialog {
				entry.TypedShortcut(shortcut)
			}
		}
	}
	if inDialog || !c.Available() {
		return
	}
	if focused != e.camera && c.Label != cancelLabel {
		e.focusCanvas()
	}
	c.Run()
	e.display()
}
