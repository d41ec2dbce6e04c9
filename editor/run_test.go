package editor

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestNothingPostedRunsOnceTheQueueIsClosed(t *testing.T) {
	channel, ran := make(chan func(), 3), 0
	queue := &uiQueue{do: func(f func()) { channel <- f }}
	count := func() { ran++ }
	queue.post(count)
	queue.post(count)
	close(channel)
	queue.post(count) // must not panic
	(<-channel)()
	queue.close()
	(<-channel)()
	if ran != 1 {
		t.Errorf("%d functions ran, want only the one before the close", ran)
	}
}

func TestTheQueueHidesNoPanicOfOurOwn(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the panic was lost")
		}
	}()
	queue := &uiQueue{do: func(f func()) { f() }}
	queue.post(func() { panic("a bug") })
}

// scriptedApp runs a function in the place of Fyne's loop.
type scriptedApp struct {
	fyne.App
	loop func()
}

func (a scriptedApp) Run() { a.loop() }

// The real window's tests meet Fyne's race only by chance. This one fails if its cause comes back.
func TestRunCleansUpFirstAndLeavesFyneNoStoppedHook(t *testing.T) {
	folder, stopped := t.TempDir(), false
	app := scriptedApp{App: test.NewTempApp(t)}
	app.Lifecycle().SetOnStopped(func() { stopped = true })
	app.loop = func() {
		if app.Lifecycle().(interface{ OnStopped() func() }).OnStopped() != nil {
			t.Error("Fyne still has a hook to queue as it stops")
		}
		windows := app.Driver().AllWindows()
		windows[len(windows)-1].Close()
		if _, err := os.Stat(filepath.Join(folder, "preferences.json")); err != nil {
			t.Error("closing the window has not cleaned up:", err)
		}
	}
	Run(app, Options{Folder: folder})
	if !stopped {
		t.Error("the caller's hook has not run")
	}
}
