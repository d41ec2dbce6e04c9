// Package tabs is the strip of tabs, the commands that go from one to another, and the place of those that are not levels.
package tabs

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/editor/internal/workspace"
)

// Feature is the tabs.
type Feature struct {
	feature.Base
	Strip    fyne.CanvasObject // It goes above the level.
	OnResize func()            // What belongs to a level has come or gone.

	host                   *feature.Host
	levelStrip, otherStrip *strip

	levelParts []fyne.CanvasObject
	other      fyne.CanvasObject
	slot       *fyne.Container
	shown      *feature.Tab
	indent     float32
}

// tab is a level or another tab, as the strip sees it.
type tab struct {
	name, title, hint string
	inFront           bool
	show, close       func()
}

// New returns the strip, and adds its commands.
func New(host *feature.Host) *Feature {
	f := &Feature{host: host, slot: container.NewStack()}
	f.levelStrip, f.otherStrip = newStrip(host, f.all), newStrip(host, f.all)
	f.Strip = f.levelStrip.object
	host.Workspace.On(workspace.Wanted, func(*document.Document) { host.Tabs.ShowLevel() })
	host.Commands.Add(command.ViewTabs,
		&command.Command{ID: "tab.next", Label: "Next tab", Keys: command.Ctrl(fyne.KeyTab, fyne.KeyPageDown), AnyTab: true, Run: func() { f.cycle(1) }},
		&command.Command{ID: "tab.previous", Label: "Previous tab", Keys: append(command.CtrlShift(fyne.KeyTab), command.Ctrl(fyne.KeyPageUp)...),
			AnyTab: true, Run: func() { f.cycle(-1) }},
		&command.Command{Label: "Go to a tab", Slots: command.Numbered("tab", "Go to tab %d", 9, true), Items: func() (items []*command.Command) {
			for i, t := range f.all() {
				items = append(items, &command.Command{ID: command.NumberedID("tab", i), Label: fmt.Sprintf("Tab %d: %s", i+1, t.name),
					Hint: t.hint, AnyTab: true, Run: t.show})
			}
			return items
		}})
	return f
}

// all lists the levels, and then the other tabs.
func (f *Feature) all() (all []tab) {
	w, others := f.host.Workspace, f.host.Tabs
	for _, doc := range w.Documents() {
		all = append(all, tab{name: doc.Name, title: doc.Title(), hint: cmp.Or(words.Path(doc.Path), "This level is not saved yet."),
			inFront: doc == w.Active() && others.Front() == nil, show: func() { w.Activate(doc) }, close: func() { w.Close(doc) }})
	}
	for _, other := range others.All() {
		all = append(all, tab{name: other.Title, title: other.Title, hint: other.Hint,
			inFront: other == others.Front(), show: func() { others.Show(other) }, close: func() { others.Close(other) }})
	}
	return all
}

func indexInFront(all []tab) int { return slices.IndexFunc(all, func(t tab) bool { return t.inFront }) }

func (f *Feature) front() tab {
	all := f.all()
	return all[indexInFront(all)]
}

// Title returns the title of the tab in front.
func (f *Feature) Title() string { return f.front().title }

// CloseFront closes the tab in front.
func (f *Feature) CloseFront() { f.front().close() }

func (f *Feature) cycle(by int) {
	all := f.all()
	all[(indexInFront(all)+by+len(all))%len(all)].show()
}

// Over returns what shows a level or, in its place, another tab. That also hides the parts
// around the level. The strip is indented as far as the level's is, so that no tab moves.
func (f *Feature) Over(level fyne.CanvasObject, around ...fyne.CanvasObject) fyne.CanvasObject {
	f.levelParts = append(around, level)
	f.other = ui.Ends(ui.Column(0, container.New(indented{&f.indent}, f.otherStrip.object), ui.Divider()), f.slot, nil)
	f.other.Hide()
	return container.NewStack(level, f.other)
}

// Update ends what was begun in a level that is now hidden.
func (f *Feature) Update() {
	if f.host.Tabs.Front() != nil {
		f.host.Doc().Edits.Cancel()
	}
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	front := f.host.Tabs.Front()
	if front != f.shown {
		if f.shown == nil {
			f.indent = fyne.CurrentApp().Driver().AbsolutePositionForObject(f.Strip).X
		}
		f.shown, f.slot.Objects = front, nil
		if front != nil {
			f.slot.Objects = []fyne.CanvasObject{front.Content}
		}
		for _, part := range f.levelParts {
			ui.SetVisible(part, front == nil)
		}
		ui.SetVisible(f.other, front != nil)
		f.OnResize()
	}
	if front == nil {
		f.levelStrip.render()
	} else {
		f.otherStrip.render()
	}
}

// indented leaves room at the left of its object.
type indented struct{ by *float32 }

func (indented) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (l indented) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	by := min(*l.by, size.Width/2)
	objects[0].Move(fyne.NewPos(by, 0))
	objects[0].Resize(size.SubtractWidthHeight(by, 0))
}
