package ui

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Entry is a one-line text field.
type Entry struct {
	widget.Entry
	OnTyped func(string)              // Put does not call it.
	OnFocus func(gained bool)         // It is called after the change.
	OnKey   func(*fyne.KeyEvent) bool // It sees each key first, and returns true if it has used it.
	OnUndo  func() bool               // It may take an Undo that would go to the level.

	focused, putting bool
}

// NewEntry returns a field with a text.
func NewEntry(text string) *Entry {
	e := new(Entry)
	e.ExtendBaseWidget(e)
	e.Text, e.Wrapping, e.Scroll = text, fyne.TextWrap(fyne.TextTruncateClip), container.ScrollHorizontalOnly
	e.OnChanged = func(text string) {
		if !e.putting && e.OnTyped != nil {
			e.OnTyped(text)
		}
	}
	return e
}

// Put sets the text on the program's behalf.
func (e *Entry) Put(text string) {
	if e.Text != text {
		e.putting = true
		e.SetText(text)
		e.putting = false
	}
}

// PutPath sets the text and scrolls to its end, where a path says most.
func (e *Entry) PutPath(text string) {
	if e.Text != text {
		e.Put(text)
		e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	}
}

// Focused reports whether the field has the keyboard.
func (e *Entry) Focused() bool { return e.focused }

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// FocusGained implements fyne.Focusable. Arriving by Tab selects the text; a click then places the cursor.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	e.SelectAll()
	e.focus(true)
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	e.focus(false)
}

func (e *Entry) focus(gained bool) {
	e.focused = gained
	if e.OnFocus != nil {
		e.OnFocus(gained)
	}
}

// TypedKey implements fyne.Focusable. Letters never leave the field, so typing triggers no tool.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	switch {
	case e.OnKey != nil && e.OnKey(event):
	case event.Name == fyne.KeyEscape || IsEnter(event) || IsFunctionKey(event):
		HandOn(e, event)
	default:
		e.Entry.TypedKey(event)
	}
}

// Number is a field for a whole number, which the up and down keys step.
type Number struct {
	*Entry
	name        string
	least, most int64
}

// NewNumber returns a field whose name starts its error messages.
func NewNumber(name string, value, least, most int64, changed func()) *Number {
	n := &Number{NewEntry(strconv.FormatInt(value, 10)), name, least, most}
	n.OnTyped = func(string) { changed() }
	n.OnKey = func(event *fyne.KeyEvent) bool {
		step := map[fyne.KeyName]int64{fyne.KeyUp: 1, fyne.KeyDown: -1}[event.Name]
		if value, err := n.Value(); err == nil && step != 0 {
			n.SetText(strconv.FormatInt(max(least, min(value+step, most)), 10))
		}
		return step != 0
	}
	return n
}

// Value returns the number, or says what is wrong with the text.
func (n *Number) Value() (int64, error) {
	value, err := strconv.ParseInt(strings.TrimSpace(n.Text), 10, 64)
	if err != nil || value < n.least || value > n.most {
		return 0, fmt.Errorf("the %s must be a whole number from %d to %d", n.name, n.least, n.most)
	}
	return value, nil
}

// Box returns the field at a width that suits a number.
func (n *Number) Box() fyne.CanvasObject { return AtLeast(76, 0, n.Entry) }

// Slider is Fyne's, but hands on the keys that it does not use.
type Slider struct{ widget.Slider }

// NewSlider returns a slider over whole numbers.
func NewSlider(value, least, most int, changed func(int)) *Slider {
	s := new(Slider)
	s.Min, s.Max, s.Step, s.Value = float64(least), float64(most), 1, float64(value)
	s.OnChanged = func(value float64) { changed(int(value)) }
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer gives the track a field's edge colour. Fyne's is that of its inside, which hardly differs from a panel.
func (s *Slider) CreateRenderer() fyne.WidgetRenderer {
	r := sliderRenderer{s.Slider.CreateRenderer()}
	r.Refresh()
	return r
}

type sliderRenderer struct{ fyne.WidgetRenderer }

func (r sliderRenderer) Refresh() {
	r.WidgetRenderer.Refresh()
	if track, ok := r.Objects()[0].(*canvas.Rectangle); ok {
		track.FillColor = colourOf(theme.ColorNameInputBorder)
	}
}

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyLeft || event.Name == fyne.KeyRight {
		s.Slider.TypedKey(event)
	} else {
		HandOn(s, event)
	}
}

// Check is Fyne's, but hands on keys. Space still toggles it.
type Check struct{ widget.Check }

// NewCheck returns a check box.
func NewCheck(label string, checked bool, changed func()) *Check {
	c := new(Check)
	c.Text, c.Checked, c.OnChanged = label, checked, func(bool) { changed() }
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) { HandOn(c, event) }

// Field returns a control with its name to the left, in line with those of other fields.
func Field(name string, control fyne.CanvasObject) *fyne.Container {
	return Sides(Column(0, AtLeast(92, 30, NewText(name).In(Muted))), control, nil)
}
