// Package routes is the Route panel with what it draws on the grid: the shortest route, the heat map and the searches.
package routes

import (
	"image/color"
	"time"

	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/frames"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/workspace"
	"cubber/model"
	"cubber/model/solve"
)

const (
	showRoute  command.ID = "route.show"
	showHeat   command.ID = "route.heat"
	chooseGoal command.ID = "route.choose-goal"
)

// Feature is the routes.
type Feature struct {
	feature.Base
	host  *feature.Host
	grid  *grid.Widget
	page  *ui.Page
	study *study
	panel *panel

	showsRoute, showsHeat bool
	choosing              bool // The next click on the grid chooses where the searches go.

	loop  frames.Loop // It runs while a search plays.
	speed float64     // In steps a second.
	owed  float64     // The part of a step that the last frame left over.
}

// New fills the page, and adds the commands. The panel also gets a button for watchSolution.
func New(host *feature.Host, g *grid.Widget, page *ui.Page, watchSolution command.ID) *Feature {
	f := &Feature{host: host, grid: g, page: page, study: newStudy(host.Runner), showsRoute: true}
	f.loop.Step = f.step
	host.Workspace.On(workspace.Activated, func(*document.Document) { f.study.setTarget(nil) })
	host.Commands.Add(command.PlayRoutes,
		&command.Command{ID: showRoute, Label: "Show the shortest route", Run: func() { f.toggleInPlaceOfSearch(&f.showsRoute) }, Checked: f.routeIsShown,
			Hint: "In a .ber it is the shortest way to win. In a .cub it leads to the farthest cell."},
		&command.Command{ID: showHeat, Label: "Show the heat map", Hint: "Colours each cell by its distance from the player. Blue is near and yellow is far.",
			Run: func() { f.toggleInPlaceOfSearch(&f.showsHeat) }, Checked: func() bool { return f.showsHeat && f.study.algorithm == "" }},
		&command.Command{ID: chooseGoal, Label: "Find a route to a cell", Hint: "Click a cell of the map next. The searches will go there.",
			Run: func() { f.toggle(&f.choosing) }, Checked: func() bool { return f.choosing }})
	f.panel = newPanel(f, watchSolution)
	page.SetContent(f.panel.object)
	return f
}

// Update studies the level only while the panel shows, and not in the middle of a drag.
func (f *Feature) Update() {
	f.choosing = f.choosing && f.page.Shown()
	if edits := f.host.Doc().Edits; f.page.Shown() && !edits.Dragging() {
		f.study.setLevel(edits.Level())
	} else {
		f.study.setLevel(nil)
	}
	if f.study.playback == nil {
		f.loop.Stop()
	}
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	f.grid.Tracks = f.tracks()
	f.grid.OnChoose = nil
	if f.choosing {
		f.grid.OnChoose = func(cell model.Cell) { f.setTarget(&cell) }
	}
	if f.page.Shown() {
		f.panel.render(f.study, f.heat(), f.loop.Running())
	}
}

// Cancel implements feature.Feature.
func (f *Feature) Cancel() bool {
	was := f.choosing
	f.choosing = false
	return was
}

// toggle also brings up the panel, without which a switch shows nothing.
func (f *Feature) toggle(on *bool) {
	*on = !*on || !f.page.Shown()
	f.page.Show()
}

func (f *Feature) routeIsShown() bool { return f.showsRoute && f.study.algorithm == "" }

// toggleInPlaceOfSearch hides a search that shows, since the grid cannot draw both.
func (f *Feature) toggleInPlaceOfSearch(on *bool) {
	*on = *on && f.study.algorithm == ""
	f.study.choose("")
	f.toggle(on)
}

func (f *Feature) setTarget(cell *model.Cell) {
	f.choosing = false
	f.study.setTarget(cell)
	f.host.Changed()
}

// toggleSearch shows a search, or hides the one that shows.
func (f *Feature) toggleSearch(algorithm solve.Algorithm) {
	if f.study.algorithm == algorithm {
		algorithm = ""
	}
	f.study.choose(algorithm)
	f.host.Changed()
}

func (f *Feature) togglePlaying() {
	if f.loop.Running() {
		f.loop.Stop()
		f.host.Changed()
	} else {
		f.loop.Wake()
		f.advance(1)
	}
}

func (f *Feature) stepOnce() {
	f.loop.Stop()
	f.advance(1)
}

func (f *Feature) advance(steps int) {
	if p := f.study.playback; p != nil {
		p.advance(steps)
		if p.done() {
			f.loop.Stop()
		}
	}
	f.host.Changed()
}

func (f *Feature) step(elapsed time.Duration) (again bool) {
	f.owed += f.speed * elapsed.Seconds()
	if steps := int(f.owed); steps > 0 {
		f.owed -= float64(steps)
		f.advance(steps)
	}
	return f.loop.Running()
}

// heat returns nil unless the grid draws the heat map. A search that shows takes its place.
func (f *Feature) heat() *solve.Heat {
	if s := f.study; f.showsHeat && s.shape != nil && s.playback == nil {
		return &s.shape.heat
	}
	return nil
}

// tracks returns what the grid draws: the chosen search, else the shortest route.
func (f *Feature) tracks() (t grid.Tracks) {
	s := f.study
	if heat := f.heat(); heat != nil {
		t.Tint = func(cell model.Cell) (color.RGBA, bool) {
			moves, reached := heat.At(cell)
			return grid.HeatColour(float64(moves) / float64(max(1, heat.Farthest))), reached
		}
	}
	switch p := s.playback; {
	case p != nil:
		t.Trail, t.Flag = p.path(), new(p.head())
		t.Tint = func(cell model.Cell) (color.RGBA, bool) {
			lately, seen := p.seen(cell)
			return grid.SearchColour(lately), seen
		}
	case f.routeIsShown() && s.route != nil:
		t.Trail = s.route.Path
	}
	if t.Flag == nil && s.comparison != nil {
		t.Flag = s.target
	}
	return t
}
