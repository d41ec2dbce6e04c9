// Package drive starts a student's game and plays it from outside, through its window.
// Every time that it waits for is the game's own, so that a busy machine changes no result.
package drive

import (
	"cmp"
	"context"
	"image"
	"slices"
	"time"

	"cubber/export/launch"
	"cubber/internal/screen"
)

// Game says how to start a game.
type Game struct {
	Dir     string          // where it runs
	Command []string        // {map} stands for the map, else it is appended
	Display *screen.Display // nil where there is no X11; then no window is ever seen
	Unseen  bool            // nobody will look at its pictures, so OpenGL need not draw them
}

// Argv returns the command that runs the game on a file.
func (g Game) Argv(file string) []string {
	return launch.Argv(g.Command, launch.MapArgument(g.Dir, file))
}

// Start runs the game on a file. The caller must Stop it.
func (g Game) Start(ctx context.Context, file string) *Run { return g.StartArgv(ctx, g.Argv(file)) }

// StartArgv runs a command in the game's folder and on its display, with more settings in its environment. The caller must Stop it.
func (g Game) StartArgv(ctx context.Context, argv []string, settings ...string) *Run {
	ctx, cancel := context.WithCancel(ctx)
	env := append(slices.Clone(settings), "DEBUGINFOD_URLS=") // Otherwise valgrind and the sanitizers may download symbols for minutes.
	if g.Display != nil {
		env = append(env, g.Display.Environment()...)
	}
	if g.Unseen {
		env = append(env, "LP_NO_RAST=1") // This halves the work of an MLX42 game that has no graphics card.
	}
	return &Run{Repeat: g.Repeat(argv), display: g.Display, process: launch.Start(ctx, g.Dir, argv, env), cancel: cancel, games: map[int]bool{}}
}

// Repeat spells a command with its folder, for the user to paste into a shell.
func (g Game) Repeat(argv []string) string {
	return launch.Quote([]string{"cd", g.Dir}) + " && " + launch.Quote(argv)
}

// Run is one run of a game. It belongs to one goroutine. When its context ends, so does the game, and with it every wait.
type Run struct {
	Repeat string // a command for the user to run it again

	display *screen.Display
	process *launch.Process
	cancel  context.CancelFunc
	window  *screen.Window
	games   map[int]bool // whether a process is the game's, for those that have had a window
}

// Stop ends the game if it still runs, and tells how it ended.
func (r *Run) Stop() launch.Ending {
	r.cancel()
	return r.process.Wait()
}

// Ended reports whether the game has ended.
func (r *Run) Ended() bool {
	select {
	case <-r.process.Ended():
		return true
	default:
		return false
	}
}

// Output returns what the game has printed so far.
func (r *Run) Output() string { return r.process.Output() }

// Window returns the game's window, or nil if none is on show. A game may replace its menu's window by another.
func (r *Run) Window() *screen.Window {
	if r.display == nil || r.Ended() {
		return nil
	}
	w := r.display.WindowOf(r.isGames)
	r.window = cmp.Or(w, r.window)
	return w
}

// Progress is how far a game has come with its start.
type Progress uint8

// The stages of a start.
const (
	Exited     Progress = iota // it has ended, by itself or with the context
	NoWindow                   // it runs, and has no window
	WindowOnly                 // it has a window, and does not read its events
	Playing                    // it has a window, and reads its events
)

// AwaitPlaying waits until the game plays or ends, and at most for the time given.
// A window alone proves nothing, since some games open it before they load their textures.
func (r *Run) AwaitPlaying(limit time.Duration) Progress {
	var pinged *screen.Window
	var answered func() bool
	progress := NoWindow
	r.Await(limit, func() bool {
		w := r.Window()
		if w != nil && w != pinged {
			pinged, answered = w, w.Ping()
		}
		switch {
		case w == nil:
			progress = NoWindow
		case w.Starting() || answered != nil && !answered():
			progress = WindowOnly
		default:
			progress = Playing
		}
		return progress == Playing
	})
	if r.Ended() {
		return Exited
	}
	if progress == Playing && answered == nil { // Some MiniLibX games pause without the focus. MLX42 would seize the pointer.
		pinged.TellFocused()
	}
	return progress
}

// Picture returns what the game's window shows.
func (r *Run) Picture() (*image.RGBA, error) {
	if w := r.Window(); w != nil {
		return w.Picture()
	}
	return nil, screen.ErrGone
}

// Tap presses a key, holds it for a time, and lets it go.
func (r *Run) Tap(key screen.Key, hold time.Duration) {
	if w := r.Window(); w != nil {
		w.Press(key)
		r.Pause(hold)
		w.Release(key)
	}
}
