package rehearsing

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/programs"
	"cubber/editor/internal/ui"
	"cubber/export/project"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
)

// view is the tab: the verdict on top, and below it the checks, the findings, and the one that is chosen.
type view struct {
	object fyne.CanvasObject
	f      *Feature
	shape  shape

	icon                       *statusIcon
	headline, remark           *ui.Text
	bar                        *progressBar
	whileRunning, whenDone     fyne.CanvasObject
	failures, mandatory, bonus *ui.Button

	checks *fyne.Container
	list   *findingList
	detail *detail
}

func newView(f *Feature) *view {
	buttons := f.host.Buttons
	v := &view{f: f, icon: newStatusIcon(30), headline: ui.NewText("").Bold().Larger(5).Cut(),
		remark: ui.NewText("").Larger(-1).Cut(), bar: newProgressBar(), checks: ui.Column(0), detail: newDetail(f),
		mandatory: buttons.Labelled(rehearseMandatory, "Rehearse the mandatory part"), bonus: buttons.Labelled(rehearseBonus, "Rehearse my bonus"),
		failures: buttons.New(failuresAgain, ui.ButtonProps{Label: "Run the failures again", Weight: ui.Primary})}
	v.list = newFindingList(f, v.detail.scrollBy)
	v.whileRunning = ui.Row(12, container.NewCenter(v.bar.object), ui.AtLeast(88, 32, buttons.Labelled(stop, "Stop")))
	v.whenDone = ui.AtLeast(0, 32, ui.Row(6, v.failures, buttons.Labelled(allAgain, "Run everything again"), buttons.Labelled(saveHTML, "Save as HTML…")))
	header := ui.Pad(14, 10, ui.Sides(ui.Pad(2, 0, v.icon), ui.AtLeast(460, 0, ui.Column(0, v.headline, v.remark)), container.NewCenter(ui.Row(0, v.whileRunning, v.whenDone))))

	checks := ui.Ends(ui.Column(0, ui.Space(0, 4), ui.Pad(12, 6, ui.NewHeading("Checks"))), container.NewVScroll(ui.Pad(6, 0, v.checks)),
		ui.Pad(8, 6, ui.Column(0, v.mandatory, v.bonus)))
	split := container.NewHSplit(ui.AtLeast(180, 0, v.list), v.detail.object)
	split.Offset = 0.3
	body := ui.Flush(ui.Row(0, ui.AtLeast(240, 0, checks), ui.Divider()), split, nil)
	// It scrolls, so that the window can stay as narrow as half a screen.
	v.object = container.NewHScroll(ui.Ends(ui.Column(0, header, ui.Divider()), body, nil))
	return v
}

func (v *view) render() {
	s := &v.f.session
	status, headline := s.headline()
	v.icon.show(status)
	v.headline.Set(headline)
	if s.remark != "" {
		v.remark.In(ui.Warning).Set(s.remark)
	} else {
		v.remark.In(ui.Muted).Set(whatIsRun(s.report))
	}
	v.bar.show(s.progress.Share())
	ui.SetVisible(v.whileRunning, s.running())
	ui.SetVisible(v.whenDone, !s.running())
	ui.SetVisible(v.failures, s.report.Checks(check.Fail) != nil && !s.onlyParser())
	hasOtherPart := s.report.Project.HasBonusProgram() && !s.running() && !s.onlyParser()
	ui.SetVisible(v.mandatory, hasOtherPart && s.report.Project.Part() == project.BonusPart)
	ui.SetVisible(v.bonus, hasOtherPart && s.report.Project.Part() == project.MandatoryPart)
	v.renderChecks()
	v.list.render()
	v.detail.render()
	v.shape.layOutIfChanged(v.object, fmt.Sprint(s.running(), v.failures.Visible(), hasOtherPart, len(s.checks)))
}

var statusWords = map[check.Status]string{"": " ", check.Pass: " ", check.Fail: "failed", check.Note: "note", check.Skipped: "skipped"}

func (v *view) renderChecks() {
	f, s := v.f, &v.f.session
	for i := len(v.checks.Objects); i < len(s.checks); i++ {
		v.checks.Add(f.host.Hints.Button(ui.ButtonProps{Detail: " ", Side: 16}, func() {
			if i < len(s.checks) {
				f.choice.pickCheck(s.checks[i])
			}
			f.host.Changed()
		}))
	}
	v.checks.Objects = v.checks.Objects[:len(s.checks)]
	chosen, _ := f.choice.finding()
	for i, id := range s.checks {
		var status check.Status
		if at := indexOf(s.report.Results, id); at >= 0 && !slices.Contains(s.waiting, id) {
			status = s.report.Results[at].Status
		}
		v.checks.Objects[i].(*ui.Button).Change(func(p *ui.ButtonProps) {
			p.Label, p.Hint, p.Detail, p.Selected = id.Title(), id.Asks(), statusWords[status], slices.Contains(chosen.Checks, id)
			p.Icon, p.IconColour = lookOf(status)
		})
	}
}

// whatIsRun names the part, since both programs may have the same command.
func whatIsRun(report rehearse.Report) string {
	command, folder := programs.Spelt(report.Command), filepath.Base(report.Project.Root)
	switch {
	case !report.Project.HasBonusProgram():
		return fmt.Sprintf("Cubber runs %s in the folder %s.", command, folder)
	case report.Project.Part() == project.BonusPart:
		return fmt.Sprintf("Cubber runs your bonus, %s, in the folder %s.", command, folder)
	}
	return fmt.Sprintf("Cubber runs your mandatory part, %s, in the folder %s.", command, folder)
}
