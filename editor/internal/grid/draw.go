package grid

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/edit"
	"cubber/preview"
)

// colourSet is the same in both themes, since marks lie on the level's art.
type colourSet struct{ accent, bad, warning, good, white color.RGBA }

func markColours() colourSet {
	dark := func(name fyne.ThemeColorName) color.RGBA {
		return color.RGBAModel.Convert(ui.Theme{}.Color(name, 0)).(color.RGBA)
	}
	return colourSet{dark(ui.Accent), color.RGBA{0xFF, 0x3B, 0x4E, 0xFF}, dark(ui.Warning), dark(ui.Good), color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}}
}

// Draw paints the level and all that lies over it.
func (w *Widget) Draw(dst *image.RGBA) {
	w.place()
	c := w.content
	p, colours := painter{dst, w.view().viewport, w.scale()}, markColours()
	top := preview.Top{Level: w.level(), Art: c.Art, Viewport: p.viewport, Backdrop: ui.RGBA(ui.Backdrop), GridLines: w.GridLines, Reveal: true}
	w.top.Draw(dst, top)

	w.drawOverlays(p, colours)
	w.drawTracks(p, colours)
	if w.Marks.Proposal == nil { // a fix's ghost must not be hidden by the marks of what it fixes
		w.drawProblems(p, colours)
	}
	ghost, selection := w.ghost()
	w.drawGhost(p, top, ghost, colours.accent)
	if selection != c.Doc.Selection() {
		drawSelection(p, selection, colours.white, 0.1)
	}
	drawSelection(p, c.Doc.Selection(), colours.accent, 0.22)
	if w.level().Height() > 0 {
		w.drawCone(p)
	}
	w.drawCursors(p, colours)
}

func (w *Widget) ghost() (*model.Level, *edit.Selection) {
	c := w.content
	if w.Marks.Proposal != nil {
		return w.Marks.Proposal, c.Doc.Selection()
	}
	cell, live := w.Target()
	if !c.Doc.Pasting() && (!live || w.spaceHeld || w.drag != noDrag || w.justErased) {
		return w.level(), c.Doc.Selection()
	}
	return c.Doc.Ghost(w.pen(), cell, modifiers(ui.HeldModifiers()))
}

// drawGhost shows through the level what it would become.
func (w *Widget) drawGhost(p painter, top preview.Top, ghost *model.Level, edge color.RGBA) {
	level := top.Level
	if ghost == level {
		return
	}
	changed := func(c model.Cell) bool { return ghost.At(c) != level.At(c) }
	rowChanged := func(y int) bool {
		return y >= min(level.Height(), ghost.Height()) || ghost.Width != level.Width || !edit.SameTiles(level.Rows[y], ghost.Rows[y])
	}
	drawn, width := false, p.width(1)
	for cell, box := range p.visible(extent(level).Union(extent(ghost)), rowChanged) {
		if !changed(cell) {
			continue
		}
		if !drawn {
			if w.scratch == nil || w.scratch.Rect != p.dst.Rect {
				w.scratch = image.NewRGBA(p.dst.Rect)
			}
			top.Level, drawn = ghost, true
			w.top.Draw(w.scratch, top)
		}
		p.overlay(w.scratch, box, 0.6)
		p.outline(cell, box, changed, width, edge)
	}
}

func drawSelection(p painter, selection *edit.Selection, c color.RGBA, tint float64) {
	width := p.width(2)
	for cell, box := range p.visible(selection.Bounds(), nil) {
		if selection.Contains(cell) {
			p.fill(box, c, tint)
			p.outline(cell, box, selection.Contains, width, c)
		}
	}
}

// drawProblems marks errors with a frame and warnings with a corner, so that they differ by shape too.
func (w *Widget) drawProblems(p painter, colours colourSet) {
	sight := w.view().visibleCells()
	for _, problem := range slices.Backward(w.Marks.Problems) { // errors last, on top
		for _, cell := range problem.Cells {
			if !image.Point(cell).In(sight) {
				continue
			}
			box := p.mark(cell)
			if problem.Severity() == model.Error {
				p.fill(box, colours.bad, 0.34)
				p.frame(box, min(p.width(2), 1+box.Dx()/12), colours.bad)
				continue
			}
			p.fill(box, colours.warning, 0.16)
			for row, side := 0, max(2, box.Dx()/4); row < side; row++ {
				p.fill(image.Rect(box.Min.X, box.Min.Y+row, box.Min.X+side-row, box.Min.Y+row+1), colours.warning, 0.9)
			}
		}
	}
}

func (w *Widget) drawOverlays(p painter, colours colourSet) {
	level := w.level()
	if w.Marks.Reachable != nil {
		for cell, box := range p.visible(extent(level), nil) {
			if w.Marks.Reachable(cell) {
				p.fill(box, colours.good, 0.2)
			}
		}
	}
	w.drawTrail(p, w.Marks.Leak, colours.bad)
	if w.Marks.ScreenEdge {
		columns, rows := level.Rules.Screen()
		p.frame(p.box(image.Rect(0, 0, columns, rows)).Inset(-p.width(2)), p.width(2), colours.warning)
	}
	whole := p.box(extent(level))
	middle := whole.Min.Add(whole.Size().Div(2))
	if w.pen().MirrorAcross {
		p.fill(image.Rect(middle.X, whole.Min.Y, middle.X, whole.Max.Y).Inset(-p.width(1)), colours.accent, 0.6)
	}
	if w.pen().MirrorDown {
		p.fill(image.Rect(whole.Min.X, middle.Y, whole.Max.X, middle.Y).Inset(-p.width(1)), colours.accent, 0.6)
	}
}

func (w *Widget) drawCursors(p painter, colours colourSet) {
	var spotlight image.Rectangle
	for _, cell := range w.Marks.Highlighted {
		spotlight = spotlight.Union(p.mark(cell))
	}
	if !spotlight.Empty() {
		p.frame(spotlight.Inset(-p.width(5)), p.width(2), colours.white)
	}
	if w.pointed != nil {
		p.fill(p.mark(*w.pointed), colours.accent, 0.35)
		p.frame(p.mark(*w.pointed), p.width(2), colours.accent)
	}
	if cell, live := w.Target(); live && w.level().Contains(cell) {
		width := p.width(1)
		if w.keyboard {
			width = p.width(2)
		}
		p.frame(p.mark(cell), width, colours.white)
	}
}
