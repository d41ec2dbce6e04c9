// Package guide is the tab that shows the user's guide.
package guide

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"cubber/docs"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/manual"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
)

// Open is the command that shows the guide.
const Open command.ID = "help.guide"

const listWidth = 260

// Guide is the guide. It reads its pages when it is first opened.
type Guide struct {
	host      *feature.Host
	clipboard fyne.Clipboard
	manual    manual.Manual
	visited   []manual.Place // The last one is on show.

	tab     *feature.Tab // It is nil while the guide is closed.
	search  *ui.Entry
	back    *ui.Button
	list    *fyne.Container
	nothing *ui.Text
	view    *pageView
}

// New adds the command.
func New(host *feature.Host, clipboard fyne.Clipboard) *Guide {
	g := &Guide{host: host, clipboard: clipboard}
	host.Commands.Add(command.HelpSearch, &command.Command{ID: Open, Label: "Guide", Hint: "Shows how to use Cubber, one task at a time.",
		Keys: command.Shift(fyne.KeyF1), AnyTab: true, Run: g.Show})
	return g
}

// Explain shows the entry of a problem.
func (g *Guide) Explain(code model.Code) { g.open(manual.EntryOf(code)) }

// Show brings up the guide. One that is open already stays where the user was reading.
func (g *Guide) Show() {
	if g.tab == nil {
		g.open(manual.Start)
	} else {
		g.host.Tabs.Show(g.tab)
	}
}

func (g *Guide) open(place manual.Place) {
	if g.tab == nil {
		pages, err := manual.Read(docs.Guide)
		if err != nil {
			g.host.Say(words.Sentence(err.Error()))
			return
		}
		g.manual = pages
		g.makeTab()
	}
	g.host.Tabs.Show(g.tab)
	g.goTo(place)
}

func (g *Guide) makeTab() {
	g.search, g.list, g.view = ui.NewEntry(""), ui.Column(0), newPageView(g.goTo, g.copy)
	g.search.PlaceHolder = "Search the guide"
	g.search.OnTyped = func(string) { g.showList() }
	g.search.OnKey = g.searchKey
	g.back = g.host.Hints.Button(ui.ButtonProps{Icon: theme.NavigateBackIcon(), Hint: "Back"}, g.goBack)
	g.nothing = ui.NewNote("No part of the guide has these words.", listWidth)
	side := ui.Ends(ui.Pad(8, 8, ui.Sides(g.back, g.search, nil)), ui.NewVScroll(ui.Pad(8, 0, ui.Column(0, g.nothing, g.list))), nil)
	content := ui.Flush(ui.Row(0, ui.AtLeast(listWidth, 0, side), ui.Divider()), g.view, nil)
	g.tab = &feature.Tab{Title: "Guide", Content: content, Focus: g.view, OnClose: func() { *g = Guide{host: g.host, clipboard: g.clipboard} }}
}

func (g *Guide) goTo(place manual.Place) {
	if len(g.visited) == 0 || g.current() != place {
		g.visited = append(g.visited, place)
	}
	g.show()
}

func (g *Guide) goBack() {
	g.visited = g.visited[:max(1, len(g.visited)-1)]
	g.show()
}

func (g *Guide) current() manual.Place { return g.visited[len(g.visited)-1] }

func (g *Guide) show() {
	g.view.show(g.manual.Page(g.current().File), g.current().Anchor)
	g.back.SetEnabled(len(g.visited) > 1)
	g.showList()
	g.host.FocusLevel()
}

// showList lists what the search has found, or else the pages.
func (g *Guide) showList() {
	g.list.Objects = nil
	add := func(label, hint string, place manual.Place, isShown bool) {
		g.list.Objects = append(g.list.Objects, g.host.Hints.Button(ui.ButtonProps{Label: label, Hint: hint, Detail: " ", Selected: isShown}, func() { g.goTo(place) }))
	}
	if g.search.Text == "" {
		for _, page := range g.manual {
			add(page.Title(), "", manual.Place{File: page.File}, page.File == g.current().File)
		}
	} else {
		const mostFound = 40
		found := g.manual.Search(g.search.Text)
		for _, section := range found[:min(len(found), mostFound)] {
			add(section.Title, section.PageTitle, section.Place, section.Place == g.current())
		}
	}
	ui.SetVisible(g.nothing, len(g.list.Objects) == 0)
	g.list.Refresh()
}

// searchKey lets Enter go to the first thing that was found.
func (g *Guide) searchKey(event *fyne.KeyEvent) bool {
	if !ui.IsEnter(event) {
		return false
	}
	if found := g.manual.Search(g.search.Text); len(found) > 0 {
		g.goTo(found[0].Place)
	}
	return true
}

func (g *Guide) copy(code string) {
	g.clipboard.SetContent(code)
	g.host.Say("The text is copied.")
	g.host.FocusLevel()
}
