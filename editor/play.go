package editor

import (
	"context"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/background"
	"cubber/editor/internal/kit"
	"cubber/editor/internal/playtest"
	"cubber/model/solve"
)

// playing is the one play-test that may be open.
type playing struct {
	window  fyne.Window // nil if there is none
	solving background.Latest
}

// play starts a play-test of the active level, in the place of one that is running.
func (e *editor) play(options playtest.Options) {
	p, level := &e.playing, e.tab.Doc.Level()
	if p.window != nil {
		p.window.Close()
	}
	var window fyne.Window
	options.OnClosed = func() {
		if p.window == window {
			p.window = nil
			p.solving.Stop()
		}
	}
	window, err := playtest.Open(e.app, e.tab.Name, level, e.tab.Art(), options)
	if p.window = window; err != nil {
		e.dialogs.Tell("This level cannot be played yet", kit.Sentence(err.Error()))
		return
	}
	if options.Par == nil {
		p.solving.Start(func(ctx context.Context) func() {
			par, err := solve.Par(ctx, level)
			return func() {
				if err == nil {
					playtest.SetPar(window, par)
				}
			}
		})
	}
}

func (e *editor) playFromPointer() {
	cell, live := e.grid.Target()
	if !live && e.window.Canvas().Focused() == e.camera {
		cell = e.tab.camera.Cell()
	}
	e.play(playtest.Options{From: &cell})
}

// watchSolution works out the route first, so that a level without one says why and opens no window.
func (e *editor) watchSolution() {
	level := e.tab.Doc.Level()
	e.work("Finding the way", func(ctx context.Context) func() {
		par, err := solve.Par(ctx, level)
		return func() {
			switch {
			case err != nil || level != e.tab.Doc.Level():
			case !par.Solvable:
				e.dialogs.Tell("This level has no solution", kit.Sentence(par.Reason))
			default:
				e.play(playtest.Options{Par: &par, Watch: true})
			}
		}
	})
}
