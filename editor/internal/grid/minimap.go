package grid

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/frames"
	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/preview"
)

// Minimap shows the whole level with the part that a grid has in sight. A click or a drag goes there.
type Minimap struct {
	widget.BaseWidget
	grid    *Widget
	top     preview.TopView
	painter painter
}

// NewMinimap returns the minimap of a grid. Refresh it when the grid changes.
func NewMinimap(grid *Widget) *Minimap {
	m := &Minimap{grid: grid}
	m.ExtendBaseWidget(m)
	return m
}

// CreateRenderer implements fyne.Widget.
func (m *Minimap) CreateRenderer() fyne.WidgetRenderer {
	surface := frames.NewSurface(m.draw)
	surface.SetMinSize(fyne.NewSize(100, 110))
	return widget.NewSimpleRenderer(surface)
}

func (m *Minimap) draw(dst *image.RGBA) {
	content, level := m.grid.content, m.grid.level()
	p := painter{dst, preview.Fit(level, dst.Rect.Size()), scaleOf(m.grid)}
	m.painter = p
	m.top.Draw(dst, preview.Top{Level: level, Art: content.Art, Viewport: p.viewport, Backdrop: ui.RGBA(ui.Backdrop)})
	for _, problem := range m.grid.Marks.Problems {
		if len(problem.Cells) > 0 && problem.Severity() == model.Error {
			p.fill(p.mark(problem.Cells[0]), bad, 1)
		}
	}
	visible := p.box(m.grid.view().visibleCells().Intersect(extent(level)))
	p.frame(visible.Inset(-p.width(1)).Intersect(dst.Rect), p.width(1.5), accent)
}

func (m *Minimap) goTo(at fyne.Position) {
	if v := m.painter.viewport; v.Cell > 0 {
		x, y := pixelsIn(m.grid, at)
		m.grid.CentreOn((x-v.X)/v.Cell, (y-v.Y)/v.Cell)
	}
}

// Tapped implements fyne.Tappable.
func (m *Minimap) Tapped(event *fyne.PointEvent) { m.goTo(event.Position) }

// Dragged implements fyne.Draggable.
func (m *Minimap) Dragged(event *fyne.DragEvent) { m.goTo(event.Position) }

// DragEnd implements fyne.Draggable.
func (m *Minimap) DragEnd() {}
