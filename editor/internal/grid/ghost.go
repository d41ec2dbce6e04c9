package grid

import (
	"image"
	"image/color"

	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/edit"
	"cubber/preview"
)

const (
	ghostOpacity = 0.6
	// A ghost that spans more cells than this, each smaller than smallestOutlined pixels, gets one frame and no outlines.
	mostOutlined, smallestOutlined = 128 * 128, 5
)

// ghost returns what a click would leave. Where there is nothing to show, that is the level as it is shown.
func (w *Widget) ghost(p painter, shown *model.Level) (*model.Level, *edit.Selection) {
	doc := w.content.Doc
	if w.Marks.Proposal != nil {
		return w.Marks.Proposal, doc.Selection()
	}
	cell, live := w.Target()
	if doc.Dragging() || !doc.Pasting() && (!live || w.spaceHeld || w.drag != noDrag || w.justErased) {
		return shown, doc.Selection()
	}
	return doc.GhostWithin(p.neededCells(), w.pen(), cell, modifiers(ui.HeldModifiers()))
}

// drawGhost shows through the level what it would become.
func (w *Widget) drawGhost(p painter, top preview.Top, ghost *model.Level, edge color.RGBA) {
	level := top.Level
	if ghost == level {
		return
	}
	rowChanged := func(y int) bool {
		return y >= min(level.Height(), ghost.Height()) || ghost.Width != level.Width || !edit.SameTiles(level.Rows[y], ghost.Rows[y])
	}
	changed := func(c model.Cell) bool { return ghost.At(c) != level.At(c) }
	bounds, spanned := changesIn(extent(level).Union(extent(ghost)).Intersect(p.visibleCells()), rowChanged, changed)
	if bounds.Empty() {
		return
	}
	if w.scratch == nil || w.scratch.Rect != p.dst.Rect {
		w.scratch = image.NewRGBA(p.dst.Rect)
	}
	top.Level = ghost
	w.ghostTop.Draw(w.scratch, top)
	width := p.width(1)
	if spanned > mostOutlined && p.viewport.Cell < smallestOutlined {
		p.overlay(w.scratch, p.box(bounds), ghostOpacity)
		if !w.content.Doc.Pasting() { // A paste has the frame of its selection.
			p.frame(p.box(bounds), width, edge)
		}
		return
	}
	for cell, box := range p.visible(bounds, rowChanged) {
		if changed(cell) {
			p.overlay(w.scratch, box, ghostOpacity)
			p.outline(cell, box, changed, width, edge)
		}
	}
}

// changesIn returns the bounds of a window's changed cells, and how many cells lie from the first to the last of each row.
func changesIn(window image.Rectangle, rowChanged func(y int) bool, changed func(model.Cell) bool) (bounds image.Rectangle, spanned int) {
	for y := window.Min.Y; y < window.Max.Y; y++ {
		if !rowChanged(y) {
			continue
		}
		from, to := window.Min.X, window.Max.X
		for from < to && !changed(model.Cell{X: from, Y: y}) {
			from++
		}
		for from < to && !changed(model.Cell{X: to - 1, Y: y}) {
			to--
		}
		bounds, spanned = bounds.Union(image.Rect(from, y, to, y+1)), spanned+to-from
	}
	return bounds, spanned
}
