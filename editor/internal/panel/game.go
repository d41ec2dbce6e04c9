package panel

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"cubber/editor/internal/gamerun"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/testpack"
)

// Game shows how the user's own game fares: on this level, or on a test pack.
type Game struct {
	Object *fyne.Container
	OnOpen func(path string)
	OnCopy func(text string)

	command, status, output *ui.Text
	failures                *fyne.Container
	scroll                  *container.Scroll
	report                  *testpack.Report
}

// NewGame returns the panel under a row of buttons.
func NewGame(buttons ...fyne.CanvasObject) *Game {
	g := &Game{command: ui.NewNote("", cardWidth), status: ui.NewText("").Wrapped(cardWidth),
		output: ui.NewText("").Larger(-1).Wrapped(cardWidth), failures: ui.Column(6)}
	g.scroll = container.NewVScroll(ui.Pad(10, 0, ui.Column(6, g.status, g.command, g.output, g.failures, ui.Space(0, 2))))
	g.Object = ui.Ends(ui.Pad(10, 7, ui.Row(4, append(buttons, layout.NewSpacer())...)), g.scroll, nil)
	return g
}

// Display shows the last run.
func (g *Game) Display(s gamerun.State) {
	switch g.status.Set(words.Sentence(s.Status)); {
	case s.Status == "":
		g.status.In(ui.Muted).Set("Run starts your own game on this level, saved or not. Test gives it maps with one fault each, to see whether its parser survives them.")
	case s.Running:
		g.status.In(ui.Ink).Set(s.Status)
	case s.Failed:
		g.status.In(ui.Bad)
	default:
		g.status.In(ui.Good)
	}
	g.command.Say(s.Command)
	g.output.Say(lastLines(s.Output, 60))
	if s.Report == g.report {
		return
	}
	g.report, g.failures.Objects = s.Report, nil
	if s.Report != nil {
		failures := s.Report.Failures()
		for _, crashed := range []bool{true, false} { // a crash fails a defence outright, so those come first
			for _, failure := range failures {
				if (failure.Outcome == testpack.Crashed) == crashed {
					g.failures.Objects = append(g.failures.Objects, g.failureCard(failure))
				}
			}
		}
	}
	g.scroll.Refresh()
	g.scroll.ScrollToTop()
}

func (g *Game) failureCard(r testpack.Result) fyne.CanvasObject {
	open := func() { g.OnOpen(r.File) }
	output := ui.NewNote("", cardWidth)
	output.Say(lastLines(r.Ending.Output, 4))
	return container.NewStack(ui.NewCard(ui.Well, ui.Rule), newTapArea(open), ui.Pad(8, 6, ui.Column(2,
		ui.NewText(r.Case.Path).Bold().Wrapped(cardWidth), ui.NewText(words.Sentence(r.Case.Fault)).Wrapped(cardWidth),
		ui.NewText(words.Sentence(r.Why)).In(ui.Bad).Wrapped(cardWidth), output,
		ui.Row(4, layout.NewSpacer(), ui.NewButton(ui.ButtonProps{Label: "Copy the command"}, func() { g.OnCopy(r.Repeat) }),
			ui.NewButton(ui.ButtonProps{Label: "Open", Weight: ui.Plain}, open)))))
}

// lastLines cuts a game's output down to what is worth drawing, without its colour codes.
func lastLines(output string, count int) string {
	const longest = 200
	lines := strings.Split(strings.TrimRight(output, "\n"), "\n")
	if len(lines) > count {
		lines = append([]string{"…"}, lines[len(lines)-count:]...)
	}
	for i, line := range lines {
		var plain []rune
		inCode := false
		for _, r := range strings.ReplaceAll(line, "\t", "    ") {
			switch {
			case len(plain) == longest:
			case r == '\x1b' || inCode:
				inCode = !unicode.IsLetter(r)
			case unicode.IsGraphic(r):
				plain = append(plain, r)
			}
		}
		lines[i] = string(plain)
	}
	return strings.Join(lines, "\n")
}
