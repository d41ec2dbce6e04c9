// Package manual reads the guide's Markdown into blocks that a window can lay out, and searches them.
package manual

import "strings"

// Page is one file of the guide.
type Page struct {
	File   string // as in "art.md"
	Blocks []Block
}

// Title returns the page's first heading.
func (p Page) Title() string {
	for _, b := range p.Blocks {
		if b.Kind == Heading {
			return b.Text.String()
		}
	}
	return p.File
}

// Kind says how a block is drawn.
type Kind uint8

// The kinds.
const (
	Paragraph Kind = iota
	Heading
	Code
	Table
	Picture
)

// Block is a part of a page that has its whole width.
type Block struct {
	Kind   Kind
	Text   Text     // A picture's text describes it.
	Level  int      // of a heading, from 1
	Anchor string   // of a heading: what follows the # in a link to it
	Rows   [][]Text // of a table, the titles first
	File   string   // of a picture, from the top of the guide's files
	Depth  int      // how many lists or quotations it is in
	Marker string   // The first block of a list's item has its bullet or number.
}

// Text is a paragraph's words.
type Text []Span

// Span is words in one style.
type Span struct {
	Words              string
	Bold, Italic, Code bool
	Link               Place // It is the zero Place unless the words lead somewhere in the guide.
}

func (t Text) String() string {
	var all strings.Builder
	for _, span := range t {
		all.WriteString(span.Words)
	}
	return all.String()
}

// texts lists all that a block says.
func (b Block) texts() []Text {
	all := []Text{b.Text}
	for _, row := range b.Rows {
		all = append(all, row...)
	}
	return all
}

// Place is a page, or one of its headings.
type Place struct{ File, Anchor string }
