// Package prompt puts messages, questions, progress and file dialogs in front of the user.
package prompt

import (
	"context"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/jobs"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/ui"
	"cubber/editor/native"
)

// Prompter is the ask.User of a window.
type Prompter struct {
	Dialogs *ui.Dialogs
	Toast   *ui.Toast
	Chooser native.Chooser
	Runner  *background.Runner
	Prefs   *prefs.Store

	choosing bool
}

// Say implements ask.User.
func (p *Prompter) Say(message string) { p.Toast.Say(message) }

// Asking implements ask.User.
func (p *Prompter) Asking() bool { return p.Dialogs.Top() != nil }

// Choosing reports whether a file dialog is open.
func (p *Prompter) Choosing() bool { return p.choosing }

// Ask implements ask.User.
func (p *Prompter) Ask(q ask.Question) {
	d := ui.Message(q.Title, q.Text)
	for _, answer := range q.Answers {
		weight := ui.Plain
		if answer.Enter {
			weight = ui.Primary
		}
		button := d.Button(answer.Label, weight, answer.Then)
		if answer.Escape {
			d.Escape = button.OnTap
		}
	}
	p.Dialogs.Show(d)
}

// Choose implements ask.User. The window takes no input meanwhile, but goes on drawing.
func (p *Prompter) Choose(file ask.File, chosen func(path string)) {
	waiting := ui.Message(file.Title, "A file dialog is open. If you cannot see it, look behind this window.")
	waiting.Escape = func() {}
	p.Dialogs.Show(waiting)
	p.choosing = true
	remembered := p.Prefs.ChooserFolders[string(file.Remember)]
	p.Runner.Go(context.Background(), func(context.Context) func() {
		file.Folder = file.Start(remembered)
		path, err := p.Chooser(file.Request)
		path, unconfirmed := file.Complete(path)
		return func() {
			p.choosing = false
			waiting.Close()
			p.remember(file.Remember, path)
			switch {
			case err != nil:
				p.Ask(ask.Failure("The file dialog cannot open", err))
			case unconfirmed:
				p.Ask(ask.Replace([]string{path}, func() { chosen(path) }))
			case path != "":
				chosen(path)
			}
		}
	})
}

// remember keeps the folder in which a path was chosen.
func (p *Prompter) remember(kind ask.FileKind, path string) {
	if path == "" {
		return
	}
	if p.Prefs.ChooserFolders == nil {
		p.Prefs.ChooserFolders = map[string]string{}
	}
	p.Prefs.ChooserFolders[string(kind)] = filepath.Dir(path)
	p.Prefs.Save()
}

// ShowProgress is a jobs.ShowProgress.
func (p *Prompter) ShowProgress(title string, cancel func()) jobs.Progress {
	waiting, counting := widget.NewProgressBarInfinite(), widget.NewProgressBar()
	counting.TextFormatter = func() string { return fmt.Sprintf("%.0f of %.0f", counting.Value, counting.Max) }
	counting.Hide()
	d := &ui.Dialog{Title: title + "…", Width: 360, Content: container.NewStack(waiting, counting), OnClose: waiting.Stop, Escape: func() {}}
	if cancel != nil {
		d.Escape = d.Button("Cancel", ui.Plain, cancel).OnTap
	}
	p.Dialogs.Show(d)
	return progress{d, waiting, counting}
}

type progress struct {
	*ui.Dialog
	waiting  *widget.ProgressBarInfinite
	counting *widget.ProgressBar
}

func (p progress) Count(done, total int) {
	ui.SetVisible(p.waiting, false)
	ui.SetVisible(p.counting, true)
	p.counting.Max = float64(total)
	p.counting.SetValue(float64(done))
}
