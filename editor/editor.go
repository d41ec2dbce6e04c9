// Package editor is Cubber's main window.
//
// An edit flows one way. Input runs a command or a gesture, which changes the
// active sheet's document; the sheet works out what follows; display then shows
// that state in every view. No view changes another.
package editor

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/background"
	"cubber/editor/internal/command"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/jobs"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/prompt"
	"cubber/editor/internal/recovery"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/watch"
	"cubber/editor/internal/words"
	"cubber/editor/native"
	"cubber/model"
	"cubber/model/edit"
)

// Options are what the editor needs from its program.
type Options struct {
	Files   []string       // to open; with none, the last run's tabs come back
	Folder  string         // for preferences and recovery files
	Chooser native.Chooser // the system's file dialogs
	Version string
}

type editor struct {
	app     fyne.App
	window  fyne.Window
	options Options
	post    background.Post

	prefs    *prefs.Store
	prefsErr error
	journal  *recovery.Journal
	watcher  *watch.Watcher
	watched  []string

	tabs     []*tab
	tab      *tab // the active one; there always is one
	lastID   recovery.ID
	untitled int

	pen      edit.Pen // but for its tile, which is the tab's
	copied   copied
	routes   routes
	pack     *levelPack
	guides   guides
	jobs     *jobs.Queue
	runner   *background.Runner
	prompter *prompt.Prompter
	playing  playing
	games    games
	ownGame  ownGame
	building bool // the 3D view has the window

	commands command.Table
	menus    *command.Menus
	dialogs  *ui.Dialogs
	views
}

func newEditor(app fyne.App, options Options, post background.Post) *editor {
	e := &editor{app: app, options: options, post: post, pen: edit.Pen{Size: 1}}
	e.runner = &background.Runner{Post: post}
	e.guides.previewing.Runner, e.guides.tracing.Runner, e.playing.solving.Runner = e.runner, e.runner, e.runner
	report := func(err error) { post(func() { e.say(words.Sentence(err.Error())) }) }
	e.prefs, e.prefsErr = prefs.Open(options.Folder, report)
	e.journal = recovery.Open(e.recoveryFolder(), report)
	e.watcher = watch.New(func() { post(e.checkDisk) })

	app.Settings().SetTheme(ui.Theme{Light: e.prefs.Theme == prefs.Light})
	app.SetIcon(fyne.NewStaticResource("cubber.png", assets.AppIcon()))
	e.window = app.NewWindow("Cubber")
	e.dialogs = &ui.Dialogs{Canvas: e.window.Canvas(), OnChanged: e.dialogsChanged}
	e.commands = e.commandTable()
	e.menus = command.NewMenus(e.window, e.commands, e.run)
	e.buildViews()
	e.prompter = &prompt.Prompter{Dialogs: e.dialogs, Toast: e.toast, Chooser: options.Chooser, Runner: e.runner, Prefs: e.prefs}
	e.jobs = jobs.NewQueue(e.runner, e.prompter.ShowProgress)
	e.addSample(model.Ber, false)

	e.window.SetMaster()
	e.window.SetPadded(false)
	e.window.SetContent(e.content)
	e.window.Resize(e.savedSize())
	e.window.SetCloseIntercept(e.quit)
	e.window.SetOnDropped(e.dropped)
	e.window.Canvas().SetOnTypedKey(e.typedKey)
	e.focusCanvas()
	return e
}

func (e *editor) recoveryFolder() string { return filepath.Join(e.options.Folder, "recovery") }

func (e *editor) savedSize() fyne.Size {
	if size := fyne.NewSize(e.prefs.WindowWidth, e.prefs.WindowHeight); min(size.Width, size.Height) >= 300 && max(size.Width, size.Height) <= 8192 {
		return size
	}
	return fyne.NewSize(1260, 690) // with its frame, it fits a 1280×720 screen
}

// start opens the first levels, and offers what an earlier run has left.
func (e *editor) start() {
	e.focusCanvas()
	if e.prefsErr != nil {
		e.say(words.Sentence(e.prefsErr.Error()))
	}
	if len(e.options.Files) > 0 {
		e.open(e.options.Files...)
	} else {
		e.reopenTabs()
	}
	e.offerRecovery()
}

func (e *editor) shutDown() {
	e.journal.Close()
	e.ownGame.runner.Close()
	e.games.browser.Close()
	e.watcher.Close()
	for _, t := range e.tabs {
		if err := t.Flush(); err != nil {
			fyne.LogError("The default scene is not saved", err)
		}
	}
	e.prefs.PanelSplit = e.split.Offset
	e.prefs.WindowWidth, e.prefs.WindowHeight = e.window.Canvas().Size().Components()
	e.prefs.Save()
	e.prefs.Flush()
}

func (e *editor) say(message string) { e.toast.Say(message) }

func (e *editor) host() forms.Host {
	return forms.Host{User: e.prompter, Dialogs: e.dialogs, Runner: e.runner, Jobs: e.jobs}
}

func (e *editor) dialogsChanged() {
	e.hints.Hide()
	if e.dialogs.Top() == nil {
		e.focusCanvas()
		e.post(e.askAboutConflict) // after the button that closed it has had its turn
	}
}

// focusCanvas gives the keyboard to the view that is being worked in.
func (e *editor) focusCanvas() {
	switch canvas := e.window.Canvas(); {
	case e.dialogs.Top() != nil || canvas.Content() != e.content:
	case e.building:
		canvas.Focus(e.camera)
	default:
		canvas.Focus(e.grid)
	}
}
