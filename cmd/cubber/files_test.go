//go:build linux

package main

import (
	"image"
	"strings"
	"testing"
)

var hallWithPillar = painted(hall, '1', image.Pt(2, 3))

// addPillar turns hall into hallWithPillar.
func (u *user) addPillar() {
	u.t.Helper()
	u.board().click(2, 3)
	u.ParkPointer()
	u.wantCopy(hallWithPillar)
}

func TestSaveKeepsTheSpelling(t *testing.T) {
	asOnWindows := func(text string) string { return strings.ReplaceAll(strings.TrimSpace(text), "\n", "\r\n") }
	const name = "my café.ber"
	u := newUser(t)
	u.write(name, asOnWindows(hall))
	u.open(name)
	u.addPillar()
	u.wantTitle(name + " •")
	u.Press("ctrl+s")
	u.wantTitle(name)
	u.wantFile(name, asOnWindows(hallWithPillar))
}

func TestOpenSaveAsAndClose(t *testing.T) {
	u := editing(t, hallWithPillar)
	u.write("other.ber", hall)
	u.Press("ctrl+o")
	u.choose("other.ber")
	u.wantTitle("other.ber")
	u.wantCopy(hall)
	u.addPillar()

	u.Press("ctrl+shift+s")
	u.choose("copy") // the editor adds the extension
	u.wantTitle("copy.ber")
	u.wantFile("copy.ber", hallWithPillar)
	u.wantFile("other.ber", hall)

	u.Press("ctrl+w")
	u.wantTitle("level.ber")
}

// The name is relative, so it is found only if the dialog starts in the working folder.
func TestOpenAFolderByTypingItsName(t *testing.T) {
	u := newUser(t)
	u.write("game/inside.ber", hall)
	u.editor = u.Start(editorProgram)
	u.t.Cleanup(u.SaveScreenIfFailed)
	u.window = u.otherWindow()
	u.catchUp()
	u.Press("ctrl+shift+o")
	u.choose("game")
	u.wantTitle("inside.ber")
}

func TestClosingWithChangesAsks(t *testing.T) {
	for name, leave := range map[string]func(*user){
		"close button": func(u *user) { u.window.ClickClose() },
		"Ctrl+Q":       func(u *user) { u.Press("ctrl+q") },
	} {
		t.Run(name, func(t *testing.T) {
			u := editing(t, hall)
			u.addPillar()
			leave(u)
			u.answer("Escape")
			u.wantCopy(hallWithPillar)
			u.wantFile("level.ber", hall)

			leave(u)
			u.wantDialog()
			u.Press("Return")
			u.wantExit()
			u.wantFile("level.ber", hallWithPillar)
		})
	}
}

func TestAnOutsideChange(t *testing.T) {
	u := editing(t, hallWithPillar)
	u.write("level.ber", hall)
	u.wantCopy(hall)
	u.wantTitle("level.ber")

	u.addPillar()
	theirs := painted(hall, 'C', image.Pt(5, 1))
	u.write("level.ber", theirs)
	u.answer("Return") // keep mine
	u.wantCopy(hallWithPillar)
	u.wantFile("level.ber", theirs)

	theirs = painted(hall, 'C', image.Pt(6, 1))
	u.write("level.ber", theirs)
	u.answer("Tab", "space") // reload
	u.wantCopy(theirs)
	u.Press("ctrl+z")
	u.wantCopy(hallWithPillar)
}
