package tabs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/text/unicode/norm"

	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
)

// strip is a row of titles, each with a button that closes its tab.
type strip struct {
	object fyne.CanvasObject

	host   *feature.Host
	scroll *container.Scroll
	row    *fyne.Container
	titles []*ui.Button
	active int
	all    func() []tab
}

func newStrip(host *feature.Host, all func() []tab) *strip {
	s := &strip{host: host, row: ui.Row(6), all: all}
	s.scroll = container.NewHScroll(ui.Pad(6, 4, s.row))
	s.object = container.New(keepsActiveInSight{s}, s.scroll)
	return s
}

func (s *strip) render() {
	all := s.all()
	active, countChanged := indexInFront(all), len(all) != len(s.titles)
	for len(s.titles) < len(all) {
		s.addTab(len(s.titles))
	}
	s.titles, s.row.Objects = s.titles[:len(all)], s.row.Objects[:len(all)]
	for i, t := range all {
		s.titles[i].Change(func(p *ui.ButtonProps) { p.Label, p.Hint, p.Selected = shortened(t.title), t.hint, t.inFront })
	}
	if countChanged || active != s.active {
		s.active = active
		s.scrollToActive()
	}
}

func (s *strip) addTab(i int) {
	onTab := func(action func(tab)) func() {
		return func() {
			if all := s.all(); i < len(all) { // The keyboard may still be on a tab that has closed.
				action(all[i])
			}
			s.host.Changed() // A view can take the keyboard only once it shows.
			s.host.FocusLevel()
		}
	}
	title := s.host.Hints.Button(ui.ButtonProps{}, onTab(func(t tab) { t.show() }))
	closer := s.host.Hints.Button(ui.ButtonProps{Icon: theme.CancelIcon(), IconColour: ui.Muted, Side: 12, Hint: "Close this tab"}, onTab(func(t tab) { t.close() }))
	s.titles, s.row.Objects = append(s.titles, title), append(s.row.Objects, ui.Row(0, title, container.NewCenter(closer)))
}

func (s *strip) scrollToActive() {
	width := s.scroll.Size().Width
	if width <= 0 || s.active >= len(s.row.Objects) {
		return
	}
	s.scroll.Content.Resize(s.scroll.Content.MinSize().Max(s.scroll.Size()))
	s.scroll.Refresh()
	tab := s.row.Objects[s.active]
	s.scroll.ScrollToOffset(fyne.NewPos(max(min(s.scroll.Offset.X, tab.Position().X), tab.Position().X+tab.Size().Width+12-width), 0))
}

// keepsActiveInSight is the strip's layout. It scrolls whenever the strip gets another width.
type keepsActiveInSight struct{ *strip }

func (l keepsActiveInSight) MinSize([]fyne.CanvasObject) fyne.Size { return l.scroll.MinSize() }

func (l keepsActiveInSight) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size != l.scroll.Size() {
		l.scroll.Resize(size)
		l.scrollToActive()
	}
}

// shortened cuts the middle from a long name, and keeps the extension.
func shortened(title string) string {
	title = norm.NFC.String(title) // macOS saves a name's letters in parts, which the cut must not separate.
	if runes := []rune(title); len(runes) > 32 {
		return string(runes[:18]) + "…" + string(runes[len(runes)-12:])
	}
	return title
}
