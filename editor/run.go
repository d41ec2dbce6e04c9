package editor

import (
	"sync"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/background"
)

// Run shows the editor until it is closed. However that happens, a panic
// included, unsaved work is on the disk when it returns.
func Run(app fyne.App, options Options) {
	// Where frames are slow, Fyne runs about one function between two of them, and would fall ever further behind a game that keeps printing.
	queue := &uiQueue{do: background.InBatches(fyne.Do)}
	e := newEditor(app, options, queue.post)
	cleanUp := sync.OnceFunc(func() {
		queue.close()
		e.shutDown()
	})
	defer cleanUp()
	e.window.SetOnClosed(cleanUp) // Window.Close and App.Quit call this before Fyne takes anything down.

	stopped := takeStoppedHook(app.Lifecycle())
	app.Lifecycle().SetOnStarted(e.start)
	app.Lifecycle().SetOnEnteredForeground(func() { queue.post(e.Workspace.CheckDisk) }) // A network folder sends no events.
	e.window.Show()
	app.Run()
	cleanUp()
	stopped()
}

// uiQueue hands functions to the UI goroutine until it is closed, and then drops them.
// While Fyne stops, fyne.Do alone would panic, or run them on the caller's goroutine.
type uiQueue struct {
	do     func(func())
	closed atomic.Bool
}

func (q *uiQueue) close() { q.closed.Store(true) }

func (q *uiQueue) post(f func()) {
	if q.closed.Load() {
		return
	}
	var delivered atomic.Bool
	defer func() {
		if !delivered.Load() {
			_ = recover() // Fyne has closed its channel since the check above. A panic of f is not caught.
		}
	}()
	q.do(func() {
		delivered.Store(true)
		if !q.closed.Load() {
			f()
		}
	})
}

// takeStoppedHook leaves Fyne nothing to run as it stops, and returns the caller's hook. Fyne 2.7.1 sends
// it to a channel from one goroutine while it closes the channel on another, which can panic or hang.
func takeStoppedHook(lifecycle fyne.Lifecycle) func() {
	stopped := func() {}
	if hooks, ok := lifecycle.(interface {
		OnStopped() func()
		SetOnStoppedHookExecuted(func())
	}); ok {
		hooks.SetOnStoppedHookExecuted(nil) // It only saves Fyne's own preferences again, which the editor does not use.
		if hook := hooks.OnStopped(); hook != nil {
			stopped = hook
		}
		lifecycle.SetOnStopped(nil)
	}
	return stopped
}
