// Package screen finds a game's window on an X11 display, takes its picture, and sends it keys.
// Events go to that window alone, never to the user's other programs.
package screen

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/res"
	"github.com/jezek/xgb/xproto"
)

// ErrNoDisplay says that there is no X11, so that no window can be seen.
var ErrNoDisplay = errors.New("this computer has no X11 display and no Xvfb, so Cubber cannot see your game's window")

func init() { xgb.Logger.SetOutput(io.Discard) } // It would complain of each display that needs no password.

// Display is a connection to an X server. Goroutines may share it.
type Display struct {
	name   string
	server *server // It is nil on the user's display.
	conn   *xgb.Conn
	root   xproto.Window
	atoms  atoms
	keys   keyboard

	mu      sync.Mutex
	windows []*Window // Those made since we connected, oldest first.
	watched chan struct{}
}

// Open starts a private display if Xvfb is installed, and otherwise connects to the user's.
func Open(ctx context.Context) (*Display, error) {
	if runtime.GOOS != "linux" {
		return nil, ErrNoDisplay
	}
	d, err := openPrivate(ctx)
	switch {
	case err == nil:
		return d, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	}
	return OpenUsers()
}

// OpenUsers connects to the display that DISPLAY names.
func OpenUsers() (*Display, error) {
	name := os.Getenv("DISPLAY")
	if runtime.GOOS != "linux" || name == "" {
		return nil, ErrNoDisplay
	}
	return connect(name, nil)
}

func connect(name string, private *server) (*Display, error) {
	conn, err := xgb.NewConnDisplay(name)
	if err != nil {
		return nil, fmt.Errorf("the display %s does not answer, so Cubber cannot see your game's window: %w", name, err)
	}
	d := &Display{name: name, server: private, conn: conn, root: xproto.Setup(conn).DefaultScreen(conn).Root, watched: make(chan struct{})}
	go d.watch()
	if err := d.prepare(); err != nil {
		conn.Close()
		return nil, fmt.Errorf("the display %s cannot tell Cubber which window is your game's: %w", name, err)
	}
	return d, nil
}

func (d *Display) prepare() (err error) {
	if err := res.Init(d.conn); err != nil {
		return err
	}
	if d.atoms, err = readAtoms(d.conn); err != nil {
		return err
	}
	if d.keys, err = readKeyboard(d.conn); err != nil {
		return err
	}
	return xproto.ChangeWindowAttributesChecked(d.conn, d.root, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureNotify}).Check()
}

// Private reports whether the display is ours alone, and out of the user's sight.
func (d *Display) Private() bool { return d.server != nil }

// ServerID returns the process of a private display, or 0.
func (d *Display) ServerID() int {
	if d.server == nil {
		return 0
	}
	return d.server.process.ID()
}

// Environment makes a game open its window here, also where it would prefer Wayland.
func (d *Display) Environment() []string {
	env := []string{"DISPLAY=" + d.name, "XDG_SESSION_TYPE=x11"}
	if d.Private() {
		env = append(env, fewPixelFormats...)
	}
	return env
}

// Close ends a private display, and leaves the user's as it was found.
func (d *Display) Close() {
	d.keys.restoreRepeat(d.conn)
	d.conn.Close()
	<-d.watched // Closing writes once more, which would raise SIGPIPE if the server were gone.
	if d.server != nil {
		d.server.stop()
	}
}

// watch keeps the list of windows until the connection closes. It must send no request,
// since no reply can arrive while events are waiting.
func (d *Display) watch() {
	defer close(d.watched)
	for {
		event, err := d.conn.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		d.mu.Lock()
		switch e := event.(type) {
		case xproto.CreateNotifyEvent:
			d.forget(e.Window) // The server gives the ids of a program that has ended to the next one.
			d.windows = append(d.windows, &Window{display: d, id: e.Window})
		case xproto.DestroyNotifyEvent:
			d.forget(e.Window)
		case xproto.ClientMessageEvent:
			d.noteAnswer(e)
		}
		d.mu.Unlock()
	}
}

func (d *Display) forget(id xproto.Window) {
	d.windows = slices.DeleteFunc(d.windows, func(w *Window) bool { return w.id == id })
}

// WindowOf returns the newest window on show whose process is one of a game's, or nil. It prefers one that reads keys.
func (d *Display) WindowOf(isGames func(process int) bool) *Window {
	d.mu.Lock()
	windows := slices.Clone(d.windows)
	d.mu.Unlock()
	windows = slices.DeleteFunc(windows, func(w *Window) bool {
		process := w.Process()
		return process == 0 || !isGames(process) || !w.Shown()
	})
	if len(windows) == 0 {
		return nil
	}
	for _, w := range slices.Backward(windows) {
		if len(windows) == 1 || w.readsKeys() { // Another one may only show a minimap.
			return w
		}
	}
	return windows[len(windows)-1]
}

// atoms are the server's numbers for the names that window managers use.
type atoms struct{ protocols, deleteWindow, ping xproto.Atom }

func readAtoms(conn *xgb.Conn) (a atoms, err error) {
	for name, atom := range map[string]*xproto.Atom{"WM_PROTOCOLS": &a.protocols, "WM_DELETE_WINDOW": &a.deleteWindow, "_NET_WM_PING": &a.ping} {
		reply, err := xproto.InternAtom(conn, false, uint16(len(name)), name).Reply()
		if err != nil {
			return a, err
		}
		*atom = reply.Atom
	}
	return a, nil
}
