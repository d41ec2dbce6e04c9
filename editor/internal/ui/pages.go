package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Pages shows one of several panels, under a row of their titles.
type Pages struct {
	Object *fyne.Container

	changed       func()
	titles, slots *fyne.Container
	all           []*Page
	current       *Page
	picked        bool // Some page has been asked for.
}

// Page is the place of one panel.
type Page struct {
	pages  *Pages
	button *Button
	slot   *fyne.Container
	hidden bool
	usual  bool
}

// NewPages returns pages that call changed when the user clicks a title.
func NewPages(changed func()) *Pages {
	p := &Pages{changed: changed, titles: Row(0), slots: container.NewStack()}
	p.Object = Ends(Column(0, Pad(6, 5, p.titles), Divider()), p.slots, nil)
	return p
}

// Add adds an empty page. The first one is the current one.
func (p *Pages) Add(title string) *Page {
	page := &Page{pages: p, slot: container.NewStack()}
	page.button = NewButton(ButtonProps{Label: title}, func() {
		page.Show()
		p.changed()
	})
	page.slot.Hide()
	p.titles.Add(page.button)
	p.slots.Add(page.slot)
	p.all = append(p.all, page)
	p.current = p.all[0]
	return page
}

// Render shows the current page.
func (p *Pages) Render() {
	for _, page := range p.all {
		SetVisible(page.button, !page.hidden)
	}
	if p.current.slot.Visible() {
		return
	}
	for _, page := range p.all {
		page.button.SetSelected(page.Shown())
		SetVisible(page.slot, page.Shown())
	}
	p.slots.Refresh()
}

// ShowUsual forgets which page has been asked for.
func (p *Pages) ShowUsual() { p.picked = false }

// SetContent puts the panel on the page.
func (p *Page) SetContent(panel fyne.CanvasObject) { p.slot.Add(panel) }

// SetTitle changes the page's title.
func (p *Page) SetTitle(title string) { p.button.SetLabel(title) }

// Show makes the page the current one, unless it is put away.
func (p *Page) Show() {
	if !p.hidden {
		p.pages.current, p.pages.picked = p, true
	}
}

// SetUsual says whether this page or the next one shows as long as none has been asked for.
// A page that stops being usual gives up its place, even if it was asked for.
func (p *Page) SetUsual(usual bool) {
	if p.usual && !usual && p.Shown() {
		p.pages.picked = false
	}
	p.usual = usual
	switch {
	case p.pages.picked:
	case usual && !p.hidden:
		p.pages.current = p
	default:
		p.pages.current = p.next()
	}
}

func (p *Page) next() *Page {
	all := p.pages.all
	return all[(slices.Index(all, p)+1)%len(all)]
}

// SetHidden puts the page away, or brings it back. If it was the current one, the next page takes its place.
func (p *Page) SetHidden(hidden bool) {
	p.hidden = hidden
	if hidden && p.Shown() {
		p.pages.current = p.next()
	}
}

// Shown reports whether it is the current one.
func (p *Page) Shown() bool { return p.pages.current == p }
