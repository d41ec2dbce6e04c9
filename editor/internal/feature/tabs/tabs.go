// Package tabs is the strip of open levels, and the commands that go from one to another.
package tabs

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
)

// Feature is the tabs.
type Feature struct {
	feature.Base
	Strip fyne.CanvasObject

	host   *feature.Host
	scroll *container.Scroll
	row    *fyne.Container
	titles []*ui.Button
	active int
}

// New returns the strip, and adds its commands.
func New(host *feature.Host) *Feature {
	f := &Feature{host: host, row: ui.Row(6)}
	f.scroll = container.NewHScroll(ui.Pad(6, 4, f.row))
	f.Strip = container.New(keepsActiveInSight{f}, f.scroll)
	w := host.Workspace
	host.Commands.Add(command.ViewTabs,
		&command.Command{ID: "tab.next", Label: "Next tab", Keys: command.Ctrl(fyne.KeyTab, fyne.KeyPageDown), Run: func() { f.cycle(1) }},
		&command.Command{ID: "tab.previous", Label: "Previous tab", Keys: append(command.CtrlShift(fyne.KeyTab), command.Ctrl(fyne.KeyPageUp)...),
			Run: func() { f.cycle(-1) }},
		&command.Command{Label: "Go to a tab", Items: func() (items []*command.Command) {
			for i, doc := range w.Documents() {
				items = append(items, &command.Command{ID: command.ID(fmt.Sprint("tab.", i+1)), Label: fmt.Sprintf("Tab %d: %s", i+1, doc.Name),
					Hint: doc.Path, Run: func() { w.Activate(doc) }})
			}
			return items
		}})
	return f
}

func (f *Feature) cycle(by int) {
	docs := f.host.Workspace.Documents()
	f.host.Workspace.Activate(docs[(slices.Index(docs, f.host.Doc())+by+len(docs))%len(docs)])
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	docs := f.host.Workspace.Documents()
	active, countChanged := slices.Index(docs, f.host.Doc()), len(docs) != len(f.titles)
	for len(f.titles) < len(docs) {
		f.addTab(len(f.titles))
	}
	f.titles, f.row.Objects = f.titles[:len(docs)], f.row.Objects[:len(docs)]
	for i, doc := range docs {
		f.titles[i].Change(func(p *ui.ButtonProps) {
			p.Label, p.Hint, p.Selected = shortened(doc.Title()), cmp.Or(doc.Path, "This level is not saved yet."), i == active
		})
	}
	if countChanged || active != f.active {
		f.active = active
		f.scrollToActive()
	}
}

func (f *Feature) addTab(i int) {
	w := f.host.Workspace
	onTab := func(action func(*document.Document)) func() {
		return func() {
			if i < len(w.Documents()) { // The keyboard may still be on a tab that has closed.
				action(w.Documents()[i])
			}
			f.host.FocusLevel()
			f.host.Changed()
		}
	}
	title := f.host.Hints.Button(ui.ButtonProps{}, onTab(w.Activate))
	closer := f.host.Hints.Button(ui.ButtonProps{Icon: theme.CancelIcon(), IconColour: ui.Muted, Side: 12, Hint: "Close this level"}, onTab(w.Close))
	f.titles, f.row.Objects = append(f.titles, title), append(f.row.Objects, ui.Row(0, title, container.NewCenter(closer)))
}

func (f *Feature) scrollToActive() {
	width := f.scroll.Size().Width
	if width <= 0 || f.active >= len(f.row.Objects) {
		return
	}
	f.scroll.Content.Resize(f.scroll.Content.MinSize().Max(f.scroll.Size()))
	f.scroll.Refresh()
	tab := f.row.Objects[f.active]
	f.scroll.ScrollToOffset(fyne.NewPos(max(min(f.scroll.Offset.X, tab.Position().X), tab.Position().X+tab.Size().Width+12-width), 0))
}

// keepsActiveInSight is the strip's layout. It scrolls whenever the strip gets another width.
type keepsActiveInSight struct{ *Feature }

func (l keepsActiveInSight) MinSize([]fyne.CanvasObject) fyne.Size { return l.scroll.MinSize() }

func (l keepsActiveInSight) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size != l.scroll.Size() {
		l.scroll.Resize(size)
		l.scrollToActive()
	}
}

// shortened cuts the middle from a long name, and keeps the extension.
func shortened(title string) string {
	if runes := []rune(title); len(runes) > 32 {
		return string(runes[:18]) + "…" + string(runes[len(runes)-12:])
	}
	return title
}
