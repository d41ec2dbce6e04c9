package rehearsing

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
)

// outputPane shows what the game has printed in one run, with a button that copies it.
type outputPane struct {
	object fyne.CanvasObject
	text   *ui.Text
	whole  string
}

func (d *detail) newOutputPane(title string) *outputPane {
	p := &outputPane{text: ui.NewText("").Monospace().Larger(-1).Wrapped(detailWidth)}
	copyAll := d.button(ui.ButtonProps{Icon: theme.ContentCopyIcon(), Side: 14, Hint: "Copies the whole output."}, func() { d.f.copyOutput(p.whole) })
	p.object = ui.Column(3, ui.NewHeading(title), well(ui.Sides(nil, ui.Column(0, p.text), ui.Column(0, copyAll))))
	return p
}

func (p *outputPane) render(output string, visible bool) {
	const firstLines, lastLines = 60, 30
	p.whole = output
	ui.SetVisible(p.object, visible)
	if strings.TrimSpace(output) == "" {
		p.text.In(ui.Muted).Set("Your game printed nothing.")
	} else {
		p.text.In(ui.Ink).Set(words.Output(output, firstLines, lastLines))
	}
}
