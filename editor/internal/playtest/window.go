// Package playtest is the window in which a level is played.
package playtest

import (
	"fyne.io/fyne/v2"

	"cubber/editor/internal/background"
	"cubber/editor/internal/command"
	"cubber/editor/native"
	"cubber/internal/sound"
	"cubber/model"
	"cubber/model/play"
	"cubber/model/solve"
	"cubber/preview"
)

// Options are the optional parts of a play-test.
type Options struct {
	From     *model.Cell  // The player starts here instead of on their tile.
	Par      *solve.Route // It is nil until it is known; see SetPar.
	Watch    bool         // The solution plays first, as soon as Par is known.
	Settings Settings
	Keys     *command.Keymap // Nil has the default keys.
	Pointer  native.Pointer  // Without it, only a drag turns the view.
	Sound    *sound.Player   // It may be nil. It is silent until SetSounds.
	Reuse    fyne.Window     // It comes from an earlier Open, and has been closed since.

	Next       func()                  // It goes on to the next level, and is nil if there is none.
	OnSettings func(Settings)          // The player has changed them.
	OnWalked   func(path []model.Cell) // It is called at the end of each run in which the player moved.
	ShowKeys   func()                  // It shows the sheet of keys.
	OnFocus    func()                  // The window has got or lost the keyboard.
	OnClosed   func()
}

// Open shows a window in which the level is played, or says why it cannot start.
func Open(app fyne.App, post background.Post, name string, level *model.Level, art *preview.Art, options Options) (fyne.Window, error) {
	first, err := start(level, options.From)
	if err != nil {
		return nil, err
	}
	earlier, reused := options.Reuse.(window)
	options.Reuse = nil // Otherwise each run would keep the one before it in memory.
	if !reused {
		earlier.Window = app.NewWindow("")
	}
	r := newRun(earlier.Window, post, level, art, options)
	r.window.SetTitle("Play — " + name)
	r.window.SetCloseIntercept(r.close)
	r.window.SetPadded(false)
	r.window.Resize(fyne.NewSize(1080, 660))
	r.window.CenterOnScreen()
	r.begin(first)
	r.window.Show()
	if options.Settings.FullScreen {
		r.window.SetFullScreen(true)
	}
	if options.Par != nil {
		r.setPar(*options.Par)
	}
	return window{r.window, r}, nil
}

type window struct {
	fyne.Window
	run *run
}

// Close ends the run and hides the window. Fyne never frees one that it has closed, so it is kept for Options.Reuse.
func (w window) Close() { w.run.close() }

// SetPar tells a window from Open the par of its latest level.
// Call it on the UI goroutine. It does nothing if the window is nil or has closed.
func SetPar(opened fyne.Window, par solve.Route) {
	if w, ok := opened.(window); ok && !w.run.closed {
		w.run.setPar(par)
	}
}

// SetLevel shows an edit in a window from Open, and the run goes on. Unless only the art is new, par is
// unknown until SetPar. Call it on the UI goroutine. It does nothing if the window is nil or has closed.
func SetLevel(opened fyne.Window, level *model.Level, art *preview.Art) {
	if w, ok := opened.(window); ok && !w.run.closed {
		w.run.setLevel(level, art)
	}
}

// HasKeyboard reports whether a window from Open is the one that keys go to.
func HasKeyboard(opened fyne.Window) bool {
	w, ok := opened.(window)
	return ok && !w.run.closed && !w.run.unfocused
}

// RenderKeys makes a window from Open name the keys in force. It does nothing if the window is nil or has closed.
func RenderKeys(opened fyne.Window) {
	if w, ok := opened.(window); ok && !w.run.closed {
		w.run.renderKeys()
	}
}

func start(level *model.Level, from *model.Cell) (play.Game, error) {
	if from != nil {
		return play.StartAt(level, *from)
	}
	return play.Start(level)
}
