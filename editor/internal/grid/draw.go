package grid

import (
	"image"

	"cubber/editor/internal/ui"
	"cubber/preview"
)

// Draw paints the level and all that lies over it.
func (w *Widget) Draw(dst *image.RGBA) {
	w.place()
	c := w.content
	p := painter{dst, w.view().viewport, scaleOf(w)}
	top := preview.Top{Level: c.Doc.LevelWithin(p.neededCells()), Art: c.Art, Viewport: p.viewport, Backdrop: ui.RGBA(ui.Backdrop), GridLines: w.GridLines, Reveal: true}
	w.top.Draw(dst, top)

	p.drawOverlays(w.level(), w.Marks, w.pen())
	p.drawTracks(w.level(), w.Tracks, w.Walked)
	if w.Marks.Proposal == nil { // The marks of a problem must not hide the ghost of its fix.
		p.drawProblems(w.Marks.Problems)
	}
	ghost, selection := w.ghost(p, top.Level)
	w.drawGhost(p, top, ghost, accent)
	if selection != c.Doc.Selection() {
		p.drawSelection(selection, white, 0.1)
	}
	p.drawSelection(c.Doc.Selection(), accent, 0.22)
	if w.level().Height() > 0 && !w.HidesCamera {
		p.drawCone(w.camera, c.Art.FieldOfView(), w.movesCamera())
	}
	w.drawCursors(p)
	if w.ray != nil {
		p.drawRay(w.ray)
	}
}

func (w *Widget) drawCursors(p painter) {
	var highlight image.Rectangle
	for _, cell := range w.Marks.Highlighted {
		highlight = highlight.Union(p.mark(cell))
	}
	if !highlight.Empty() {
		p.rimmedFrame(highlight.Inset(-p.width(5)), p.width(2), white)
	}
	if w.pointed != nil {
		p.fill(p.mark(*w.pointed), accent, 0.35)
		p.frame(p.mark(*w.pointed), p.width(2), accent)
	}
	if w.caret != nil {
		p.frame(p.mark(*w.caret).Inset(-p.width(1)), p.width(4), white)
		p.frame(p.mark(*w.caret), p.width(2), accent)
	}
	if cell, live := w.Target(); live && w.level().Contains(cell) {
		width := p.width(1)
		if w.keyboard {
			width = p.width(2)
		}
		p.rimmedFrame(p.mark(cell), width, white)
	}
}
