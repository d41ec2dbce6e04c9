package routes

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/internal/aim"
	"cubber/model/solve"
)

// panel shows the length of the shortest route, and compares the searches.
type panel struct {
	object                          *fyne.Container
	route, aim, figures, goal, note *ui.Text
	heatKey, player                 *fyne.Container
	farthest                        *ui.Text
	resetGoal, play                 *ui.Button
	searches                        []*ui.Button
}

func newPanel(f *Feature, watchSolution command.ID) *panel {
	const width = feature.PanelWidth
	hints, buttons := f.host.Hints, f.host.Buttons
	small := func(text string) *ui.Text { return ui.NewText(text).In(ui.Muted).Larger(-1) }
	p := &panel{route: ui.NewText("").Bold().Wrapped(width), aim: ui.NewNote("", width), figures: ui.NewNote("", width),
		goal: ui.NewText("").In(ui.Muted).Cut(), note: ui.NewNote("", width), farthest: small("")}

	scale := canvas.NewRasterWithPixels(func(x, _, width, _ int) color.Color { return grid.HeatColour(float64(x) / float64(width)) })
	p.heatKey = ui.Sides(small("Player"), ui.Pad(0, 4, scale), p.farthest)
	p.resetGoal = hints.Button(ui.ButtonProps{Icon: theme.CancelIcon(), Side: 14, Hint: "Forget the chosen cell"}, func() { f.setTarget(nil) })
	list := ui.Column(0)
	for _, algorithm := range solve.Algorithms() {
		button := ui.NewButton(ui.ButtonProps{Label: algorithm.Title(), Detail: " "}, func() { f.toggleSearch(algorithm) })
		p.searches = append(p.searches, button)
		list.Add(button)
	}

	p.play = hints.Button(ui.ButtonProps{Icon: theme.MediaPlayIcon(), Weight: ui.Plain, Hint: "Play or pause the search"}, f.togglePlaying)
	step := hints.Button(ui.ButtonProps{Icon: theme.MediaSkipNextIcon(), Weight: ui.Plain, Hint: "Go one step"}, f.stepOnce)
	speed := small("")
	setSpeed := func(notch int) {
		f.speed = math.Exp2(float64(notch))
		speed.Set(fmt.Sprintf("%.0f per second", f.speed))
	}
	setSpeed(5)
	p.player = ui.Pad(10, 4, ui.Sides(ui.Row(4, p.play, step), ui.NewSlider(5, 1, 16, setSpeed), ui.AtLeast(100, 0, speed)))

	p.object = ui.Ends(nil, ui.NewVScroll(ui.Pad(10, 6, ui.Column(4,
		ui.Column(0, p.route, p.aim, p.figures),
		ui.Row(4, buttons.Labelled(showRoute, "Route"), buttons.Labelled(showHeat, "Heat map"), buttons.Labelled(watchSolution, "Watch the solution")),
		p.heatKey, ui.Space(0, 0), ui.Divider(),
		ui.Sides(nil, p.goal, ui.Row(0, p.resetGoal, buttons.New(chooseGoal, ui.ButtonProps{Label: "Choose a cell", Weight: ui.Plain}))),
		list, p.note))), p.player)
	return p
}

func (p *panel) render(s *study, heat *solve.Heat, playing bool) {
	p.route.Set(routeText(s))
	p.aim.Say(aimText(s.route))
	figures := " "
	if s.shape != nil {
		figures = fmt.Sprintf("Dead ends: %d   ·   Crossings: %d   ·   Floor: %d cells", s.shape.DeadEnds, s.shape.Junctions, s.shape.Floor)
	}
	p.figures.Set(figures)
	if heat != nil {
		p.farthest.Set(fmt.Sprintf("%s away", words.Counted(heat.Farthest, "move")))
	}
	ui.SetVisible(p.heatKey, heat != nil && heat.Farthest > 0)
	ui.SetVisible(p.resetGoal, s.target != nil)

	c := cmp.Or(s.comparison, new(comparison))
	p.renderSearches(s, c)
	if wanted := s.algorithm != "" && c.err == nil; wanted != p.player.Visible() {
		ui.SetVisible(p.player, wanted)
		p.object.Refresh()
	}
	icon := theme.MediaPlayIcon()
	if playing {
		icon = theme.MediaPauseIcon()
	}
	p.play.Change(func(props *ui.ButtonProps) { props.Icon = icon })
}

func (p *panel) renderSearches(s *study, c *comparison) {
	note := ""
	switch {
	case c.err != nil:
		p.goal.Set("Searches")
		note = words.Sentence(c.err.Error())
	case c.results != nil:
		p.goal.Set(fmt.Sprintf("Searches for cell %v", c.goal))
		if s.algorithm == "" {
			note = "Click a search to see which cells it visits."
		}
	}
	p.note.Say(note)
	for i, algorithm := range solve.Algorithms() {
		detail := " "
		if c.results != nil {
			detail = c.results[i].String()
		}
		p.searches[i].Change(func(props *ui.ButtonProps) { props.Detail, props.Selected = detail, algorithm == s.algorithm })
	}
}

func routeText(s *study) string {
	if s.route == nil {
		return "Looking for the shortest route…"
	}
	switch moves := words.Counted(s.route.Moves(), "move"); {
	case !s.route.Solvable:
		return fmt.Sprintf("There is no route: %s.", s.route.Reason)
	case s.route.aim == aim.Explore:
		return fmt.Sprintf("The farthest cell is %s away.", moves)
	case s.route.Optimal:
		return fmt.Sprintf("The shortest route takes %s.", moves)
	default:
		return fmt.Sprintf("The best route found takes %s. No route takes fewer than %d.", moves, s.route.LowerBound)
	}
}

// aimText says where a route that wins leads, and what it breaks on the way.
func aimText(route *foundRoute) string {
	if route == nil || !route.Solvable {
		return ""
	}
	var sentences []string
	switch {
	case route.aim == aim.ReachExit && route.collects:
		sentences = append(sentences, "It takes every collectible, and ends at the exit.")
	case route.aim == aim.ReachExit:
		sentences = append(sentences, "It ends at the exit.")
	case route.aim == aim.TakePickups:
		sentences = append(sentences, "It takes every pickup, because the level has no exit.")
	}
	if route.breaks > 0 {
		sentences = append(sentences, fmt.Sprintf("The player must break %s on the way.", words.Counted(route.breaks, "tile")))
	}
	return strings.Join(sentences, " ")
}

func (r searchResult) String() string {
	switch r.outcome {
	case solve.NoWay:
		return fmt.Sprintf("finds no way  ·  %d visited", r.visited)
	case solve.Circling:
		return fmt.Sprintf("goes in circles  ·  %d visited", r.visited)
	}
	return fmt.Sprintf("%s  ·  %d visited", words.Counted(r.moves, "move"), r.visited)
}
