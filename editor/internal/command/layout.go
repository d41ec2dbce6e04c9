package command

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"cubber/editor/native"
)

// places are the keys that type something, by what a US keyboard has there.
const places = "`1234567890-=QWERTYUIOP[]\\ASDFGHJKL;'ZXCVBNM,./"

// layout says what the user's keyboard has in each of the places.
type layout [len(places)]placedKey

type placedKey struct {
	scanCode int
	symbol   fyne.KeyName
}

// readLayout takes a nil keyboard for a US one.
func readLayout(keyboard native.Keyboard) (l layout) {
	for i, place := range places {
		l[i] = placedKey{-1, fyne.KeyName(place)}
		if keyboard == nil {
			continue
		}
		scanCode, symbol := keyboard(place)
		l[i].scanCode = scanCode
		if key, ok := parseKey(symbol); ok {
			l[i].symbol = key.Name
		}
	}
	return l
}

// at returns the name of the key that lies where a US keyboard has the given one.
func (l *layout) at(name fyne.KeyName) fyne.KeyName {
	if i := strings.Index(places, string(name)); i >= 0 && len(name) == 1 {
		return l[i].symbol
	}
	return name
}

// has reports whether a symbol can be pressed without Shift or AltGr.
func (l *layout) has(symbol fyne.KeyName) bool {
	wanted := l.identity(Key{Name: symbol})
	return slices.ContainsFunc(l[:], func(key placedKey) bool { return l.identity(Key{Name: key.symbol}) == wanted })
}

// nameOf also names the keys that Fyne leaves without a name, such as Ö.
func (l *layout) nameOf(event *fyne.KeyEvent) fyne.KeyName {
	i := slices.IndexFunc(l[:], func(key placedKey) bool { return key.scanCode == event.Physical.ScanCode })
	if event.Name == fyne.KeyUnknown && i >= 0 {
		return l[i].symbol
	}
	return event.Name
}

// identity gives the same value for all the names of one key.
func (l *layout) identity(key Key) Key {
	for i, place := range places {
		if place >= '0' && place <= '9' && l[i].symbol == key.Name { // Fyne names the minus of AZERTY by its digit, 6.
			key.Name = fyne.KeyName(place)
			return key
		}
	}
	switch key.Name {
	case fyne.KeyEnter:
		key.Name = fyne.KeyReturn
	case fyne.KeyEqual: // Where = needs no Shift, + is on the same key.
		key.Name = fyne.KeyPlus
	}
	return key
}
