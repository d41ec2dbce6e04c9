package filetext

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/leveltext"
	"cubber/editor/internal/ui"
)

// textArea turns keys and the pointer into changes of a text. Fyne's Entry would not do: it lays out
// every line after each key, has an undo history of its own, and can neither number nor colour lines.
type textArea struct {
	widget.BaseWidget
	object fyne.CanvasObject // It is the area within its scroll bars.

	change func(func(*leveltext.Text) error)
	moved  func() // The caret has moved, or the keyboard has come or gone.

	scroll  *container.Scroll
	text    *leveltext.Text // It is nil while the panel is hidden.
	colours map[int]fyne.ThemeColorName
	caret   leveltext.Position // It was here at the last display.
	focused bool
}

func newTextArea(change func(func(*leveltext.Text) error), moved func()) *textArea {
	a := &textArea{change: change, moved: moved}
	a.ExtendBaseWidget(a)
	a.scroll = container.NewScroll(a)
	a.scroll.OnScrolled = func(fyne.Position) { a.Refresh() }
	a.object = container.NewStack(ui.NewFill(ui.Well), container.New(redrawOnResize{a}, a.scroll))
	return a
}

// redrawOnResize is needed because the area draws only what shows, and keeps its size when its scroller grows.
type redrawOnResize struct{ area *textArea }

func (r redrawOnResize) MinSize([]fyne.CanvasObject) fyne.Size { return r.area.scroll.MinSize() }

func (r redrawOnResize) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	r.area.scroll.Resize(size)
	r.area.Refresh()
}

// display shows a text, with the colours of the lines that have problems.
func (a *textArea) display(text *leveltext.Text, colours map[int]fyne.ThemeColorName) {
	old := a.text
	a.text, a.colours = text, colours
	if text == nil {
		return
	}
	a.Resize(a.MinSize().Max(a.scroll.Size()))
	a.scroll.Refresh()
	if text != old || a.focused && text.Caret() != a.caret {
		a.revealCaret()
	}
	a.caret = text.Caret()
}

// revealCaret scrolls just enough to show the caret, with some room around it.
func (a *textArea) revealCaret() {
	m, caret, room := a.metrics(), a.text.Caret(), a.scroll.Size()
	x, y := float32(caret.Column)*m.character, float32(caret.Line)*m.line
	a.scroll.ScrollToOffset(fyne.NewPos(
		max(0, min(x, max(a.scroll.Offset.X, x+m.left+3*m.character-room.Width))),
		max(0, min(y, max(a.scroll.Offset.Y, y+2*margin+m.line-room.Height)))))
	a.Refresh()
}

// FocusGained implements fyne.Focusable.
func (a *textArea) FocusGained() { a.focus(true) }

// FocusLost implements fyne.Focusable.
func (a *textArea) FocusLost() { a.focus(false) }

func (a *textArea) focus(focused bool) {
	a.focused = focused
	a.moved()
}

// TypedRune implements fyne.Focusable.
func (a *textArea) TypedRune(r rune) { a.put(string(r)) }

func (a *textArea) put(typed string) {
	a.change(func(text *leveltext.Text) error { return text.Type(typed) })
}

// TypedKey implements fyne.Focusable. Only Esc and the function keys leave the area, so typing triggers no tool.
func (a *textArea) TypedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyEscape || ui.IsFunctionKey(event):
		ui.HandOn(a, event)
	case ui.IsEnter(event):
		a.put("\n")
	case event.Name == fyne.KeyBackspace || event.Name == fyne.KeyDelete:
		a.change(func(text *leveltext.Text) error { return text.Delete(event.Name == fyne.KeyDelete) })
	default:
		a.moveBy(event.Name, ui.HeldModifiers()&fyne.KeyModifierShift != 0)
	}
}

func (a *textArea) moveBy(key fyne.KeyName, selecting bool) {
	line, page := a.text.Caret().Line, max(1, int(a.scroll.Size().Height/a.metrics().line)-1)
	switch key {
	case fyne.KeyLeft, fyne.KeyRight:
		a.text.Step(key == fyne.KeyRight, selecting)
	case fyne.KeyUp:
		a.text.MoveDown(-1, selecting)
	case fyne.KeyDown:
		a.text.MoveDown(1, selecting)
	case fyne.KeyPageUp:
		a.text.MoveDown(-page, selecting)
	case fyne.KeyPageDown:
		a.text.MoveDown(page, selecting)
	case fyne.KeyHome:
		a.text.MoveTo(leveltext.Position{Line: line}, selecting)
	case fyne.KeyEnd:
		a.text.MoveTo(leveltext.Position{Line: line, Column: len(a.text.Line(line))}, selecting)
	default:
		return
	}
	a.moved()
}

// TypedShortcut implements fyne.Shortcutable. A cut or a paste is an undo step of its own.
func (a *textArea) TypedShortcut(shortcut fyne.Shortcut) {
	switch s := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		a.text.SelectAll()
	case *fyne.ShortcutCopy:
		a.copyTo(s.Clipboard)
	case *fyne.ShortcutCut:
		a.copyTo(s.Clipboard)
		a.moved()
		a.put("")
	case *fyne.ShortcutPaste:
		if pasted := s.Clipboard.Content(); pasted != "" {
			a.moved()
			a.put(pasted)
		}
	case *desktop.CustomShortcut:
		selecting := s.Modifier&fyne.KeyModifierShift != 0
		switch s.KeyName {
		case fyne.KeyHome:
			a.text.MoveTo(leveltext.Position{}, selecting)
		case fyne.KeyEnd:
			a.text.MoveTo(a.text.End(), selecting)
		}
	}
	a.moved()
}

func (a *textArea) copyTo(clipboard fyne.Clipboard) {
	if selected := a.text.Selected(); selected != "" {
		clipboard.SetContent(selected)
	}
}

// MouseDown implements desktop.Mouseable.
func (a *textArea) MouseDown(event *desktop.MouseEvent) {
	a.text.MoveTo(a.positionAt(event.Position), event.Modifier&fyne.KeyModifierShift != 0)
	fyne.CurrentApp().Driver().CanvasForObject(a).Focus(a)
	a.moved()
}

// MouseUp implements desktop.Mouseable.
func (a *textArea) MouseUp(*desktop.MouseEvent) {}

// Dragged implements fyne.Draggable.
func (a *textArea) Dragged(event *fyne.DragEvent) {
	if a.text == nil { // A key has hidden the panel during the drag.
		return
	}
	// Fyne's own position ignores scrolling during the drag.
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(a)
	a.text.MoveTo(a.positionAt(event.AbsolutePosition.Subtract(corner)), true)
	a.moved()
}

// DragEnd implements fyne.Draggable.
func (a *textArea) DragEnd() {}

// Cursor implements desktop.Cursorable.
func (a *textArea) Cursor() desktop.Cursor { return desktop.TextCursor }
