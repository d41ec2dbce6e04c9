package rehearsing

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"path/filepath"
	"slices"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/programs"
	"cubber/editor/internal/words"
	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/internal/atomicfile"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

// mapPicture is the map of the case that is shown.
type mapPicture struct {
	rehearse.MapView
	file    string
	marks   []model.Cell
	loading background.Latest
}

func (m *mapPicture) load(host *feature.Host, report rehearse.Report, c check.Case) {
	if c.File == m.file && slices.Equal(c.Marks, m.marks) {
		return
	}
	m.file, m.marks, m.MapView = c.File, c.Marks, rehearse.MapView{} // Another case's faulty line must not stay meanwhile.
	cache := host.Workspace.Projects.Loader().Cache
	m.loading.Start(func(context.Context) func() {
		view := report.Show(cache, c, image.Pt(mapWidth, mapHeight))
		return func() { m.MapView = view }
	})
}

// trial is a run of the game on one case's map, which the user plays.
type trial struct {
	runner programs.Runner
	of     caseID
}

type caseID struct{ name, file string }

func idOf(c check.Case) caseID { return caseID{c.Name, c.File} }

func (t *trial) isOf(c check.Case) bool { return c.File != "" && t.of == idOf(c) }

func (t *trial) forget() {
	t.runner.Stop()
	t.of = caseID{}
}

// tryCase runs the game on the map of the case that is shown, or stops that.
func (f *Feature) tryCase() {
	c := f.choice.shownCase()
	if f.trial.isOf(c) && f.trial.runner.Running() {
		f.trial.runner.Stop()
		return
	}
	f.programs.WithProgram(f.game(f.target), func(p programs.Program) {
		f.trial.of = idOf(c)
		f.trial.runner.PlayFile(p, cmp.Or(c.StandIn, p.Root), c.File)
	})
}

// openMap opens a copy of a map that will go with the report, and any other map itself.
func (f *Feature) openMap() {
	c := f.choice.shownCase()
	w, file, place := f.host.Workspace, c.File, f.target.place
	if _, inGame := export.PathFrom(place.Root, file); inGame || f.target.pack != nil {
		w.Open(file)
		return
	}
	f.host.Jobs.Run("Opening", func(context.Context) func() {
		level, err := export.Open(file)
		if err != nil {
			return func() { f.host.Ask(ask.Failure("Cubber cannot open this map", err)) }
		}
		level = workspace.WithWholePaths(level, c.StandIn)
		return func() { w.Create(workspace.NewLevel{Level: level, Name: filepath.Base(file), Beside: &place}) }
	})
}

func (f *Feature) copyOutput(output string) {
	f.clipboard.SetContent(output)
	f.host.Say("The output is copied.")
}

func (f *Feature) copyCommand() {
	f.clipboard.SetContent(f.choice.shownCase().Repeat)
	if f.target.pack != nil {
		f.host.Say("The command is copied. Paste it in a terminal.")
	} else {
		f.host.Say("The command is copied. It works in a terminal for as long as this report is open.")
	}
}

func (f *Feature) save() {
	report := f.session.report
	f.host.Choose(ask.SaveReport(f.target.place.Root), func(path string) {
		f.host.Jobs.Run("Saving the report", func(ctx context.Context) func() {
			page, err := report.HTML(ctx)
			if err == nil {
				err = atomicfile.Write(path, page)
			}
			if err != nil {
				return func() { f.host.Ask(ask.Failure("The report is not saved", err)) }
			}
			return func() { f.host.Say(fmt.Sprintf("The report is saved as %s.", words.Path(path))) }
		})
	})
}
