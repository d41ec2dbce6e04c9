package editor

import (
	"context"
	"encoding/json"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/background"
	"cubber/editor/internal/maplist"
	"cubber/editor/internal/playtest"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/model/solve"
	"cubber/preview"
)

// playing is the one play-test that may be open.
type playing struct {
	window fyne.Window // nil if there is none
	last   fyne.Window // the newest that there was
	tab    *tab
	level  *model.Level // as the window last got them
	art    *preview.Art

	solved  *model.Level // whose par was last asked for
	solving background.Latest
}

// play starts a play-test of the active level, in the place of one that is running.
func (e *editor) play(options playtest.Options) {
	t := e.tab
	if t.Path == "" {
		options.Next = e.nextInPack(t)
		e.openPlay(t, options)
		return
	}
	path := t.Path
	e.jobs.Run("Starting", func(ctx context.Context) func() {
		next := maplist.After(path)
		return func() {
			if next != "" {
				options.Next = func() { e.openThen(e.playAnew, next) }
			}
			if ctx.Err() == nil {
				e.openPlay(t, options)
			}
		}
	})
}

func (e *editor) playAnew() { e.play(playtest.Options{}) }

func (e *editor) openPlay(t *tab, options playtest.Options) {
	p := &e.playing
	if p.window != nil {
		p.window.Close()
	}
	var window fyne.Window
	options.OnClosed = func() {
		if p.window == window {
			p.solving.Stop()
			p.window, p.tab, p.level, p.art, p.solved = nil, nil, nil, nil, nil
		}
	}
	options.OnWalked = func(path []model.Cell) {
		t.walked, t.walkedOn = path, t.Doc.Level()
		e.display()
	}
	_ = json.Unmarshal(e.prefs.Play, &options.Settings) // without any, the defaults stay
	options.OnSettings = func(settings playtest.Settings) {
		e.prefs.Play, _ = json.Marshal(settings) // switches and a number cannot fail
		e.prefs.Save()
	}
	options.Reuse = p.last
	window, err := playtest.Open(e.app, e.post, t.Name, t.Doc.Level(), t.Art(), options)
	if err != nil {
		e.dialogs.Tell("This level cannot be played yet", words.Sentence(err.Error()))
		return
	}
	p.last = window
	if p.window, p.tab, p.level, p.art = window, t, t.Doc.Level(), t.Art(); options.Par != nil {
		p.solved = p.level
	}
	p.follow(t)
}

// follow shows a tab's edits in its play-test, and works out par anew once a drag has ended.
func (p *playing) follow(t *tab) {
	if p.tab != t {
		return
	}
	window, level := p.window, t.Doc.Level()
	if level != p.level {
		p.solving.Stop()
		p.solved = nil
	}
	if level != p.level || t.Art() != p.art {
		p.level, p.art = level, t.Art()
		playtest.SetLevel(window, level, p.art)
	}
	if p.solved == level || t.Doc.Dragging() {
		return
	}
	p.solved = level
	p.solving.Start(func(ctx context.Context) func() {
		par, err := solve.Winning(ctx, level)
		return func() {
			if err == nil {
				playtest.SetPar(window, par)
			}
		}
	})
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
	e.jobs.Run("Finding the way", func(ctx context.Context) func() {
		par, err := solve.Winning(ctx, level)
		return func() {
			switch {
			case err != nil || level != e.tab.Doc.Level():
			case !par.Solvable:
				e.dialogs.Tell("This level has no solution", words.Sentence(par.Reason))
			default:
				e.play(playtest.Options{Par: &par, Watch: true})
			}
		}
	})
}
