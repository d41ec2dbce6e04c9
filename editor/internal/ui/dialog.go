package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Dialogs shows dialogs over a window, one above the other.
type Dialogs struct {
	Canvas    fyne.Canvas
	OnChanged func() // It is called after a dialog opens or closes.

	open []*Dialog
}

// Dialog is a card that holds the window's input until it closes.
type Dialog struct {
	Title   string
	Width   float32 // This is the width of the content.
	Content fyne.CanvasObject
	Note    fyne.CanvasObject // It stays above the buttons while the content scrolls.
	Buttons []*Button         // Enter taps the primary one
	Focus   fyne.Focusable    // The keyboard starts here.
	OnClose func()            // It is called however the dialog closes.
	Escape  func()            // If it is set, Esc calls it instead of closing.

	dialogs *Dialogs
	overlay fyne.CanvasObject
}

// Button adds a button that closes the dialog and then runs action, which may be nil.
func (d *Dialog) Button(label string, weight Weight, action func()) *Button {
	return d.Action(label, weight, func() {
		d.Close()
		if action != nil {
			action()
		}
	})
}

// Action adds a button that leaves the dialog open.
func (d *Dialog) Action(label string, weight Weight, action func()) *Button {
	button := NewButton(ButtonProps{Label: label, Weight: weight}, action)
	d.Buttons = append(d.Buttons, button)
	return button
}

// Show opens a dialog.
func (ds *Dialogs) Show(d *Dialog) {
	var foot fyne.CanvasObject
	if len(d.Buttons) > 0 {
		buttons := Row(8, layout.NewSpacer())
		for _, button := range d.Buttons {
			buttons.Add(AtLeast(88, 32, button))
		}
		foot = Column(0, Space(0, 14), buttons)
		if d.Note != nil {
			foot = Column(0, Space(0, 10), d.Note, Space(0, 10), buttons)
		}
	}
	content := AtLeast(d.Width, 0, d.Content)
	body := Ends(Column(0, NewText(d.Title).Bold().Larger(3).Wrapped(d.Width), Space(0, 14)),
		container.New(asLargeAs{content}, container.NewScroll(content)), foot)
	d.dialogs = ds
	d.overlay = container.NewStack(NewFill(scrim), container.New(centredWithin{}, container.NewStack(NewCard(Panel, Rule), Pad(20, 16, body))))
	d.overlay.Resize(ds.Canvas.Size())
	ds.open = append(ds.open, d)
	ds.Canvas.Unfocus()
	ds.Canvas.Overlays().Add(d.overlay)
	d.overlay.Refresh()
	if d.Focus != nil {
		ds.Canvas.Focus(d.Focus)
	}
	ds.OnChanged()
}

// asLargeAs asks for the room of a scroller's content, so that it scrolls only in a window that is too small.
type asLargeAs struct{ content fyne.CanvasObject }

func (a asLargeAs) MinSize([]fyne.CanvasObject) fyne.Size { return a.content.MinSize() }

func (asLargeAs) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// centredWithin centres its object, and shrinks it where it would stick out.
type centredWithin struct{}

func (centredWithin) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (centredWithin) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	size := objects[0].MinSize().Min(room.SubtractWidthHeight(8, 8))
	objects[0].Resize(size)
	objects[0].Move(fyne.NewPos(float32(int(room.Width-size.Width)/2), float32(int(room.Height-size.Height)/2)))
}

// Close closes the dialog, if it is open, and leaves any above it.
func (d *Dialog) Close() {
	ds := d.dialogs
	if ds == nil {
		return
	}
	d.dialogs = nil
	at := slices.Index(ds.open, d)
	ds.open = slices.Delete(ds.open, at, at+1)
	ds.Canvas.Overlays().Remove(d.overlay) // This also removes those above it.
	for _, above := range ds.open[at:] {
		ds.Canvas.Overlays().Add(above.overlay)
	}
	if d.OnClose != nil {
		d.OnClose()
	}
	ds.OnChanged()
}

// CloseAll closes every dialog, from the top down.
func (ds *Dialogs) CloseAll() {
	for ds.Top() != nil {
		ds.Top().Close()
	}
}

// IsOpen reports whether a dialog is shown, also below another one.
func (ds *Dialogs) IsOpen(d *Dialog) bool { return slices.Contains(ds.open, d) }

// Top returns the dialog that has the input, or nil.
func (ds *Dialogs) Top() *Dialog {
	if len(ds.open) == 0 {
		return nil
	}
	return ds.open[len(ds.open)-1]
}

// TypedKey acts on Esc and Enter.
func (d *Dialog) TypedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyEscape && d.Escape != nil:
		d.Escape()
	case event.Name == fyne.KeyEscape:
		d.Close()
	case IsEnter(event):
		if i := slices.IndexFunc(d.Buttons, func(b *Button) bool { return b.props.Weight == Primary }); i >= 0 {
			d.Buttons[i].Tapped(nil)
		}
	}
}

// Message returns a dialog with a text, ready for its buttons.
func Message(title, text string) *Dialog {
	const width = 420
	return &Dialog{Title: title, Width: width, Content: NewText(text).Wrapped(width)}
}
