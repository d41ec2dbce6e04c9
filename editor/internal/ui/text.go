package ui

import (
	"cmp"
	"math"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/unicode/norm"
)

// Text is a label without padding, in a colour of the theme.
type Text struct {
	widget.BaseWidget
	value  string
	colour fyne.ThemeColorName
	style  fyne.TextStyle
	larger float32 // It is added to the theme's text size.
	wrap   float32 // The text wraps at this width until it is laid out. 0 means one line.
	cut    bool
	align  fyne.TextAlign
	keeps  int // A text that is cut keeps this many characters of its end.
	drawn  bool
}

// NewText returns one line of text.
func NewText(value string) *Text {
	t := &Text{value: value}
	t.ExtendBaseWidget(t)
	return t
}

// NewNote returns small, muted text that wraps, at first at a width.
func NewNote(value string, width float32) *Text {
	return NewText(value).In(Muted).Larger(-1).Wrapped(width)
}

// NewHeading returns the title of a group of controls.
func NewHeading(value string) *Text {
	return NewText(strings.ToUpper(value)).In(Muted).Larger(-2).Bold()
}

// In sets the colour.
func (t *Text) In(colour fyne.ThemeColorName) *Text {
	if t.colour != colour {
		t.colour = colour
		t.changed()
	}
	return t
}

// Bold makes the text bold.
func (t *Text) Bold() *Text { t.style.Bold = true; return t }

// Monospace sets the text in a fixed-width font.
func (t *Text) Monospace() *Text { t.style.Monospace = true; return t }

// Centred puts each line in the middle of the width.
func (t *Text) Centred() *Text { t.align = fyne.TextAlignCenter; return t }

// Larger changes the size against the theme's.
func (t *Text) Larger(by float32) *Text { t.larger = by; return t }

// Wrapped makes the text wrap at its width. Until it has one, this one stands in.
func (t *Text) Wrapped(width float32) *Text { t.wrap = width; return t }

// Cut makes the text end in an ellipsis where it has too little room.
func (t *Text) Cut() *Text { t.cut = true; return t }

// CutMiddle is Cut for file names, which often differ only at their end.
func (t *Text) CutMiddle() *Text { t.cut, t.keeps = true, 9; return t }

// Value returns the text.
func (t *Text) Value() string { return t.value }

// Set changes the text.
func (t *Text) Set(value string) {
	if t.value != value {
		t.value = value
		t.changed()
	}
}

// changed must not draw a text whose style is still being set up.
func (t *Text) changed() {
	if t.drawn {
		t.Refresh()
	}
}

// Say changes the text, and hides it while there is none.
func (t *Text) Say(value string) {
	t.Set(value)
	SetVisible(t, value != "")
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &textRenderer{text: t}
	t.drawn = true
	r.Refresh()
	return r
}

func (t *Text) measure(text string) fyne.Size {
	return fyne.MeasureText(text, theme.TextSize()+t.larger, t.style)
}

// fitting returns the length in bytes of the longest start of text that fits a width, and at least one character.
func (t *Text) fitting(text string, width float32) int {
	runes := []rune(text)
	runes = runes[:min(len(runes), int(width)+1)] // No character is narrower than a point.
	n := sort.Search(len(runes), func(n int) bool { return t.measure(string(runes[:n+1])).Width > width })
	return min(len(text), len(string(runes[:max(n, 1)])))
}

func (t *Text) lines() (lines []string) {
	value := norm.NFC.String(strings.ToValidUTF8(t.value, "�")) // macOS saves a name's letters in parts, which no cut may separate.
	width := cmp.Or(max(0, t.Size().Width), t.wrap)             // Padding can leave less than nothing.
	if t.wrap == 0 {
		if t.cut && value != "" && width > 0 && t.fitting(value, width+0.5) < len(value) {
			runes := []rune(value)
			end := "…" + string(runes[len(runes)-min(t.keeps, len(runes)/2):])
			value = value[:t.fitting(value, max(1, width-t.measure(end).Width))] + end
		}
		return []string{value}
	}
	for paragraph := range strings.SplitSeq(value, "\n") {
		for paragraph != "" && t.fitting(paragraph, width+0.5) < len(paragraph) {
			end := t.fitting(paragraph, width+0.5)
			if space := strings.LastIndexByte(paragraph[:end+1], ' '); space > 0 {
				end = space
			} else if slash := strings.LastIndexAny(paragraph[:end], `/\`); slash > 0 {
				end = slash + 1
			}
			lines, paragraph = append(lines, paragraph[:end]), strings.TrimLeft(paragraph[end:], " ")
		}
		lines = append(lines, paragraph)
	}
	return lines
}

type textRenderer struct {
	text    *Text
	objects []fyne.CanvasObject
	width   float32 // The lines were broken for this width.
}

func (r *textRenderer) Destroy()                     {}
func (r *textRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *textRenderer) MinSize() fyne.Size {
	size := r.objects[0].MinSize()
	if r.text.wrap > 0 || r.text.cut {
		size.Width = 0
	}
	return fyne.NewSize(size.Width, size.Height*float32(len(r.objects)))
}

func (r *textRenderer) Layout(size fyne.Size) {
	if (r.text.wrap > 0 || r.text.cut) && size.Width != r.width {
		r.Refresh()
		return
	}
	height := r.objects[0].MinSize().Height
	top := max(0, (size.Height-height*float32(len(r.objects)))/2)
	for i, line := range r.objects {
		y := top + height*float32(i)
		if r.text.style.Monospace { // Between two pixels, Fyne squeezes a line by one, which blurs this font.
			y = float32(math.Round(float64(y)))
		}
		line.Move(fyne.NewPos(0, y))
		line.Resize(fyne.NewSize(size.Width, height))
	}
}

func (r *textRenderer) Refresh() {
	t := r.text
	lines := t.lines()
	for len(r.objects) < len(lines) {
		r.objects = append(r.objects, new(canvas.Text))
	}
	r.objects, r.width = r.objects[:len(lines)], t.Size().Width
	for i, text := range lines {
		line := r.objects[i].(*canvas.Text)
		line.Text, line.Color, line.TextStyle, line.TextSize = text, colourOf(cmp.Or(t.colour, Ink)), t.style, theme.TextSize()+t.larger
		line.Alignment = t.align
	}
	r.Layout(t.Size())
	canvas.Refresh(t)
}
