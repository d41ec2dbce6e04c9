package editor

import (
	"image/color"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/grid"
	"cubber/editor/internal/panel"
	"cubber/editor/internal/route"
	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/solve"
)

// routes is the Route panel with what it draws on the grid.
type routes struct {
	study   *route.Study
	panel   *panel.Route
	heatKey *panel.HeatKey

	showPar, showHeat bool
	choosing          bool // the next click on the grid chooses the searches' target
}

func (e *editor) newRoutePanel() fyne.CanvasObject {
	r := &e.routes
	r.showPar = true
	r.study = route.NewStudy(e.runner, e.display)
	r.heatKey = panel.NewHeatKey(grid.Heat)
	r.panel = panel.NewRoute(e.hints, r.study, r.heatKey, e.button("Search for a cell", "Choose a cell", ui.Flat),
		e.button("Show the par route", "Route", ui.Plain), e.button("Show the heat map", "Heat map", ui.Plain),
		e.button("Watch the solution", "Watch the solution", ui.Plain))
	return r.panel.Object
}

// updateRoutes studies the level only while the panel shows, and not in the middle of a drag.
func (e *editor) updateRoutes() {
	r, doc := &e.routes, e.tab.Doc
	if r.choosing = r.choosing && r.panel.Object.Visible(); r.panel.Object.Visible() && !doc.Dragging() {
		r.study.Update(doc.Level())
	} else {
		r.study.Update(nil)
	}
}

func (r *routes) display() {
	farthest := 0
	if heat := r.shownHeat(); heat != nil {
		farthest = heat.Farthest
	}
	r.heatKey.Display(farthest)
	r.panel.Display()
}

// shownHeat is nil unless the grid draws the heat map. A search that shows takes its place.
func (r *routes) shownHeat() *solve.Heat {
	if s := r.study; r.showHeat && s.Shape != nil && s.Playback == nil {
		return &s.Shape.Heat
	}
	return nil
}

// routeSwitch returns a command's action that also brings up the panel, without which the switch shows nothing.
func (e *editor) routeSwitch(on *bool) func() {
	return func() {
		*on = !*on || !e.routes.panel.Object.Visible()
		e.pages.Switch(e.routes.panel.Object)
	}
}

// toggleParRoute takes the place of a search that shows, since the grid draws one trail.
func (e *editor) toggleParRoute() {
	r := &e.routes
	r.showPar = r.showPar && r.study.Algorithm() == ""
	r.study.Choose("")
	e.routeSwitch(&r.showPar)()
}

func (e *editor) chooseTarget(cell model.Cell) bool {
	r := &e.routes
	if !r.choosing {
		return false
	}
	r.choosing = false
	r.study.SetTarget(&cell)
	e.display()
	return true
}

// tracks returns what the panel has the grid draw: the chosen search, else the par route.
func (r *routes) tracks() (t grid.Tracks) {
	s := r.study
	if heat := r.shownHeat(); heat != nil {
		t.Tint = func(cell model.Cell) (color.RGBA, bool) {
			moves, reached := heat.At(cell)
			return grid.Heat(float64(moves) / float64(max(1, heat.Farthest))), reached
		}
	}
	switch playback := s.Playback; {
	case playback != nil:
		t.Trail, t.Flag = playback.Path(), new(playback.Head())
		t.Tint = func(cell model.Cell) (color.RGBA, bool) {
			lately, seen := playback.Seen(cell)
			return grid.Chill(lately), seen
		}
	case r.showPar && s.Par != nil && s.Algorithm() == "":
		t.Trail = s.Par.Path
	}
	if t.Flag == nil && s.Comparison != nil {
		t.Flag = s.Target()
	}
	return t
}
