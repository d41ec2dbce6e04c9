package grid

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/edit"
)

// The marks have the dark theme's colours in both themes, since they lie on the level's art.
var (
	accent  = darkThemeColour(ui.Accent)
	warning = darkThemeColour(ui.Warning)
	good    = darkThemeColour(ui.Good)
	bad     = color.RGBA{0xFF, 0x3B, 0x4E, 0xFF}
	rim     = color.RGBA{0x23, 0x1A, 0x10, 0xFF} // Light marks have it, or they would fade into the light theme's empty space.
	white   = color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}
)

func darkThemeColour(name fyne.ThemeColorName) color.RGBA {
	return color.RGBAModel.Convert(ui.Theme{}.Color(name, 0)).(color.RGBA)
}

// drawProblems marks errors with a frame and warnings with a corner, so that they differ by shape too.
func (p painter) drawProblems(problems []model.Problem) {
	visible := p.visibleCells()
	for _, problem := range slices.Backward(problems) { // Errors come last, so that they lie on top.
		for _, cell := range problem.Cells {
			if !image.Point(cell).In(visible) {
				continue
			}
			box := p.mark(cell)
			if problem.Severity() == model.Error {
				p.fill(box, bad, 0.34)
				p.frame(box, min(p.width(2), 1+box.Dx()/12), bad)
				continue
			}
			p.fill(box, warning, 0.16)
			side, width := max(2, box.Dx()/3), p.width(1)
			p.triangle(box.Min.Sub(image.Pt(width, width)), side+4*width, rim)
			p.triangle(box.Min, side, warning)
		}
	}
}

// triangle has its right angle at the top left.
func (p painter) triangle(corner image.Point, side int, c color.RGBA) {
	for row := range side {
		p.fill(image.Rect(0, row, side-row, row+1).Add(corner), c, 1)
	}
}

func (p painter) rimmedFrame(box image.Rectangle, width int, c color.RGBA) {
	p.frame(box.Inset(-p.width(1)), p.width(1), rim)
	p.frame(box, width, c)
}

func (p painter) drawOverlays(level *model.Level, marks Marks, pen edit.Pen) {
	if marks.Reachable != nil {
		p.tint(level, 0.2, func(cell model.Cell) (color.RGBA, bool) { return good, marks.Reachable(cell) })
	}
	p.drawTrail(marks.Leak, bad)
	if marks.Screen != (image.Point{}) {
		p.rimmedFrame(p.box(image.Rectangle{Max: marks.Screen}).Inset(-p.width(2)), p.width(2), warning)
	}
	whole := p.box(extent(level))
	middle := whole.Min.Add(whole.Size().Div(2))
	if pen.MirrorAcross {
		p.fill(image.Rect(middle.X, whole.Min.Y, middle.X, whole.Max.Y).Inset(-p.width(1)), accent, 0.6)
	}
	if pen.MirrorDown {
		p.fill(image.Rect(whole.Min.X, middle.Y, whole.Max.X, middle.Y).Inset(-p.width(1)), accent, 0.6)
	}
}
