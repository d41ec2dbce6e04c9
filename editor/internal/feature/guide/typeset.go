package guide

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/manual"
	"cubber/editor/internal/ui"
)

const (
	bodySize   = 14
	lineHeight = 1.55 // of the text's size
)

// piece is the words of one span that stand on one line.
type piece struct {
	manual.Span
	at    fyne.Position
	width float32
}

func styleOf(span manual.Span) fyne.TextStyle {
	if span.Code {
		return fyne.TextStyle{Monospace: true}
	}
	return fyne.TextStyle{Bold: span.Bold, Italic: span.Italic}
}

// sizeOf makes code a little smaller, since its letters are wider.
func sizeOf(span manual.Span, size float32) float32 {
	if span.Code {
		return size - 1
	}
	return size
}

func widthOf(words string, span manual.Span, size float32) float32 {
	return fyne.MeasureText(words, sizeOf(span, size), styleOf(span)).Width
}

// breakLines sets a text in a width, and returns its height. Fyne's RichText cannot tell that before it is on screen.
func breakLines(text manual.Text, size, width float32) (pieces []piece, height float32) {
	var at fyne.Position
	mayBreak := false // A line ends only after a space, so a comma stays with the link before it.
	for _, span := range text {
		current := piece{Span: span, at: at}
		current.Words = ""
		for word := range strings.SplitAfterSeq(span.Words, " ") {
			for word != "" {
				room := width - at.X
				if mayBreak && at.X > 0 && widthOf(strings.TrimRight(word, " "), span, size) > room {
					pieces, at = append(pieces, current), fyne.NewPos(0, at.Y+size*lineHeight)
					current.Words, current.at, current.width, room = "", at, 0, width
				}
				part := word
				if at.X == 0 {
					part = startThatFits(word, span, size, room)
				}
				current.Words += part
				current.width += widthOf(part, span, size)
				at.X = current.at.X + current.width
				word = word[len(part):]
				mayBreak = word != "" || strings.HasSuffix(part, " ")
			}
		}
		pieces = append(pieces, current)
	}
	return pieces, at.Y + size*lineHeight
}

// startThatFits cuts a word that is wider than a whole line, and keeps at least one character.
func startThatFits(word string, span manual.Span, size, width float32) string {
	letters := []rune(word)
	for len(letters) > 1 && widthOf(strings.TrimRight(string(letters), " "), span, size) > width {
		letters = letters[:len(letters)-1]
	}
	return string(letters)
}

// draw returns a piece's words, in the middle of its line.
func (p piece) draw(corner fyne.Position, size float32) *canvas.Text {
	colour := ui.Ink
	if p.Link != (manual.Place{}) {
		colour = ui.Accent
	}
	words := &canvas.Text{Text: p.Words, Color: theme.Color(colour), TextSize: sizeOf(p.Span, size), TextStyle: styleOf(p.Span)}
	words.Move(corner.Add(p.at))
	words.Resize(fyne.NewSize(p.width, size*lineHeight))
	return words
}
