package filetext

import (
	"cmp"
	"fmt"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/leveltext"
	"cubber/editor/internal/ui"
	"cubber/model"
)

const margin = 6

func measure(text string) fyne.Size {
	return fyne.MeasureText(text, theme.TextSize(), fyne.TextStyle{Monospace: true})
}

// metrics place the text in the area.
type metrics struct {
	character, line float32 // They are the width of one and the height of the other.
	digits          int     // The line numbers have this many.
	left            float32 // The text starts here.
	column, columns int     // These are the first column that shows, and how many do.
}

func (a *textArea) metrics() metrics {
	const sample = 100
	size := measure(strings.Repeat("0", sample))
	m := metrics{character: size.Width / sample, line: float32(int(size.Height) + 3), digits: max(2, len(strconv.Itoa(a.text.Lines())))}
	m.left = margin + float32(m.digits+2)*m.character
	m.column, m.columns = max(0, int((a.scroll.Offset.X-m.left)/m.character)), int(a.scroll.Size().Width/m.character)+2
	return m
}

// shown returns the part of a line that is in sight, with a sign for each character that would be invisible.
func (m metrics) shown(line []model.Tile) (runes []rune) {
	content := len(line)
	for content > 0 && (line[content-1] == ' ' || line[content-1] == '\t') {
		content--
	}
	for i := m.column; i < min(len(line), m.column+m.columns); i++ {
		r := rune(line[i])
		switch {
		case r == '\t':
			r = '»'
		case r == ' ' && i >= content:
			r = '·'
		case r != ' ' && (unicode.IsSpace(r) || !unicode.IsGraphic(r)):
			r = '¤'
		}
		runes = append(runes, r)
	}
	return runes
}

// x returns where a column starts. It measures, since a character from another font has another width.
func (m metrics) x(shown []rune, column int) float32 {
	within := max(0, min(column-m.column, len(shown)))
	return m.left + float32(column-within)*m.character + measure(string(shown[:within])).Width
}

func (m metrics) y(line int) float32 { return margin + float32(line)*m.line }

func (a *textArea) positionAt(at fyne.Position) leveltext.Position {
	m := a.metrics()
	line := max(0, min(int((at.Y-margin)/m.line), a.text.Lines()-1))
	shown := m.shown(a.text.Line(line))
	column := sort.Search(len(a.text.Line(line)), func(column int) bool { return m.x(shown, column)+m.character/2 > at.X })
	return leveltext.Position{Line: line, Column: column}
}

// areaRenderer draws only the lines and columns in sight, so a huge text costs no more than a short one.
type areaRenderer struct {
	area    *textArea
	lines   []*lineView
	caret   canvas.Rectangle
	objects []fyne.CanvasObject
}

type lineView struct {
	selection    canvas.Rectangle
	number, text canvas.Text
}

// CreateRenderer implements fyne.Widget.
func (a *textArea) CreateRenderer() fyne.WidgetRenderer {
	r := &areaRenderer{area: a}
	r.Refresh()
	return r
}

func (r *areaRenderer) Destroy()                     {}
func (r *areaRenderer) Layout(fyne.Size)             {}
func (r *areaRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *areaRenderer) MinSize() fyne.Size {
	text := r.area.text
	if text == nil {
		return fyne.Size{}
	}
	m := r.area.metrics()
	return fyne.NewSize(m.left+float32(text.Width()+3)*m.character, m.y(text.Lines())+margin)
}

func (r *areaRenderer) Refresh() {
	a := r.area
	r.objects = nil
	if a.text == nil {
		return
	}
	m := a.metrics()
	first := max(0, int((a.scroll.Offset.Y-margin)/m.line))
	for i := range min(a.text.Lines()-first, int(a.scroll.Size().Height/m.line)+2) {
		if i == len(r.lines) {
			r.lines = append(r.lines, new(lineView))
		}
		r.drawLine(r.lines[i], first+i, m)
	}
	canvas.Refresh(a)
}

func (r *areaRenderer) drawLine(view *lineView, line int, m metrics) {
	a, y := r.area, m.y(line)
	characters, caret := a.text.Line(line), a.text.Caret()
	shown := m.shown(characters)
	box := func(box *canvas.Rectangle, colour fyne.ThemeColorName, left, right float32) {
		box.FillColor = theme.Color(colour)
		box.Move(fyne.NewPos(left, y))
		box.Resize(fyne.NewSize(right-left, m.line))
		r.objects = append(r.objects, box)
	}
	write := func(text *canvas.Text, value string, colour fyne.ThemeColorName, left float32) {
		text.Text, text.Color, text.TextSize, text.TextStyle.Monospace = value, theme.Color(colour), theme.TextSize(), true
		text.Move(fyne.NewPos(left, y))
		text.Resize(fyne.NewSize(text.MinSize().Width, m.line))
		r.objects = append(r.objects, text)
	}

	if from, to := a.text.Selection(); a.focused && from != to && from.Line <= line && line <= to.Line {
		start, end := 0, len(characters)+1 // The line's end is selected too.
		if line == from.Line {
			start = from.Column
		}
		if line == to.Line {
			end = to.Column
		}
		box(&view.selection, theme.ColorNameSelection, m.x(shown, start), m.x(shown, end))
	}
	numberColour := cmp.Or(a.colours[line], ui.Muted)
	if line == caret.Line && a.focused {
		numberColour = ui.Accent
	}
	if line < a.text.Lines()-1 || len(characters) > 0 { // The place after the final newline is no line of the file.
		write(&view.number, fmt.Sprintf("%*d", m.digits, line+1), numberColour, margin)
	}
	write(&view.text, string(shown), cmp.Or(a.colours[line], ui.Ink), m.x(shown, m.column))
	if x := m.x(shown, caret.Column); line == caret.Line && a.focused {
		box(&r.caret, ui.Accent, x-1, x+1)
	}
}
