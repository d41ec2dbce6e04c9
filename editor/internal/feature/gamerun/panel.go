package gamerun

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/testpack"
)

const cardWidth = feature.PanelWidth

// panel shows how the user's game did: on one level, or on the test maps.
type panel struct {
	object     fyne.CanvasObject
	open, copy func(string)

	command, status, output *ui.Text
	failures                *fyne.Container
	scroll                  *container.Scroll
	report                  *testpack.Report
}

func newPanel(open, copy func(string), buttons ...fyne.CanvasObject) *panel {
	p := &panel{open: open, copy: copy, command: ui.NewNote("", cardWidth), status: ui.NewText("").Wrapped(cardWidth),
		output: ui.NewText("").Monospace().Larger(-2).Wrapped(cardWidth), failures: ui.Column(6)}
	p.scroll = container.NewVScroll(ui.Pad(10, 0, ui.Column(6, p.status, p.command, p.output, p.failures, ui.Space(0, 2))))
	p.object = ui.Ends(ui.Pad(10, 7, ui.Row(4, buttons...)), p.scroll, nil)
	return p
}

func (p *panel) render(s state) {
	p.status.Set(words.Sentence(s.status))
	switch {
	case s.status == "":
		p.status.In(ui.Muted).Set("Run starts your game with this level, even if you have not saved it. " +
			"Test my parser gives your game many wrong maps, and checks that it refuses them.")
	case s.running:
		p.status.In(ui.Ink).Set(s.status)
	case s.failed:
		p.status.In(ui.Bad)
	default:
		p.status.In(ui.Good)
	}
	p.command.Say(s.command)
	p.output.Say(lastLines(s.output, 60))
	if s.report == p.report {
		return
	}
	p.report, p.failures.Objects = s.report, nil
	if s.report != nil {
		failures := s.report.Failures()
		for _, crashed := range []bool{true, false} { // A crash fails a defence at once, so those come first.
			for _, failure := range failures {
				if (failure.Outcome == testpack.Crashed) == crashed {
					p.failures.Objects = append(p.failures.Objects, p.failureCard(failure))
				}
			}
		}
	}
	p.scroll.Refresh()
	p.scroll.ScrollToTop()
}

func (p *panel) failureCard(r testpack.Result) fyne.CanvasObject {
	open := func() { p.open(r.File) }
	output := ui.NewNote("", cardWidth).Monospace()
	output.Say(lastLines(r.Ending.Output, 4))
	return container.NewStack(ui.NewCard(ui.Well, ui.Rule), ui.NewTapArea(open), ui.Pad(8, 6, ui.Column(2,
		ui.NewText(r.Case.Path).Bold().Wrapped(cardWidth), ui.NewText(words.Sentence(r.Case.Fault)).Wrapped(cardWidth),
		ui.NewText(words.Sentence(r.Why)).In(ui.Bad).Wrapped(cardWidth), output,
		ui.Row(4, layout.NewSpacer(), ui.NewButton(ui.ButtonProps{Label: "Copy the command"}, func() { p.copy(r.Repeat) }),
			ui.NewButton(ui.ButtonProps{Label: "Open", Weight: ui.Plain}, open)))))
}

// lastLines cuts a game's output down to what is worth drawing.
func lastLines(output string, count int) string {
	const longest = 200
	lines := strings.Split(strings.TrimRight(output, "\n"), "\n")
	if len(lines) > count {
		lines = append([]string{"…"}, lines[len(lines)-count:]...)
	}
	for i, line := range lines {
		plain := slices.DeleteFunc([]rune(strings.ReplaceAll(line, "	", "    ")), func(r rune) bool { return !unicode.IsGraphic(r) })
		lines[i] = string(plain[:min(len(plain), longest)])
	}
	return strings.Join(lines, "\n")
}
