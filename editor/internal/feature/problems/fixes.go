package problems

import (
	"context"

	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/internal/fit"
	"cubber/model"
	"cubber/model/mend"
)

// fixOf returns the fix of one problem or, with nil, of all.
func (f *Feature) fixOf(p *model.Problem) (label string, fix workspace.Transformation) {
	label, apply := "Fix all", mend.All
	if p != nil {
		remedy, _ := mend.For(*p) // A problem without a fix has no button.
		label, apply = remedy.Label, remedy.Apply
	}
	game := f.host.Doc().Game()
	return label, func(ctx context.Context, level *model.Level) (*model.Level, error) {
		header := fit.Dress(&model.Level{Format: model.Cub}, export.Kind{Format: model.Cub, Is2020: level.Is2020()}, game.Project, game.DefaultScene)
		return apply(ctx, level.WithRules(game.RulesFor(game.Part())), header.Scene()) // The problems were found by these rules.
	}
}

func (f *Feature) fix(p *model.Problem) {
	f.host.FocusLevel()
	if changesFiles(p) {
		f.layOverFloor()
		return
	}
	label, fix := f.fixOf(p)
	f.host.Workspace.Transform(label, true, fix)
	f.host.Changed()
}

func changesFiles(p *model.Problem) bool { return p != nil && p.Code == model.BlackBox }

// previewFix shows on the grid what a fix would do, or stops showing that.
func (f *Feature) previewFix(p *model.Problem, shown bool) {
	defer f.host.Changed()
	f.proposedFor = nil
	if _, current := f.host.Doc().Verdict(); !shown || !current || changesFiles(p) {
		return
	}
	level := f.host.Doc().Level()
	_, fix := f.fixOf(p)
	f.proposedFor = level
	f.previewing.Start(func(ctx context.Context) func() {
		proposal, _ := fix(ctx, level) // A click will say why there is none.
		return func() { f.proposal = proposal }
	})
}
