package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ui"
)

// Pages shows one of several panels, under a row of their names.
type Pages struct {
	Object   *fyne.Container
	OnSwitch func()

	names, pages *fyne.Container
}

// NewPages returns pages to be added to.
func NewPages() *Pages {
	p := &Pages{names: ui.Row(0), pages: container.NewStack()}
	p.Object = ui.Ends(ui.Column(0, ui.Pad(6, 5, p.names), ui.Divider()), p.pages, nil)
	return p
}

// Add adds a page, and returns the button that shows it. The first one shows.
func (p *Pages) Add(name string, page fyne.CanvasObject) *ui.Button {
	first := len(p.pages.Objects) == 0
	button := ui.NewButton(ui.ButtonProps{Label: name, Selected: first}, func() { p.Switch(page) })
	ui.SetVisible(page, first)
	p.names.Add(button)
	p.pages.Add(page)
	return button
}

// Switch shows a page.
func (p *Pages) Switch(to fyne.CanvasObject) {
	for i, page := range p.pages.Objects {
		p.names.Objects[i].(*ui.Button).SetSelected(page == to)
		ui.SetVisible(page, page == to)
	}
	p.pages.Refresh()
	p.OnSwitch()
}
