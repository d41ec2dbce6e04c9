package ui

import (
	"cmp"
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Weight is how much a button stands out.
type Weight uint8

// The weights.
const (
	Flat Weight = iota
	Plain
	Primary
)

// ButtonProps is all that a button shows.
type ButtonProps struct {
	Label      string
	Detail     string // It is muted text at the right, and makes the button a row of a list.
	Badge      string // It is a letter in the corner of the picture, and puts the label below the picture.
	Icon       fyne.Resource
	IconColour fyne.ThemeColorName
	Picture    image.Image // It must be a pointer, since props are compared.
	Side       float32     // It is the size of the icon or picture. 0 means the usual one.
	Weight     Weight
	Selected   bool
	Disabled   bool
	Hint       string
}

// Button is a button, a toggle or a row of a list.
type Button struct {
	widget.BaseWidget
	OnTap   func()
	OnHover func(inside bool)
	OnKey   func(*fyne.KeyEvent) bool // It sees each key first, and returns true if it has used it.

	props                 ButtonProps
	hints                 *Hints
	hovered, focused      bool
	background, highlight *canvas.Rectangle
}

// NewButton returns a button without a hint; see Hints.Button for one with.
func NewButton(props ButtonProps, onTap func()) *Button {
	b := &Button{props: props, OnTap: onTap, background: canvas.NewRectangle(nil), highlight: canvas.NewRectangle(nil)}
	b.background.CornerRadius, b.highlight.CornerRadius, b.highlight.StrokeWidth = radius, radius, 1.5
	b.ExtendBaseWidget(b)
	return b
}

// Props returns what the button shows.
func (b *Button) Props() ButtonProps { return b.props }

// Change edits the props, and redraws only if that made a difference.
func (b *Button) Change(edit func(*ButtonProps)) {
	old := b.props
	edit(&b.props)
	old.Hint = b.props.Hint // A hint is not drawn with the button.
	if old != b.props {
		b.Refresh()
	}
}

// SetSelected marks the button as the chosen one, or as switched on.
func (b *Button) SetSelected(selected bool) { b.Change(func(f *ButtonProps) { f.Selected = selected }) }

// SetLabel changes the text.
func (b *Button) SetLabel(label string) { b.Change(func(p *ButtonProps) { p.Label = label }) }

// SetEnabled greys the button out, or not.
func (b *Button) SetEnabled(enabled bool) { b.Change(func(f *ButtonProps) { f.Disabled = !enabled }) }

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	picture := &canvas.Image{FillMode: canvas.ImageFillContain}
	label, detail := NewText(""), NewText("").Larger(-2)
	var content fyne.CanvasObject = container.NewCenter(Row(6, container.NewCenter(picture), label))
	switch {
	case b.props.Badge != "":
		content = Column(1, container.NewCenter(container.NewStack(picture, badge(b.props.Badge))), label.Larger(-3).Centred().Cut())
	case b.props.Detail != "":
		content = Sides(container.NewCenter(picture), label.Cut(), detail)
	case b.props.Icon == nil && b.props.Picture == nil:
		content = container.NewCenter(label)
	}
	across := float32(9)
	if b.props.Label == "" || b.props.Detail != "" {
		across = 5
	}
	down := float32(5)
	if b.props.Picture != nil {
		across, down = 3, 3
	}
	if b.props.Badge != "" {
		across = 0
	}
	return NewRenderer(container.NewStack(b.background, b.highlight, Pad(across, down, content)), func() {
		ink := b.paintBackground()
		label.style.Bold = b.props.Weight == Primary
		label.In(ink).Say(b.props.Label)
		detail.In(Muted).Set(b.props.Detail + " ")
		b.paintPicture(picture, ink)
	})
}

// badge lies on a picture, so both themes share its colours.
func badge(text string) fyne.CanvasObject {
	letter := &canvas.Text{Text: text, Color: color.White, TextSize: 13, TextStyle: fyne.TextStyle{Monospace: true}}
	plate := canvas.NewRectangle(color.NRGBA{0x10, 0x12, 0x1C, 0xE6})
	return Ends(nil, Space(0, 0), Flush(nil, Space(0, 0), container.NewStack(plate, Pad(3, 0, letter))))
}

func (b *Button) paintBackground() (ink fyne.ThemeColorName) {
	var background, highlight, edge fyne.ThemeColorName
	ink = Ink
	switch {
	case b.props.Disabled:
		ink = theme.ColorNameDisabled
		if b.props.Weight != Flat {
			background = theme.ColorNameHover
		}
	case b.props.Weight == Primary:
		background, ink = Accent, theme.ColorNameForegroundOnPrimary
	case b.props.Selected:
		background, ink = theme.ColorNameSelection, Accent
	case b.props.Weight == Plain:
		background = Raised
	}
	if b.hovered && !b.props.Disabled {
		highlight = theme.ColorNameHover
		if ink == Accent { // It would be hard to read on the two layers.
			ink = Ink
		}
	}
	if b.focused {
		edge = Ink
	} else if b.props.Selected && b.props.Label == "" && b.props.Picture != nil {
		edge = Accent
	}
	b.background.FillColor, b.highlight.FillColor, b.highlight.StrokeColor = colourOf(background), colourOf(highlight), colourOf(edge)
	return ink
}

func (b *Button) paintPicture(picture *canvas.Image, ink fyne.ThemeColorName) {
	picture.Resource, picture.Image, picture.ScaleMode = nil, b.props.Picture, canvas.ImageScalePixels
	side := cmp.Or(b.props.Side, 18)
	switch {
	case b.props.Icon != nil:
		picture.Resource, picture.ScaleMode = theme.NewColoredResource(b.props.Icon, cmp.Or(b.props.IconColour, ink)), canvas.ImageScaleSmooth
	case b.props.Picture == nil:
		side = 0
	}
	picture.SetMinSize(fyne.NewSquareSize(side))
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) {
	b.hints.Hide()
	if !b.props.Disabled && b.OnTap != nil {
		b.OnTap()
	}
}

func (b *Button) hover(inside bool) {
	b.hovered = inside
	b.paintBackground()
	b.highlight.Refresh()
	b.hints.Hide()
	if inside {
		b.hints.Offer(b, b.props.Hint)
	}
	if b.OnHover != nil {
		b.OnHover(inside)
	}
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) { b.hover(true) }

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() { b.hover(false) }

// MouseMoved implements desktop.Hoverable.
func (b *Button) MouseMoved(*desktop.MouseEvent) {}

// FocusGained implements fyne.Focusable. Focus counts as hovering, so the keyboard gets the hints too.
func (b *Button) FocusGained() { b.focused = true; b.hover(true) }

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() { b.focused = false; b.hover(false) }

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	switch {
	case b.OnKey != nil && b.OnKey(event):
	case event.Name == fyne.KeySpace || IsEnter(event):
		b.Tapped(nil)
	default:
		HandOn(b, event)
	}
}

// IsEnter is true of both Enter keys.
func IsEnter(event *fyne.KeyEvent) bool {
	return event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
}

// IsFunctionKey is true of F1 to F12.
func IsFunctionKey(event *fyne.KeyEvent) bool { return len(event.Name) > 1 && event.Name[0] == 'F' }

// HandOn gives a key that an object has no use for to its window.
func HandOn(object fyne.CanvasObject, event *fyne.KeyEvent) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(object); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(event)
	}
}
