// Package playtest is the window in which a level is played.
package playtest

import (
	"fyne.io/fyne/v2"

	"cubber/model"
	"cubber/model/play"
	"cubber/model/solve"
	"cubber/preview"
)

// Options are the optional parts of a play-test.
type Options struct {
	From     *model.Cell  // start here instead of the spawn
	Par      *solve.Route // nil while it is not known: see SetPar
	Watch    bool         // begin by watching the solution, as soon as Par is known
	OnClosed func()
}

// Open shows a window in which the level is played, or says why it cannot start.
func Open(app fyne.App, name string, level *model.Level, art *preview.Art, options Options) (fyne.Window, error) {
	first, err := start(level, options.From)
	if err != nil {
		return nil, err
	}
	r := newRun(app.NewWindow("Play — "+name), level, first, art, options)
	r.window.SetOnClosed(func() {
		r.closed = true
		r.loop.Stop()
		if options.OnClosed != nil {
			options.OnClosed()
		}
	})
	r.window.SetPadded(false)
	r.window.Resize(fyne.NewSize(1080, 660))
	r.window.CenterOnScreen()
	r.window.Show()
	if options.Par != nil {
		r.setPar(*options.Par)
	}
	return window{r.window, r}, nil
}

type window struct {
	fyne.Window
	run *run
}

// SetPar tells a window from Open the par of the level that it was opened with.
// Call it on the UI goroutine. It does nothing if the window is nil or has closed.
func SetPar(opened fyne.Window, par solve.Route) {
	if w, ok := opened.(window); ok && !w.run.closed {
		w.run.setPar(par)
	}
}

func start(level *model.Level, from *model.Cell) (play.Game, error) {
	if from != nil {
		return play.StartAt(level, *from)
	}
	return play.Start(level)
}
