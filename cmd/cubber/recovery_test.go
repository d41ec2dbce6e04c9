//go:build linux

package main

import (
	"image"
	"io/fs"
	"os"
	"syscall"
	"testing"

	"cubber/cmd/internal/desktop"
)

func (u *user) recoveryFiles() []string {
	files, _ := fs.Glob(os.DirFS(u.Home), ".config/cubber/recovery/*/*.json") // The pattern is well formed.
	return files
}

// waitForRecoveryFiles waits until so many levels would survive a kill.
func (u *user) waitForRecoveryFiles(count int) {
	u.t.Helper()
	u.Wait("the recovery files", func() bool { return len(u.recoveryFiles()) == count })
}

func (u *user) end(editor *desktop.Process, signal syscall.Signal) {
	u.t.Helper()
	editor.Signal(signal)
	u.Wait("the editor to end", editor.Ended)
}

// restore accepts the offer of unsaved work, of which the named level is the newest.
func (u *user) restore(name string) {
	u.t.Helper()
	u.Wait(name+" to be restored", func() bool {
		u.wantDialog()
		u.Press("Return") // again, if the progress of later work has covered the offer
		return desktop.Within(retryAfter, func() bool { return u.window.Title() == name+" • — Cubber" || !u.seesDialog() })
	})
	u.wantTitle(name + " •")
}

func TestUnsavedWorkComesBack(t *testing.T) {
	for name, signal := range map[string]syscall.Signal{"SIGKILL": syscall.SIGKILL, "SIGTERM": syscall.SIGTERM} {
		t.Run(name, func(t *testing.T) {
			u := editing(t, hall)
			u.addPillar()
			u.Press("ctrl+n")
			u.fill("9", "6")
			u.wantTitle("untitled1.ber")
			u.board().click(2, 3)
			u.ParkPointer()
			untitled := painted(emptyHall, '1', image.Pt(2, 3))
			u.wantCopy(untitled)
			if signal == syscall.SIGKILL { // SIGTERM leaves the editor time to write them
				u.waitForRecoveryFiles(2)
			}
			u.end(u.editor, signal)

			u.start("level.ber", "level.ber")
			u.restore("untitled1.ber")
			u.wantCopy(untitled)
			u.Press("ctrl+Tab")
			u.wantTitle("level.ber •")
			u.wantCopy(hallWithPillar)
			u.wantFile("level.ber", hall)
		})
	}
}

func TestANameThatIsNotUTF8IsRestoredToTheSameFile(t *testing.T) {
	const name = "ni\xf1o.ber"
	u := newUser(t)
	u.write(name, hall)
	u.editor = u.Start(editorProgram, name)
	u.window = u.otherWindow()
	u.addPillar()
	u.end(u.editor, syscall.SIGTERM)

	u.editor, u.window = u.Start(editorProgram), desktop.Window{} // X may give the new window the old one's number.
	u.Wait("the new editor's first frame", func() bool {          // For a moment, the window in front may be one that is gone or not yet shown.
		_, drawn := u.otherWindow().Drawn()
		return drawn
	})
	u.Wait("the restored level to be saved", func() bool {
		u.Press("Return", "ctrl+s")
		return desktop.Within(retryAfter, func() bool { return u.read(name) == hallWithPillar })
	})
}

func TestASecondEditorLeavesTheFirstOnesWork(t *testing.T) {
	u := editing(t, hall)
	u.addPillar()
	u.waitForRecoveryFiles(1)
	first := u.editor

	// A save waits its turn behind the search for unsaved work, whose offer would block these keys.
	u.write("other.ber", hall)
	u.open("other.ber")
	u.addPillar()
	u.Press("ctrl+s")
	u.wantTitle("other.ber")
	u.wantFile("other.ber", hallWithPillar)
	u.Press("ctrl+q")
	u.wantExit()

	u.end(first, syscall.SIGKILL)
	u.start("other.ber")
	u.restore("level.ber")
	u.wantCopy(hallWithPillar)
}
