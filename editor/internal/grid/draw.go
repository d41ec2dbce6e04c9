package grid

import (
	"image"
	"image/color"

	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/edit"
	"cubber/preview"
)

// Draw paints the level and all that lies over it.
func (w *Widget) Draw(dst *image.RGBA) {
	w.place()
	c := w.content
	p := painter{dst, w.view().viewport, scaleOf(w)}
	top := preview.Top{Level: w.level(), Art: c.Art, Viewport: p.viewport, Backdrop: ui.RGBA(ui.Backdrop), GridLines: w.GridLines, Reveal: true}
	w.top.Draw(dst, top)

	p.drawOverlays(w.level(), w.Marks, w.pen())
	p.drawTracks(w.level(), w.Tracks, w.Walked)
	if w.Marks.Proposal == nil { // The marks of a problem must not hide the ghost of its fix.
		p.drawProblems(w.Marks.Problems)
	}
	ghost, selection := w.ghost()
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
