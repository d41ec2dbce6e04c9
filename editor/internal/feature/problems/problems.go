// Package problems shows what is wrong with a level: the badges, the Problems panel, the marks on the grid, and the fixes.
package problems

import (
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/background"
	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/workspace"
	"cubber/model"
)

// Needs is what the feature is given besides its host.
type Needs struct {
	Grid      *grid.Widget
	Page      *ui.Page
	ShowField func(model.Element) // It goes to where a header value is typed.
	ShowLine  func(line int)      // It goes to a line of the file's text.

	AllowBonus    func(model.Problem) // It makes a letter or a header line part of the game.
	IgnoreWarning func(model.Code)
	Explain       func(model.Code) // It shows the problem's entry in the guide.
}

// Feature is the problems.
type Feature struct {
	feature.Base
	Badges *fyne.Container

	host  *feature.Host
	needs Needs
	panel *panel

	selected *model.Problem // The one that the user has gone to.
	overlays overlays

	proposal, proposedFor *model.Level // What the fix under the pointer would make, and of which level.
	previewing            background.Latest
}

// New fills the page, and adds the commands.
func New(host *feature.Host, needs Needs) *Feature {
	f := &Feature{host: host, needs: needs, Badges: ui.Row(1), previewing: background.Latest{Runner: host.Runner}}
	f.overlays.worker.Runner = host.Runner
	f.panel = newPanel(f)
	needs.Page.SetContent(f.panel.object)
	host.Workspace.On(workspace.Added, func(doc *document.Document) {
		if verdict, _ := doc.Verdict(); doc.Path != "" && !verdict.Valid() {
			needs.Page.Show()
		}
	})
	host.Workspace.On(workspace.Activated, func(*document.Document) {
		f.selected = nil
		f.overlays.forget()
	})
	host.Commands.Add(command.ViewOverlays,
		command.Toggle(&f.overlays.showReachable, command.Command{ID: "overlay.reachable", Label: "Show where the player can go"}),
		command.Toggle(&f.overlays.showLeak, command.Command{ID: "overlay.leak", Label: "Show where the map is open"}),
		command.Toggle(&f.overlays.showScreen, command.Command{ID: "overlay.screen", Label: "Show the edge of a 1920×1080 screen"}))
	host.Commands.Add(command.MapProblems,
		&command.Command{ID: "problems.next", Label: "Next problem", Keys: command.Bare(fyne.KeyF8), Run: f.selectNext},
		&command.Command{ID: "problems.fix-all", Label: "Fix all problems", Keys: command.Shift(fyne.KeyF8), Run: func() { f.fix(nil) }})
	return f
}

// Update drops what an edit has outdated, and works out the overlays that are wanted.
func (f *Feature) Update() {
	level := f.host.Doc().Level()
	if f.proposedFor != level {
		f.previewing.Stop()
		f.proposal, f.proposedFor = nil, nil
	}
	if verdict, current := f.host.Doc().Verdict(); current && f.selected != nil {
		i := f.indexOfSelected(verdict.Problems)
		f.selected = nil
		if i >= 0 {
			f.selected = &verdict.Problems[i]
		}
	}
	f.overlays.update(level, f.selectedIs(model.UnreachableCollectible, model.UnreachableExit, model.UnreachableFloor))
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	verdict, current := f.host.Doc().Verdict()
	marks := grid.Marks{Proposal: f.proposal, Reachable: f.overlays.reachable, Leak: f.overlays.leak}
	if f.overlays.showScreen || f.selectedIs(model.ExceedsScreen) {
		marks.Screen = image.Pt(model.Rules{TileSize: f.host.Doc().TileSize()}.Screen())
	}
	if f.selected != nil {
		marks.Highlighted = f.selected.Cells
	}
	switch {
	case !current:
	case len(verdict.Problems) == 0:
		f.needs.Page.SetTitle("Problems")
	default:
		f.needs.Page.SetTitle(fmt.Sprintf("Problems (%d)", len(verdict.Problems)))
		marks.Problems = verdict.Problems
	}
	f.needs.Grid.Marks = marks
	f.renderBadges()
	if f.needs.Page.Shown() {
		f.panel.render(verdict, current, f.selected)
	}
}

// Deselect implements feature.Feature.
func (f *Feature) Deselect() { f.selected = nil }

func (f *Feature) selectedIs(codes ...model.Code) bool {
	return f.selected != nil && slices.Contains(codes, f.selected.Code)
}

func (f *Feature) indexOfSelected(problems []model.Problem) int {
	return slices.IndexFunc(problems, func(p model.Problem) bool { return isSame(p, f.selected) })
}

// isSame reports whether two problems break the same rule in the same place.
func isSame(a model.Problem, b *model.Problem) bool {
	return b != nil && a.Code == b.Code && a.Line == b.Line && a.Column == b.Column && a.Element == b.Element
}

func (f *Feature) selectNext() {
	switch verdict, current := f.host.Doc().Verdict(); {
	case !current:
	case len(verdict.Problems) == 0:
		f.host.Say("This level has no problems.")
	default:
		f.selectNextOf(verdict.Problems)
	}
}

func (f *Feature) selectNextOf(problems []model.Problem) {
	f.selectProblem(problems[(f.indexOfSelected(problems)+1)%len(problems)])
}

// selectProblem shows a problem's cells on the grid, and its card with what to do.
func (f *Feature) selectProblem(p model.Problem) {
	f.host.ShowGrid()
	f.selected = &p
	if len(p.Cells) > 0 {
		f.needs.Grid.Reveal(p.Cells[0])
	}
	f.needs.Page.Show()
	f.host.Changed()
	f.panel.scrollTo(p)
	f.host.FocusLevel()
}

// goTo goes to where a problem is fixed: its cells, its field, or its line of the text.
func (f *Feature) goTo(p model.Problem) {
	f.selectProblem(p)
	switch {
	case len(p.Cells) > 0:
	case p.Element != "" && !p.Spelling && p.Code != model.DuplicateElement:
		f.needs.ShowField(p.Element)
	case p.Line > 0:
		f.needs.ShowLine(p.Line)
	}
}
