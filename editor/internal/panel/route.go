package panel

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/frames"
	"cubber/editor/internal/route"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model/solve"
)

// Route shows a level's par, and plays and compares the searches.
type Route struct {
	Object *fyne.Container

	study        *route.Study
	par, figures *ui.Text
	goal, remark *ui.Text
	reset        *ui.Button
	searches     []*ui.Button
	player       *fyne.Container
	play         *ui.Button

	loop  frames.Loop
	speed float64 // steps a second
	owed  float64 // the part of a step that the last frame left over
}

// NewRoute returns the panel of a study, which hears through OnChange of all that the user does
// here. actions are the buttons for the par route, and choose the one for picking a target.
func NewRoute(hints *ui.Hints, study *route.Study, key *HeatKey, choose fyne.CanvasObject, actions ...fyne.CanvasObject) *Route {
	r := &Route{study: study, par: ui.NewText("").Bold().Wrapped(cardWidth), figures: ui.NewNote("", cardWidth),
		goal: ui.NewText("").In(ui.Muted).Cut(), remark: ui.NewNote("", cardWidth)}
	r.loop.Step = r.step
	r.reset = hints.Button(ui.ButtonProps{Icon: theme.CancelIcon(), Side: 14, Hint: "Search for the level's own goal again"}, func() {
		study.SetTarget(nil)
		study.OnChange()
	})
	list := ui.Column(0)
	for _, algorithm := range solve.Algorithms() {
		button := ui.NewButton(ui.ButtonProps{Label: algorithm.Title(), Detail: " "}, func() { r.choose(algorithm) })
		r.searches = append(r.searches, button)
		list.Add(button)
	}

	r.play = hints.Button(ui.ButtonProps{Icon: theme.MediaPlayIcon(), Weight: ui.Plain, Hint: "Play or pause the search"}, r.togglePlaying)
	step := hints.Button(ui.ButtonProps{Icon: theme.MediaSkipNextIcon(), Weight: ui.Plain, Hint: "One step"}, func() {
		r.loop.Stop()
		r.advance(1)
	})
	speedText := ui.NewText("").In(ui.Muted).Larger(-1)
	setSpeed := func(notch int) {
		r.speed = math.Round(math.Exp2(float64(notch)))
		speedText.Set(fmt.Sprintf("%.0f a second", r.speed))
	}
	setSpeed(5)
	r.player = ui.Pad(10, 4, ui.Sides(ui.Row(4, r.play, step), ui.NewSlider(5, 1, 16, setSpeed), ui.AtLeast(84, 0, speedText)))

	r.Object = ui.Ends(nil, container.NewVScroll(ui.Pad(10, 6, ui.Column(4,
		ui.Column(0, r.par, r.figures), ui.Row(4, append(actions, layout.NewSpacer())...), key.Object, ui.Space(0, 0), ui.Divider(),
		ui.Sides(nil, r.goal, ui.Row(0, r.reset, choose)), list, r.remark))), r.player)
	return r
}

// choose shows a search, or hides the one that shows.
func (r *Route) choose(algorithm solve.Algorithm) {
	if r.study.Algorithm() == algorithm {
		algorithm = ""
	}
	r.study.Choose(algorithm)
	r.study.OnChange()
}

func (r *Route) togglePlaying() {
	if r.loop.Running() {
		r.loop.Stop()
		r.study.OnChange()
	} else if r.study.Playback != nil {
		r.loop.Wake()
		r.advance(1)
	}
}

func (r *Route) advance(steps int) {
	if playback := r.study.Playback; playback != nil {
		if playback.Advance(steps); playback.Done() {
			r.loop.Stop()
		}
		r.study.OnChange()
	}
}

func (r *Route) step(elapsed time.Duration) (again bool) {
	r.owed += r.speed * elapsed.Seconds()
	if steps := int(r.owed); steps > 0 {
		r.owed -= float64(steps)
		r.advance(steps)
	}
	return r.study.Playback != nil && r.loop.Running()
}

// Display shows what the study knows by now.
func (r *Route) Display() {
	s := r.study
	r.par.Set(parText(s))
	if r.figures.Set(" "); s.Shape != nil {
		r.figures.Set(fmt.Sprintf("Dead ends: %d   ·   Junctions: %d   ·   Floor: %d cells", s.Shape.DeadEnds, s.Shape.Junctions, s.Shape.Floor))
	}
	ui.SetVisible(r.reset, s.Target() != nil)

	comparison, remark := s.Comparison, ""
	switch {
	case comparison == nil:
		comparison = new(route.Comparison)
	case comparison.Err != nil:
		r.goal.Set("Searches")
		remark = words.Sentence(comparison.Err.Error())
	default:
		r.goal.Set(fmt.Sprintf("Searches, from the player to %v", comparison.Goal))
		if s.Algorithm() == "" {
			remark = "Click a search to see what it explores."
		}
	}
	for i, algorithm := range solve.Algorithms() {
		r.searches[i].Change(func(f *ui.ButtonProps) {
			if f.Detail, f.Selected = " ", algorithm == s.Algorithm(); i < len(comparison.Results) {
				f.Detail = resultText(comparison.Results[i])
			}
		})
	}
	r.remark.Say(remark)

	if wanted := s.Algorithm() != "" && comparison.Err == nil; wanted != r.player.Visible() {
		ui.SetVisible(r.player, wanted)
		r.Object.Refresh()
	}
	if s.Playback == nil {
		r.loop.Stop()
	}
	r.play.Change(func(f *ui.ButtonProps) {
		if f.Icon = theme.MediaPlayIcon(); r.loop.Running() {
			f.Icon = theme.MediaPauseIcon()
		}
	})
}

func parText(s *route.Study) string {
	par := s.Par
	switch {
	case par == nil:
		return "Working out par…"
	case !par.Solvable:
		return "No par: " + par.Reason + "."
	case s.IsOfCub():
		return fmt.Sprintf("Par: %d moves, to the farthest cell", par.Moves())
	case par.Optimal:
		return fmt.Sprintf("Par: %d moves, proven the fewest", par.Moves())
	}
	return fmt.Sprintf("Par: %d moves, not proven (at least %d)", par.Moves(), par.LowerBound)
}

func resultText(result route.Result) string {
	outcome := map[solve.Outcome]string{solve.Found: strconv.Itoa(result.Moves) + " moves", solve.NoWay: "finds no way", solve.Circling: "goes in circles"}
	return fmt.Sprintf("%s  ·  %d visited", outcome[result.Outcome], result.Visited)
}
