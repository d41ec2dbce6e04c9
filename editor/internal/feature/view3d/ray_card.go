package view3d

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/ui"
	"cubber/internal/rayinfo"
)

// rayCard lies over the top of the grid, and has the numbers of the ray that is pointed at.
type rayCard struct {
	layer *fyne.Container

	column, start, direction, cell                   *ui.Text
	side, perpendicular, straightLine, textureColumn *ui.Text
}

func newRayCard() *rayCard {
	type row struct {
		label string
		value **ui.Text
	}
	// The values have room of a fixed width, so that the card stands still while they change.
	table := func(valueWidth float32, rows ...row) fyne.CanvasObject {
		labels, values := ui.Column(0), ui.Column(0)
		for _, r := range rows {
			*r.value = ui.NewText("").Larger(-1)
			labels.Add(ui.NewText(r.label).In(ui.Muted).Larger(-1))
			values.Add(*r.value)
		}
		return ui.Row(8, labels, ui.AtLeast(valueWidth, 0, values))
	}
	c := new(rayCard)
	c.layer = &fyne.Container{Hidden: true, Layout: rayCardLayout{}, Objects: []fyne.CanvasObject{
		ui.NewCard(theme.ColorNameOverlayBackground, ui.Rule),
		table(185, row{"Screen column", &c.column}, row{"Ray starts at", &c.start}, row{"Ray direction", &c.direction}, row{"Cell hit", &c.cell}),
		table(235, row{"Side", &c.side}, row{"Perpendicular distance", &c.perpendicular},
			row{"Straight-line distance", &c.straightLine}, row{"Texture column", &c.textureColumn}),
	}}
	return c
}

func (c *rayCard) set(facts rayinfo.Facts) {
	c.column.Set(facts.Column)
	c.start.Set(facts.Start)
	c.direction.Set(facts.Direction)
	c.cell.Set(facts.Cell)
	c.side.Set(facts.Side)
	c.perpendicular.Set(facts.Perpendicular)
	c.straightLine.Set(facts.StraightLine)
	c.textureColumn.Set(facts.TextureColumn)
}

// rayCardLayout puts two tables on a card: side by side, or one below the other where the grid is narrow.
type rayCardLayout struct{}

// MinSize is zero, because a card that comes and goes must not move the rest of the window.
func (rayCardLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (rayCardLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const margin, padding = 6, 8
	card, first, second := objects[0], objects[1], objects[2]
	first.Resize(first.MinSize())
	second.Resize(second.MinSize())
	offset := fyne.NewPos(first.Size().Width+padding, 0)
	if offset.X+second.Size().Width+2*(margin+padding) > size.Width {
		offset = fyne.NewPos(0, first.Size().Height)
	}
	card.Resize(first.Size().Max(second.Size().Add(offset)).AddWidthHeight(2*padding, 2*padding))
	card.Move(fyne.NewPos(size.Width-card.Size().Width-margin, margin))
	first.Move(card.Position().AddXY(padding, padding))
	second.Move(first.Position().Add(offset))
}

// showRay runs for every move of the pointer over the 3D view, and nothing but the grid and the card depends on it.
func (f *Feature) showRay(ray *rayinfo.Ray) {
	f.grid.SetRay(ray)
	if ray != nil {
		f.rayCard.set(ray.Facts(f.host.Doc().Level(), f.host.Doc().Game().Skin()))
	}
	ui.SetVisible(f.rayCard.layer, ray != nil)
}
