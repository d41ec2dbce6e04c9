package panel

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"cubber/editor/internal/game"
	"cubber/editor/internal/kit"
	"cubber/export/testpack"
)

// Game shows how the user's own game fares: on this level, or on a test pack.
type Game struct {
	Object *fyne.Container
	OnOpen func(path string)
	OnCopy func(text string)

	command, status, output *kit.Text
	failures                *fyne.Container
	scroll                  *container.Scroll
	report                  *testpack.Report
}

// NewGame returns the panel under a row of buttons.
func NewGame(buttons ...fyne.CanvasObject) *Game {
	g := &Game{command: kit.NewNote("", cardWidth), status: kit.NewText("").Wrapped(cardWidth),
		output: kit.NewText("").Larger(-1).Wrapped(cardWidth), failures: kit.Column(6)}
	g.scroll = container.NewVScroll(kit.Pad(10, 0, kit.Column(6, g.status, g.command, g.output, g.failures, kit.Space(0, 2))))
	g.Object = kit.Ends(kit.Pad(10, 7, kit.Row(4, append(buttons, layout.NewSpacer())...)), g.scroll, nil)
	return g
}

// Display shows the last run.
func (g *Game) Display(s game.State) {
	switch g.status.Set(kit.Sentence(s.Status)); {
	case s.Status == "":
		g.status.In(kit.Muted).Set("Run starts your own game on this level, saved or not. Test gives it maps with one fault each, to see whether its parser survives them.")
	case s.Running:
		g.status.In(kit.Ink).Set(s.Status)
	case s.Failed:
		g.status.In(kit.Bad)
	default:
		g.status.In(kit.Good)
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
	output := kit.NewNote("", cardWidth)
	output.Say(lastLines(r.Ending.Output, 4))
	return container.NewStack(kit.NewCard(kit.Well, kit.Rule), newTapArea(open), kit.Pad(8, 6, kit.Column(2,
		kit.NewText(r.Case.Path).Bold().Wrapped(cardWidth), kit.NewText(kit.Sentence(r.Case.Fault)).Wrapped(cardWidth),
		kit.NewText(kit.Sentence(r.Why)).In(kit.Bad).Wrapped(cardWidth), output,
		kit.Row(4, layout.NewSpacer(), kit.NewButton(kit.Face{Label: "Copy the command"}, func() { g.OnCopy(r.Repeat) }),
			kit.NewButton(kit.Face{Label: "Open", Weight: kit.Plain}, open)))))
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
