package command

import (
	"strings"

	"fyne.io/fyne/v2"

	"cubber/editor/native"
)

// These are what each keyboard types without Shift, in the order of places.
var (
	qwerty  = keyboardOf("`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./")
	azerty  = keyboardOf("²&é\"'(-è_çà)=azertyuiop^$*qsdfghjklmùwxcvbn,;:!")
	qwertz  = keyboardOf("^1234567890ß´qwertzuiopü+#asdfghjklöäyxcvbnm,.-")
	colemak = keyboardOf("`1234567890-=qwfpgjluy;[]\\arstdhneio'zxcvbkm,./")
	russian = keyboardOf("ё1234567890-=йцукенгшщзхъ\\фывапролджэячсмитьбю.")
)

func keyboardOf(symbols string) native.Keyboard {
	return func(place rune) (int, string) {
		return int(place), string([]rune(symbols)[strings.IndexRune(places, place)])
	}
}

// eventAt returns what Fyne sends for the key in a place.
func eventAt(keyboard native.Keyboard, place rune) *fyne.KeyEvent {
	scanCode, symbol := keyboard(place)
	event := &fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: scanCode}}
	if place >= '0' && place <= '9' {
		event.Name = fyne.KeyName(place)
	} else if name := strings.ToUpper(symbol); strings.Contains(fyneSymbols, name) {
		event.Name = fyne.KeyName(name)
	}
	return event
}

// smallEditor has one command of each kind.
func smallEditor(keyboard native.Keyboard) *Set {
	set := &Set{Keymap: Keymap{Keyboard: keyboard}}
	set.HasStandIn("brush")
	set.Add(FileOpen, &Command{ID: "close", Label: "Close", Keys: Ctrl(fyne.KeyW), AnyTab: true},
		&Command{ID: Quit, Label: "Quit", Keys: Ctrl(fyne.KeyQ), AnyTab: true},
		&Command{ID: "brush", Label: "Brush", Keys: Bare(fyne.KeyB)},
		&Command{ID: "line", Label: "Line", Keys: Bare(fyne.KeyL)},
		&Command{ID: "use", Label: "Use as…", Keys: Ctrl(fyne.KeyU), AnyTab: true, NotOnLevel: true},
		&Command{ID: "larger", Label: "Larger", Keys: Bare(fyne.KeyJ, fyne.KeyRightBracket)},
		&Command{ID: "zoom-in", Label: "Zoom in", Keys: Ctrl(fyne.KeyPlus)},
		&Command{ID: "zoom-out", Label: "Zoom out", Keys: Ctrl(fyne.KeyMinus)},
		&Command{ID: "tile", Label: "Tile", Keys: Bare(fyne.Key6)},
		&Command{ID: "maps", Label: "Maps", Keys: Ctrl(fyne.KeyM)},
		&Command{ID: "back", Label: "Back", Keys: CtrlShift(fyne.KeyTab)})
	return set
}
