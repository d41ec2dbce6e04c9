package editor

import (
	"context"
	"slices"

	"cubber/editor/internal/background"
	"cubber/editor/internal/document"
	"cubber/editor/internal/panel"
	"cubber/export"
	"cubber/model"
	"cubber/model/mend"
)

// guides are what the grid shows to explain the active level's problems.
type guides struct {
	showReachable, showLeak, showScreen bool

	spotlight *model.Problem // the one that the user has gone to

	proposal   *model.Level // what the fix under the pointer would make
	proposedOf *model.Level
	previewing background.Latest

	reachable func(model.Cell) bool
	leak      []model.Cell
	traced    trace
	tracing   background.Latest
}

// trace is what the overlays were last asked for.
type trace struct {
	level           *model.Level
	reachable, leak bool
}

func (g *guides) forget() {
	g.previewing.Stop()
	g.tracing.Stop()
	g.spotlight, g.proposal, g.reachable, g.leak, g.traced = nil, nil, nil, nil, trace{}
}

func (g *guides) spotlightIs(codes ...model.Code) bool {
	return g.spotlight != nil && slices.Contains(codes, g.spotlight.Code)
}

// updateGuides drops what an edit has outdated, and works out the overlays that are wanted.
func (e *editor) updateGuides(problems []model.Problem, current bool) {
	g, level := &e.guides, e.tab.Doc.Level()
	if g.proposedOf != level {
		g.previewing.Stop()
		g.proposal, g.proposedOf = nil, nil
	}
	if g.spotlight != nil && current {
		i := slices.IndexFunc(problems, func(p model.Problem) bool { return panel.SameProblem(p, *g.spotlight) })
		if g.spotlight = nil; i >= 0 {
			g.spotlight = &problems[i]
		}
	}

	wanted := trace{level,
		g.showReachable || g.spotlightIs(model.UnreachableCollectible, model.UnreachableExit, model.UnreachableFloor), g.showLeak}
	if wanted == g.traced {
		return
	}
	if g.traced = wanted; !wanted.reachable && !wanted.leak {
		g.tracing.Stop()
		g.reachable, g.leak = nil, nil
		return
	}
	g.tracing.Start(func(context.Context) func() {
		var reachable func(model.Cell) bool
		var leak []model.Cell
		if wanted.reachable {
			reachable = mend.Reachable(level)
		}
		if wanted.leak {
			leak = mend.Leaks(level)
		}
		return func() {
			g.reachable, g.leak = reachable, leak
			e.display()
		}
	})
}

// goToBadge goes to a badge's problem, and with each further click to its next.
func (e *editor) goToBadge(badge document.Badge) {
	if len(badge.Problems) == 0 {
		e.say(panel.Explain(badge))
		return
	}
	e.spotlight(e.problemAfterSpotlight(badge.Problems))
}

func (e *editor) nextProblem() {
	if verdict, current := e.tab.Verdict(); current && len(verdict.Problems) > 0 {
		e.spotlight(e.problemAfterSpotlight(verdict.Problems))
	} else if current {
		e.say("This level has no problems.")
	}
}

func (e *editor) problemAfterSpotlight(problems []model.Problem) model.Problem {
	at := slices.IndexFunc(problems, func(p model.Problem) bool {
		return e.guides.spotlight != nil && panel.SameProblem(p, *e.guides.spotlight)
	})
	return problems[(at+1)%len(problems)]
}

// spotlight shows a problem's cells on the grid, and its card with what to do.
func (e *editor) spotlight(p model.Problem) {
	if e.building {
		e.toggleBuilding()
	}
	e.guides.spotlight = &p
	if len(p.Cells) > 0 {
		e.grid.Reveal(p.Cells[0])
	}
	e.pages.Switch(e.problems.Object)
	e.problems.ScrollTo(p)
	e.focusCanvas()
}

// goToProblem goes to where a problem is mended: its cells, its field, or its line of the text.
func (e *editor) goToProblem(p model.Problem) {
	e.spotlight(p)
	switch {
	case len(p.Cells) > 0:
	case p.Element != "" && !p.Spelling && p.Code != model.DuplicateElement:
		if e.pages.Switch(e.scene.Object); e.scene.Field(p.Element) != nil {
			e.window.Canvas().Focus(e.scene.Field(p.Element))
		}
	case p.Line > 0:
		e.pages.Switch(e.text.Object)
		e.text.Reveal(p.Line)
	}
}

// remedyOf returns the fix of one problem, or with nil of all.
func (e *editor) remedyOf(p *model.Problem) (label string, change transformation) {
	label, apply := "Fix all", mend.All
	if p != nil {
		remedy, _ := mend.For(*p) // a problem without one has no button
		label, apply = remedy.Label, remedy.Apply
	}
	mandatory := e.games.mandatory
	return label, func(ctx context.Context, level *model.Level) (*model.Level, error) {
		if mandatory { // the rules that the problems were found by
			level = level.WithRules(level.Rules.Mandatory())
		}
		return apply(ctx, level, export.Dress(&model.Level{Format: model.Cub}, export.Kind{Format: model.Cub, Is2020: level.Is2020()}, nil).Scene())
	}
}

func (e *editor) fix(p *model.Problem) {
	e.focusCanvas()
	label, change := e.remedyOf(p)
	e.transform(label, change, panel.DescribeChange)
}

// previewFix shows on the grid what a fix would do.
func (e *editor) previewFix(p *model.Problem, shown bool) {
	g, level := &e.guides, e.tab.Doc.Level()
	if _, current := e.tab.Verdict(); !shown || !current {
		g.proposedOf = nil
		e.display()
		return
	}
	g.proposedOf = level
	_, change := e.remedyOf(p)
	g.previewing.Start(func(ctx context.Context) func() {
		proposal, _ := change(ctx, level) // a click will say why there is none
		return func() {
			g.proposal = proposal
			e.display()
		}
	})
}
