package editor

import (
	"cmp"
	"fmt"
	"strings"

	"cubber/editor/internal/grid"
	"cubber/editor/internal/panel"
	"cubber/editor/internal/scene"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/model/edit"
)

// edited is called after anything has changed the active document.
func (e *editor) edited() {
	if !e.tab.Doc.Pasting() {
		e.toast.Retract(pasteAdvice)
	}
	e.tab.Sync()
}

// changed is called by a sheet whenever its state is new.
func (e *editor) changed(t *tab) {
	e.keepSafe(t)
	e.watchFiles()
	t.followStart()
	e.playing.follow(t)
	e.display()
	e.askAboutConflict()
}

// display shows the editor's state. Each view redraws only what differs.
func (e *editor) display() {
	t := e.tab
	level := t.Doc.Level()
	verdict, current := t.Verdict()
	var problems []model.Problem
	if current {
		problems = verdict.Problems
	}
	e.updateGuides(problems, current)
	e.updateRoutes()

	if title := t.Title() + " — Cubber"; title != e.window.Title() {
		e.window.SetTitle(title)
	}
	e.displayTabs()
	e.displayGames()
	e.displayGrid(problems)
	e.camera.Display(level, t.Art())
	e.camera.SetPose(t.camera)
	e.palette.Display(level, t.Art(), t.tile)
	e.badges.Display(t.Badges())
	e.displayPages(verdict, current, problems)

	ui.SetVisible(e.mandatory, level.Rules.Custom != nil || e.games.mandatory)
	e.penSize.Set(fmt.Sprintf("Size %d", e.pen.Size))
	for button, c := range e.buttons {
		button.Change(func(f *ui.ButtonProps) { f.Disabled, f.Selected = !c.Available(), c.On() })
	}
	if !t.Doc.Dragging() {
		e.menus.Update()
	}
	e.displayLook()
}

func (e *editor) displayTabs() {
	tabs := make([]panel.Tab, len(e.tabs))
	for i, t := range e.tabs {
		tabs[i] = panel.Tab{Title: t.Title(), Hint: cmp.Or(t.Path, "Not saved yet")}
	}
	e.strip.Display(tabs, e.activeIndex())
}

func (e *editor) currentPen() edit.Pen {
	pen := e.pen
	pen.Tile = e.tab.tile
	return pen
}

func (e *editor) displayGrid(problems []model.Problem) {
	t, g := e.tab, &e.guides
	content := grid.Content{Doc: t.Doc, Art: t.Art(), Pen: e.currentPen(), View: &t.view, Problems: problems,
		Proposal: g.proposal, Reachable: g.reachable, Leak: g.leak, Tracks: e.routes.tracks(),
		GridLines: !e.prefs.HideGridLines, ScreenEdge: g.showScreen || g.spotlightIs(model.ExceedsScreen)}
	if g.spotlight != nil {
		content.Spotlight = g.spotlight.Cells
	}
	if content.Tracks.Trail == nil && t.walkedOn == t.Doc.Level() {
		content.Tracks.Trail = t.walked
	}
	if e.routes.choosing {
		content.Pen.Tool = edit.Picker // which paints nothing
	}
	if e.building {
		content.View = &e.builder.view
	}
	e.grid.Display(content)
	e.grid.SetCamera(t.camera)
}

func (e *editor) displayPages(verdict model.Verdict, current bool, problems []model.Problem) {
	t := e.tab
	if current {
		e.problemsTab.Change(func(f *ui.ButtonProps) {
			if f.Label = "Problems"; len(problems) > 0 {
				f.Label = fmt.Sprintf("Problems (%d)", len(problems))
			}
		})
	}
	if !e.text.Object.Visible() {
		e.text.Forget()
	}
	switch {
	case e.scene.Object.Visible():
		e.scene.Display(e.sceneState(verdict.Problems))
	case e.problems.Object.Visible():
		e.problems.Display(verdict, current)
		e.problems.Highlight(e.guides.spotlight)
	case e.routes.panel.Object.Visible():
		e.routes.display()
	case e.ownGame.panel.Object.Visible():
		e.ownGame.panel.Display(e.ownGame.runner.State)
	default:
		e.text.Display(t.Doc.Level(), problems)
	}
}

func (e *editor) sceneState(problems []model.Problem) scene.State {
	t := e.tab
	level := t.Doc.Level()
	state := scene.State{Scene: t.Scene(), Textures: t.Textures(), Problems: problems, Is2020: level.Is2020(), Fields: t.Fields(), Unread: t.Unread()}
	switch outside := t.Textures().Outside(t.Project.Root); {
	case level.Format == model.Ber:
		state.Problems = t.Textures().Problems(false, true)
		state.Note = "A .ber cannot hold these. They are the default scene, kept in " +
			cmp.Or(t.Project.File, "your preferences") + ", for the preview and for every .cub you make."
	case outside != "":
		state.Note = words.Sentence(outside) + " Export copies the texture into your game's folder, in the format that it reads."
	case t.Project.Root != "":
		state.Note = "Paths start from " + t.Project.Root
	}
	return state
}

// displayLook shows where the pointer is, and how much of the map is in sight.
func (e *editor) displayLook() {
	level, zoom := e.tab.Doc.Level(), 100*e.grid.Zoom()
	var parts []string
	if size := e.tab.Doc.Selection().Bounds().Size(); size.X > 0 {
		parts = append(parts, fmt.Sprintf("%d×%d selected", size.X, size.Y))
	}
	if cell, live := e.grid.Target(); live {
		parts = append(parts, cell.String())
	}
	e.place.Set(strings.Join(append(parts, fmt.Sprintf("%d×%d", level.Width, level.Height())), "      "))
	e.zoom.Change(func(f *ui.ButtonProps) {
		if f.Label = fmt.Sprintf("%.0f %%", zoom); zoom < 1 {
			f.Label = fmt.Sprintf("%.1f %%", zoom)
		}
	})
	if wanted := !e.building && !e.grid.ShowsAll(); wanted != e.overview.Visible() {
		ui.SetVisible(e.overview, wanted)
		e.left.Refresh()
	} else if wanted {
		e.minimap.Refresh()
	}
}
