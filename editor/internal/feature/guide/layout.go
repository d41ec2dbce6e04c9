package guide

import (
	"bytes"
	"image/png"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"cubber/docs"
	"cubber/editor/internal/manual"
	"cubber/editor/internal/ui"
)

const (
	blockGap = 10
	indent   = 26
	padding  = 8 // inside a table's cell, and around code
)

// pageLayout is a page's objects, placed for one width.
type pageLayout struct {
	objects []fyne.CanvasObject
	anchors map[string]float32 // how far down each heading is
	height  float32

	goTo func(manual.Place)
	copy func(code string)
}

func (l *pageLayout) addPage(page manual.Page, left, width float32) {
	l.objects, l.anchors, l.height = nil, map[string]float32{}, 2*blockGap
	for _, b := range page.Blocks {
		x, room := left+float32(b.Depth)*indent, width-float32(b.Depth)*indent
		if b.Marker != "" {
			l.addText(manual.Text{{Words: b.Marker, Bold: true}}, bodySize, fyne.NewPos(x-indent+4, l.height), indent*2)
		}
		switch b.Kind {
		case manual.Paragraph:
			l.height += l.addText(b.Text, bodySize, fyne.NewPos(x, l.height), room)
		case manual.Heading:
			l.addHeading(b, x, room)
		case manual.Code:
			l.addCode(b.Text.String(), x, room)
		case manual.Table:
			l.addTable(b.Rows, x, room)
		case manual.Picture:
			l.addPicture(b.File, x, room)
		}
		l.height += blockGap
	}
}

func (l *pageLayout) place(object fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	object.Move(at)
	object.Resize(size)
	l.objects = append(l.objects, object)
}

func (l *pageLayout) addText(text manual.Text, size float32, corner fyne.Position, width float32) (height float32) {
	pieces, height := breakLines(text, size, width)
	for _, p := range pieces {
		words := p.draw(corner, size)
		l.objects = append(l.objects, words)
		if p.Link != (manual.Place{}) {
			l.place(ui.NewTapArea(func() { l.goTo(p.Link) }), words.Position(), words.Size())
		}
	}
	return height
}

func (l *pageLayout) addHeading(b manual.Block, x, width float32) {
	sizes := [...]float32{26, 19, 15}
	if b.Level > 1 {
		l.height += blockGap
	}
	l.anchors[b.Anchor] = l.height
	l.height += l.addText(b.Text, sizes[min(b.Level, len(sizes))-1], fyne.NewPos(x, l.height), width) - blockGap/2
}

// addCode gives the code a button, since drawn text cannot be selected.
func (l *pageLayout) addCode(code string, x, width float32) {
	frame, top := ui.NewCard(ui.Well, ui.Rule), l.height
	button := ui.NewButton(ui.ButtonProps{Icon: theme.ContentCopyIcon(), Side: 16, IconColour: ui.Muted}, func() { l.copy(code) })
	l.objects = append(l.objects, frame)
	l.height += padding
	for line := range strings.SplitSeq(code, "\n") {
		text := manual.Text{{Words: strings.ReplaceAll(line, "\t", "    "), Code: true}}
		l.height += l.addText(text, bodySize, fyne.NewPos(x+padding, l.height), width-2*padding-button.MinSize().Width)
	}
	l.height += padding
	frame.Move(fyne.NewPos(x, top))
	frame.Resize(fyne.NewSize(width, l.height-top))
	l.place(button, fyne.NewPos(x+width-button.MinSize().Width-4, top+4), button.MinSize())
}

func (l *pageLayout) addTable(rows [][]manual.Text, x, width float32) {
	widths := columnWidths(rows, width)
	for _, row := range rows {
		var tallest float32
		at := fyne.NewPos(x, l.height+padding/2)
		for i, cell := range row {
			tallest = max(tallest, l.addText(cell, bodySize, at, widths[i]-2*padding))
			at.X += widths[i]
		}
		l.height += tallest + padding
		l.place(ui.NewFill(ui.Rule), fyne.NewPos(x, l.height), fyne.NewSize(width, 1))
	}
}

// columnWidths gives narrow columns all that they need, and shares the rest equally among the wide ones.
func columnWidths(rows [][]manual.Text, room float32) []float32 {
	widths := make([]float32, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			needs := float32(2*padding + 1)
			for _, span := range cell {
				for word := range strings.SplitAfterSeq(span.Words, " ") {
					needs += widthOf(word, span, bodySize)
				}
			}
			widths[i] = max(widths[i], needs)
		}
	}
	share := room
	for i, needs := range slices.Sorted(slices.Values(widths)) {
		share = room / float32(len(widths)-i)
		if needs > share {
			break
		}
		room -= needs
	}
	for i := range widths {
		widths[i] = min(widths[i], share)
	}
	return widths
}

// addPicture leaves out a picture that cannot be read. The tests of the manual find those.
func (l *pageLayout) addPicture(file string, x, width float32) {
	data, _ := docs.Guide.ReadFile(file)
	whole, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return
	}
	width = min(width, float32(whole.Width))
	size := fyne.NewSize(width, width*float32(whole.Height)/float32(whole.Width))
	picture := canvas.NewImageFromResource(fyne.NewStaticResource(file, data))
	picture.ScaleMode = canvas.ImageScaleFastest // OpenGL shrinks it, so a change of width costs nothing.
	l.place(ui.NewFill(ui.Rule), fyne.NewPos(x, l.height), size.AddWidthHeight(2, 2))
	l.place(picture, fyne.NewPos(x+1, l.height+1), size)
	l.height += size.Height + 2
}
