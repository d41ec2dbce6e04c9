package manual

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// pageReader turns goldmark's tree into a flat list of blocks.
type pageReader struct {
	Page
	source []byte
	marker string // It waits for the first block of a list's item.
}

func readPage(file string, source []byte) Page {
	r := pageReader{Page: Page{File: file}, source: source}
	r.readChildren(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source)), 0)
	return r.Page
}

func children(parent ast.Node) (all []ast.Node) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		all = append(all, child)
	}
	return all
}

func (r *pageReader) readChildren(parent ast.Node, depth int) {
	for _, node := range children(parent) {
		switch node := node.(type) {
		case *ast.Heading:
			title := r.textOf(node, Span{Bold: true})
			r.add(Block{Kind: Heading, Text: title, Level: node.Level, Anchor: anchorOf(title.String())}, depth)
		case *ast.Paragraph, *ast.TextBlock:
			r.readParagraph(node, depth)
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			code := strings.TrimRight(string(node.Lines().Value(r.source)), "\n")
			r.add(Block{Kind: Code, Text: Text{{Words: code, Code: true}}}, depth)
		case *tables.Table:
			r.add(Block{Kind: Table, Rows: r.rowsOf(node)}, depth)
		case *ast.List:
			r.readList(node, depth)
		case *ast.Blockquote:
			r.readChildren(node, depth+1)
		}
	}
}

func (r *pageReader) add(b Block, depth int) {
	b.Depth, b.Marker, r.marker = depth, r.marker, ""
	r.Blocks = append(r.Blocks, b)
}

// readParagraph puts a paragraph's pictures below its words.
func (r *pageReader) readParagraph(paragraph ast.Node, depth int) {
	if words := r.textOf(paragraph, Span{}); strings.TrimSpace(words.String()) != "" {
		r.add(Block{Text: words}, depth)
	}
	for _, node := range children(paragraph) {
		if picture, ok := node.(*ast.Image); ok {
			r.add(Block{Kind: Picture, Text: r.textOf(picture, Span{}), File: path.Join(folder, string(picture.Destination))}, depth)
		}
	}
}

func (r *pageReader) readList(list *ast.List, depth int) {
	for i, item := range children(list) {
		r.marker = "•"
		if list.IsOrdered() {
			r.marker = fmt.Sprintf("%d.", list.Start+i)
		}
		r.readChildren(item, depth+1)
	}
}

func (r *pageReader) rowsOf(table *tables.Table) (rows [][]Text) {
	for i, row := range children(table) {
		var cells []Text
		for _, cell := range children(row) {
			cells = append(cells, r.textOf(cell, Span{Bold: i == 0}))
		}
		rows = append(rows, cells)
	}
	return rows
}

// textOf returns the words below a node, each in the style of what encloses it.
func (r *pageReader) textOf(parent ast.Node, style Span) (all Text) {
	for _, node := range children(parent) {
		span := style
		switch node := node.(type) {
		case *ast.Image:
			continue
		case *ast.Text:
			span.Words = r.wordsOf(node)
		case *ast.AutoLink:
			span.Words = string(node.URL(r.source))
		case *ast.CodeSpan:
			span.Code = true
		case *ast.Emphasis:
			span.Bold, span.Italic = span.Bold || node.Level == 2, span.Italic || node.Level == 1
		case *ast.Link:
			span.Link = r.placeOf(string(node.Destination))
		}
		if span.Words != "" {
			all = append(all, span)
		} else {
			all = append(all, r.textOf(node, span)...)
		}
	}
	return all
}

func (r *pageReader) wordsOf(node *ast.Text) string {
	words := node.Segment.Value(r.source)
	if !node.IsRaw() {
		words = util.ResolveEntityNames(util.UnescapePunctuations(words))
	}
	if node.SoftLineBreak() || node.HardLineBreak() {
		return string(words) + " "
	}
	return strings.ReplaceAll(string(words), "\n", " ")
}

// placeOf returns the zero Place for a link that leaves the guide.
func (r *pageReader) placeOf(link string) Place {
	file, anchor, _ := strings.Cut(link, "#")
	if strings.ContainsAny(file, "/:") {
		return Place{}
	}
	return Place{cmp.Or(file, r.File), anchor}
}

var notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)

// anchorOf names a heading as GitHub does, so that the same links work there.
func anchorOf(title string) string {
	return strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title), ""), " ", "-")
}
