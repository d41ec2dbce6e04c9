package editor

import (
	"cmp"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/export/texture"
)

// typedKey gets the keys that the focused widget has no use for, and all of them when nothing has the focus.
func (e *editor) typedKey(event *fyne.KeyEvent) {
	switch {
	case e.Dialogs.Top() != nil:
		e.Dialogs.Top().TypedKey(event)
	case e.Canvas.Focused() == nil:
		e.focusLevel()
		if view := e.Canvas.Focused(); view != nil {
			view.TypedKey(event)
		}
	case ui.IsEnter(event): // The user is done with a field.
		e.focusLevel()
	default:
		e.runKey(event)
	}
}

// runKey runs the command of a key that Fyne does not treat as a shortcut.
func (e *editor) runKey(event *fyne.KeyEvent) {
	e.runPressed(e.Commands.Keymap.Pressed(event, ui.HeldModifiers()&fyne.KeyModifierShift))
}

func (e *editor) runPressed(key command.Key) {
	if c := e.Commands.ForKey(key); c != nil {
		e.run(c)
	} else if key.Name == fyne.KeyEscape { // It leaves a field whatever the keymap says, since a letter could not.
		e.focusLevel()
	}
}

func (e *editor) saveKeys(stored map[string][]string) {
	e.prefs.Keys = stored
	e.prefs.Save()
}

// run is the only way to run a command, since Fyne fires shortcuts whatever has the focus, even under a dialog.
func (e *editor) run(c *command.Command) {
	if e.fieldTakes(c) || e.Dialogs.Top() != nil || !e.Commands.Available(c) {
		return
	}
	if e.welcome.Cancel() { // A command is for the level, which that screen covers.
		e.refresh()
	}
	if !e.keepsFocus(c) {
		e.focusLevel()
	}
	e.Commands.Now(c).Run()
	e.refresh()
}

// keepsFocus reports whether the keyboard stays where it is while a command runs.
func (e *editor) keepsFocus(c *command.Command) bool {
	partOfTyping := e.fileText.Typing() && slices.Contains([]command.ID{feature.Undo, feature.Redo, feature.Save}, c.ID)
	return c.KeepsFocus || e.view3d.Walking() || partOfTyping
}

// fieldTakes gives the editing keys to a text field that has the keyboard, and reports whether it has used them.
func (e *editor) fieldTakes(c *command.Command) bool {
	entry, isEntry := e.Canvas.Focused().(*ui.Entry)
	if !isEntry && !e.fileText.Typing() {
		return false
	}
	shortcut := e.Commands.EditingShortcut(c)
	switch shortcut.(type) {
	case nil:
		return false
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		if e.Dialogs.Top() == nil { // In a panel, typing is an edit of the level.
			return isEntry && entry.OnUndo != nil && entry.OnUndo()
		}
	}
	e.Canvas.Focused().(fyne.Shortcutable).TypedShortcut(shortcut)
	return true
}

// escape goes back by one step: it cancels what was begun, else returns to the grid, else deselects.
func (e *editor) escape() {
	e.prompter.Toast.Hide()
	if e.Tabs.Front() != nil {
		e.workshop.Cancel()
		e.focusLevel()
		return
	}
	cancelled := e.Doc().Edits.Cancel() || slices.ContainsFunc(e.all, feature.Feature.Cancel)
	if !cancelled && e.Canvas.Focused() == e.grid {
		for _, f := range e.all {
			f.Deselect()
		}
	}
	e.focusLevel()
}

// focusLevel gives the keyboard to the view that the level is edited in, or to what covers it.
func (e *editor) focusLevel() {
	view := e.view3d.MainView()
	if tab := e.Tabs.Front(); tab != nil {
		view = tab.Focus
	}
	if e.Dialogs.Top() == nil && e.Canvas.Content() == e.content {
		e.Canvas.Focus(cmp.Or(e.welcome.Focusable(), view))
	}
}

func (e *editor) dialogsChanged() {
	e.Hints.Hide()
	e.focusLevel()
	e.Runner.Post(func() {}) // The refresh must come after the action of the button that closed the dialog.
}

// dropped opens levels and folders. An image goes to the texture field that it lands on, else to the workshop.
func (e *editor) dropped(at fyne.Position, items []fyne.URI) {
	if e.Dialogs.Top() != nil {
		return
	}
	var levels, images []string
	for _, item := range items {
		path := filepath.FromSlash(item.Path())
		if _, isImage := texture.FormatOf(path); isImage {
			images = append(images, path)
		} else {
			levels = append(levels, path)
		}
	}
	switch id, onField := e.scene.TextureAt(at); {
	case len(levels) > 0:
		e.Workspace.Open(levels...)
	case len(images) == 0:
	case onField && !e.view3d.Building() && e.Tabs.Front() == nil:
		e.scene.UseTexture(id, images[0])
	default:
		e.workshop.OpenFile(images[0])
	}
	e.refresh()
}
