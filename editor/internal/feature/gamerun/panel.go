package gamerun

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/feature"
	"cubber/editor/internal/programs"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
)

// panel shows how the user's game did on a level.
type panel struct {
	object                  fyne.CanvasObject
	command, status, output *ui.Text
	advice                  *ui.Text
	scroll                  *container.Scroll
}

func newPanel(buttons fyne.CanvasObject) *panel {
	const width = feature.PanelWidth
	p := &panel{command: ui.NewNote("", width), status: ui.NewText("").Wrapped(width), output: ui.NewText("").Monospace().Larger(-1).Wrapped(width)}
	p.advice = ui.NewText("").Wrapped(width)
	p.scroll = ui.NewVScroll(ui.Pad(10, 0, ui.Column(6, p.status, p.advice, p.command, p.output, ui.Space(0, 2))))
	p.object = ui.Ends(ui.Pad(10, 7, buttons), p.scroll, nil)
	return p
}

func (p *panel) render(run programs.Run, levelError string) {
	before := p.status.Value()
	switch {
	case run.Status == "":
		p.status.In(ui.Muted).Set("Run starts your game with this level, even if you have not saved it. " +
			"Rehearse my defence tests your game as an evaluator would.")
	case run.Failed:
		p.status.In(ui.Bad).Set(run.Status)
	case run.Doubtful:
		p.status.In(ui.Warning).Set(run.Status)
	default: // An exit code of 0 does not prove that all went well, so no ending is green.
		p.status.In(ui.Ink).Set(run.Status)
	}
	p.advice.Say(adviceOn(run, levelError))
	p.command.Say(run.Command)
	p.output.Say(words.Output(run.Output, 0, 60))
	if p.status.Value() != before { // Fyne moves nothing if the status grows by as much as the output shrinks.
		p.scroll.Content.Refresh()
	}
}

// adviceOn helps the user to tell whether to look at the level or at their code.
func adviceOn(run programs.Run, levelError string) string {
	switch {
	case run.Place != "":
		return fmt.Sprintf("Look in your source at %s.", run.Place)
	case run.Crashed:
		return "A game must never crash. To see the place in your code, compile with -g -fsanitize=address, and run this level again."
	case levelError != "":
		return fmt.Sprintf("Your game may refuse this level, because it has an error: %s.", levelError)
	case run.Refused:
		return "Cubber sees no error in this level. Your game may have a bug, or a rule that Cubber does not know or has guessed wrong. " +
			"You can change the rules in Game > Game settings."
	}
	return ""
}
