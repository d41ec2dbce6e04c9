package screen

import (
	"image"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Key is an X11 keysym. That of a small letter, a digit or the space is its character, as in Key('w').
type Key xproto.Keysym

// The keys that have no character.
const (
	Tab    Key = 0xFF09
	Enter  Key = 0xFF0D
	Escape Key = 0xFF1B
	Left   Key = 0xFF51
	Up     Key = 0xFF52
	Right  Key = 0xFF53
	Down   Key = 0xFF54
)

// keyboard is the display's layout, and its key repeat as we found it.
type keyboard struct {
	codes  map[Key]xproto.Keycode
	repeat byte
}

func readKeyboard(conn *xgb.Conn) (keyboard, error) {
	setup := xproto.Setup(conn)
	count := int(setup.MaxKeycode-setup.MinKeycode) + 1
	mapping, err := xproto.GetKeyboardMapping(conn, setup.MinKeycode, byte(count)).Reply()
	if err != nil {
		return keyboard{}, err
	}
	control, err := xproto.GetKeyboardControl(conn).Reply()
	if err != nil {
		return keyboard{}, err
	}
	k := keyboard{codes: map[Key]xproto.Keycode{}, repeat: control.GlobalAutoRepeat}
	for i := count - 1; i >= 0; i-- { // Of two keys with one symbol, the first is the usual one.
		k.codes[Key(mapping.Keysyms[i*int(mapping.KeysymsPerKeycode)])] = setup.MinKeycode + xproto.Keycode(i)
	}
	return k, nil
}

// restoreRepeat undoes mlx_do_key_autorepeatoff, which holds for the whole display and outlives its game.
func (k keyboard) restoreRepeat(conn *xgb.Conn) {
	_ = xproto.ChangeKeyboardControlChecked(conn, xproto.KbAutoRepeatMode, []uint32{uint32(k.repeat)}).Check()
}

// KeepKeyRepeat notes the key repeat of the user's display. Call restore when the game has ended, since
// a game that is stopped cannot turn it on again. Where there is no X11, it does nothing.
func KeepKeyRepeat() (restore func()) {
	d, err := OpenUsers()
	if err != nil {
		return func() {}
	}
	return d.Close
}

// Press puts a key down. One that the keyboard lacks is left out.
func (w *Window) Press(key Key) {
	if code, ok := w.display.keys.codes[key]; ok {
		w.send(xproto.EventMaskKeyPress, w.input(xproto.KeyPress, code, image.Point{}))
	}
}

// Release lets a key go.
func (w *Window) Release(key Key) {
	if code, ok := w.display.keys.codes[key]; ok {
		w.send(xproto.EventMaskKeyRelease, w.input(xproto.KeyRelease, code, image.Point{}))
	}
}

// PressButton puts the left button down. Games may ask where the real pointer is, so on a private
// display it goes there too. The user's own pointer never moves.
func (w *Window) PressButton(at image.Point) {
	if w.display.Private() && w.listed() {
		_ = xproto.WarpPointerChecked(w.display.conn, xproto.WindowNone, w.id, 0, 0, 0, 0, int16(at.X), int16(at.Y)).Check()
	}
	w.send(xproto.EventMaskPointerMotion, w.input(xproto.MotionNotify, 0, at))
	w.send(xproto.EventMaskButtonPress, w.input(xproto.ButtonPress, xproto.ButtonIndex1, at))
}

// ReleaseButton lets the left button go.
func (w *Window) ReleaseButton(at image.Point) {
	w.send(xproto.EventMaskButtonRelease, w.input(xproto.ButtonRelease, xproto.ButtonIndex1, at))
}

// input encodes an event of a key, a button or the pointer. They differ only in their first byte.
func (w *Window) input(kind byte, detail xproto.Keycode, at image.Point) []byte {
	event := xproto.KeyPressEvent{Detail: detail, Time: w.now(), Root: w.display.root, Event: w.id,
		EventX: int16(at.X), EventY: int16(at.Y), SameScreen: true}.Bytes()
	event[0] = kind
	return event
}
