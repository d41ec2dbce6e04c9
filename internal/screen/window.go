package screen

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"sync/atomic"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/res"
	"github.com/jezek/xgb/xproto"
)

// ErrGone says that a window has closed, or is not on show.
var ErrGone = errors.New("the window is not on the screen")

// Window is one of a game's windows. What is sent to one that has closed is lost without an error.
type Window struct {
	display  *Display
	id       xproto.Window
	process  atomic.Int64
	answered atomic.Uint32 // The newest ping that has come back.
	time     atomic.Uint32
}

// Process returns the id of the process that made the window, or 0.
func (w *Window) Process() int {
	if w.process.Load() == 0 {
		owner := []res.ClientIdSpec{{Client: uint32(w.id), Mask: res.ClientIdMaskLocalClientPID}}
		reply, err := res.QueryClientIds(w.display.conn, 1, owner).Reply()
		if err == nil && len(reply.Ids) > 0 && len(reply.Ids[0].Value) > 0 {
			w.process.Store(int64(reply.Ids[0].Value[0]))
		}
	}
	return int(w.process.Load())
}

// listed is false once the window's id may be another program's.
func (w *Window) listed() bool {
	w.display.mu.Lock()
	defer w.display.mu.Unlock()
	return slices.Contains(w.display.windows, w)
}

// Shown reports whether the window is on the screen.
func (w *Window) Shown() bool {
	reply, err := xproto.GetWindowAttributes(w.display.conn, w.id).Reply()
	return err == nil && reply.MapState == xproto.MapStateViewable && w.listed()
}

// Size returns the size of the window's inside, also of what lies beyond the screen.
func (w *Window) Size() (image.Point, error) {
	reply, err := xproto.GetGeometry(w.display.conn, xproto.Drawable(w.id)).Reply()
	if err != nil {
		return image.Point{}, ErrGone
	}
	return image.Pt(int(reply.Width), int(reply.Height)), nil
}

// Picture returns the part of the window that is on the screen, in the window's coordinates.
// Where another window lies over it, the pixels mean nothing.
func (w *Window) Picture() (*image.RGBA, error) {
	conn := w.display.conn
	size, sizeErr := w.Size()
	corner, cornerErr := xproto.TranslateCoordinates(conn, w.id, w.display.root, 0, 0).Reply()
	root, rootErr := xproto.GetGeometry(conn, xproto.Drawable(w.display.root)).Reply()
	if sizeErr != nil || cornerErr != nil || rootErr != nil {
		return nil, ErrGone
	}
	wholeScreen := image.Rect(0, 0, int(root.Width), int(root.Height)).Sub(image.Pt(int(corner.DstX), int(corner.DstY)))
	area := image.Rectangle{Max: size}.Intersect(wholeScreen)
	reply, err := xproto.GetImage(conn, xproto.ImageFormatZPixmap, xproto.Drawable(w.id),
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), ^uint32(0)).Reply()
	switch {
	case err != nil || area.Empty() || !w.listed():
		return nil, ErrGone
	case reply.Depth != 24 && reply.Depth != 32 || len(reply.Data) != 4*area.Dx()*area.Dy():
		return nil, fmt.Errorf("the display has %d bits to a pixel, and Cubber reads only 24 and 32", reply.Depth)
	}
	pix := reply.Data
	for i := 0; i < len(pix); i += 4 {
		pix[i], pix[i+2], pix[i+3] = pix[i+2], pix[i], 0xFF
	}
	return &image.RGBA{Pix: pix, Stride: 4 * area.Dx(), Rect: area}, nil
}

// Wipe does to the window what covering and uncovering it does: it loses its picture, and is asked to draw again.
func (w *Window) Wipe() {
	if w.listed() {
		_ = xproto.ClearAreaChecked(w.display.conn, true, w.id, 0, 0, 0, 0).Check()
	}
}

// TellFocused says to the game that its window has the keyboard. The real focus stays where it is.
func (w *Window) TellFocused() {
	w.send(xproto.EventMaskFocusChange, xproto.FocusInEvent{Detail: xproto.NotifyDetailNonlinear, Event: w.id, Mode: xproto.NotifyModeNormal}.Bytes())
}

// AskToClose does what the window's close button does.
func (w *Window) AskToClose() { w.sendProtocol(w.display.atoms.deleteWindow, w.now()) }

// miniLibXStarting is the event mask of a MiniLibX window until mlx_loop replaces it.
const miniLibXStarting = 0xFFFFFF

// Starting reports that the window is MiniLibX's, and that its game has not reached mlx_loop.
func (w *Window) Starting() bool {
	reply, err := xproto.GetWindowAttributes(w.display.conn, w.id).Reply()
	return err == nil && reply.AllEventMasks&miniLibXStarting == miniLibXStarting
}

func (w *Window) readsKeys() bool {
	reply, err := xproto.GetWindowAttributes(w.display.conn, w.id).Reply()
	return err == nil && reply.AllEventMasks&(xproto.EventMaskKeyPress|xproto.EventMaskKeyRelease) != 0 && !w.Starting()
}

// Ping asks the game to answer when it next reads its events. MLX42's games do so once a frame.
// It returns nil for a window that does not answer pings, as MiniLibX's do not.
func (w *Window) Ping() (answered func() bool) {
	const mostProtocols = 32
	d := w.display
	reply, err := xproto.GetProperty(d.conn, false, w.id, d.atoms.protocols, xproto.AtomAtom, 0, mostProtocols).Reply()
	if err != nil {
		return nil
	}
	for atom := range slices.Chunk(reply.Value, 4) {
		if len(atom) == 4 && xproto.Atom(xgb.Get32(atom)) == d.atoms.ping {
			sent := w.now()
			w.sendProtocol(d.atoms.ping, sent)
			return func() bool { return w.answered.Load() >= uint32(sent) }
		}
	}
	return nil
}

func (d *Display) noteAnswer(e xproto.ClientMessageEvent) {
	data := e.Data.Data32
	for _, w := range d.windows {
		if w.id == xproto.Window(data[2]) && xproto.Atom(data[0]) == d.atoms.ping {
			w.answered.Store(data[1])
		}
	}
}

func (w *Window) sendProtocol(protocol xproto.Atom, time xproto.Timestamp) {
	w.send(0, xproto.ClientMessageEvent{Format: 32, Window: w.id, Type: w.display.atoms.protocols,
		Data: xproto.ClientMessageDataUnionData32New([]uint32{uint32(protocol), uint32(time), uint32(w.id), 0, 0})}.Bytes())
}

// send delivers an event only if the game has asked for its kind, as the server does with real ones.
func (w *Window) send(mask uint32, event []byte) {
	if w.listed() {
		_ = xproto.SendEventChecked(w.display.conn, false, w.id, mask, string(event)).Check()
	}
}

// now gives each event a later time. GLFW takes keys that come within 20 ms for repeats, and drops them.
func (w *Window) now() xproto.Timestamp { return xproto.Timestamp(w.time.Add(50)) }
