package rehearse

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"

	"cubber/internal/border"
	"cubber/internal/load"
	"cubber/internal/rehearse/check"
	"cubber/model"
	"cubber/preview"
)

// MapView shows a case's map with its fault. It is zero for a case with no map.
type MapView struct {
	Picture *image.RGBA // nil if the file has no rows
	Line    string      // the line at fault with its number, if no cell is
}

var (
	backdrop   = color.RGBA{0x16, 0x18, 0x22, 0xFF}
	markColour = color.RGBA{0xFF, 0x30, 0x40, 0xFF}
)

// Show draws a case's map, at most as large as size. It reads the disk.
func (r Report) Show(cache *load.Cache, c check.Case, size image.Point) (view MapView) {
	if c.File == "" {
		return view
	}
	game := r.Project
	game.Root = cmp.Or(c.StandIn, game.Root)
	m, err := cache.Map(load.Request{Path: c.File, Project: &game, Part: game.Part()})
	if err != nil {
		return view // Some cases are files that cannot be read.
	}
	marks := c.Marks
	for _, p := range m.Verdict.Problems {
		switch {
		case p.Severity() != model.Error:
		case p.Cells != nil:
			marks = slices.Concat(marks, p.Cells)
		case view.Line == "" && p.Line > 0:
			view.Line = lineOf(m.Level, p.Line)
		}
	}
	if m.Level.Height() > 0 && m.Level.Width > 0 {
		view.Picture = drawMap(m, marks, size)
	}
	return view
}

func lineOf(level *model.Level, number int) string {
	const longest = 100
	for line := range level.FileLines() {
		if line.Number == number {
			text := []rune(strings.ToValidUTF8(string(line.AppendText(nil)), "\uFFFD"))
			return fmt.Sprintf("Line %d: %q", number, string(text[:min(len(text), longest)]))
		}
	}
	return ""
}

func drawMap(m load.Map, marks []model.Cell, most image.Point) *image.RGBA {
	const margin, largestCell = 3, 32 // The margin has room for the marks of the border.
	level := m.Level
	cell := min(preview.Fit(level, most.Sub(image.Pt(2*margin, 2*margin))).Cell, largestCell)
	viewport := preview.Viewport{X: margin, Y: margin, Cell: cell}
	picture := image.NewRGBA(image.Rect(0, 0, int(cell*float64(level.Width))+2*margin, int(cell*float64(level.Height()))+2*margin))
	new(preview.TopView).Draw(picture, preview.Top{Level: level, Art: m.Art.Preview(), Viewport: viewport, Backdrop: backdrop})
	for _, mark := range marks {
		for _, strip := range border.Of(viewport.Bounds(mark).Inset(-margin+1), margin) {
			draw.Draw(picture, strip, image.NewUniform(markColour), image.Point{}, draw.Src)
		}
	}
	return picture
}
