package editor

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/background"
	"cubber/editor/internal/ui"
	"cubber/editor/native"
)

// patience is how long work may take before the window shows that it is waiting.
const patience = 250 * time.Millisecond

// jobs is the work that the user has asked for, done in that order off the UI goroutine.
type jobs struct {
	waiting  []job
	running  bool
	choosing bool // a system dialog is open
	timer    ui.Timer
}

type job struct {
	title       string
	work        background.Work
	cancellable bool
}

// work queues a job. If the user cancels it, its context is done, and it must then change nothing.
func (e *editor) work(title string, work background.Work) { e.queue(job{title, work, true}) }

// workUnless does work at once if it is quick, and else queues it. A cancel drops its result.
func (e *editor) workUnless(quick bool, title string, work background.Work) {
	if quick {
		work(context.Background())()
		return
	}
	e.work(title, func(ctx context.Context) func() {
		finish := work(ctx)
		return func() {
			if ctx.Err() == nil {
				finish()
			}
		}
	})
}

func (e *editor) queue(j job) {
	e.jobs.waiting = append(e.jobs.waiting, j)
	e.nextJob()
}

func (e *editor) nextJob() {
	if e.jobs.running || len(e.jobs.waiting) == 0 {
		return
	}
	j := e.jobs.waiting[0]
	e.jobs.waiting, e.jobs.running = slices.Delete(e.jobs.waiting, 0, 1), true
	ctx, cancel := context.WithCancel(context.Background())
	var progress *ui.Dialog
	e.jobs.timer.After(patience, func() { progress = e.showProgress(j, cancel) })
	go func() {
		finish := j.work(ctx)
		e.post(func() {
			defer cancel()
			if e.jobs.timer.Stop(); progress != nil {
				progress.Close()
			}
			e.jobs.running = false
			finish()
			e.nextJob()
		})
	}()
}

func (e *editor) showProgress(j job, cancel func()) *ui.Dialog {
	bar := widget.NewProgressBarInfinite()
	d := &ui.Dialog{Title: j.title + "…", Width: 360, Content: bar, OnClose: bar.Stop, Escape: func() {}}
	if j.cancellable {
		d.Escape = func() {
			cancel()
			d.Close()
		}
		d.Action("Cancel", ui.Plain, d.Escape)
	}
	e.dialogs.Show(d)
	return d
}

// choose shows a system dialog. The window takes no input meanwhile, but goes on drawing.
func (e *editor) choose(request native.Request, chosen func(path string)) {
	waiting := ui.Message(request.Title, "Choose in the file dialog that has opened. It may be behind this window.")
	waiting.Escape = func() {}
	e.dialogs.Show(waiting)
	e.jobs.choosing = true
	go func() {
		path, err := e.options.Chooser(request)
		path, unconfirmed := completed(path, request)
		e.post(func() {
			e.jobs.choosing = false
			waiting.Close()
			switch {
			case err != nil:
				e.dialogs.Tell("The file dialog does not open", ui.Sentence(err.Error()))
			case unconfirmed:
				d := ui.Message("Replace "+filepath.Base(path)+"?", fmt.Sprintf("There is a file of that name in %s.", filepath.Dir(path)))
				d.Button("Cancel", ui.Plain, nil)
				d.Button("Replace", ui.Primary, func() { chosen(path) })
				e.dialogs.Show(d)
			case path != "":
				chosen(path)
			}
		})
	}()
}

// completed adds the extension that the system's dialog does not, and reports whether that names
// an existing file, which the dialog has then not asked about.
func completed(path string, request native.Request) (full string, unconfirmed bool) {
	extension := strings.TrimPrefix(filepath.Ext(path), ".")
	if path == "" || request.Purpose != native.SaveFile || slices.Contains(request.Extensions, extension) {
		return path, false
	}
	if lower := strings.ToLower(extension); slices.Contains(request.Extensions, lower) {
		full = strings.TrimSuffix(path, extension) + lower
	} else {
		full = strings.TrimSuffix(path, ".") + "." + request.Extensions[0]
	}
	_, err := os.Lstat(full)
	return full, err == nil
}
