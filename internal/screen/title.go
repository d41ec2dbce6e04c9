package screen

import "github.com/jezek/xgb/xproto"

// Title returns the window's title, or "" if it has none.
func (w *Window) Title() string {
	const mostWords = 256
	reply, err := xproto.GetProperty(w.display.conn, false, w.id, xproto.AtomWmName, xproto.GetPropertyTypeAny, 0, mostWords).Reply()
	if err != nil {
		return ""
	}
	return string(reply.Value)
}
