package editor

import (
	"runtime"
	"strings"
	"testing"
	"weak"

	"cubber/editor/internal/command"
)

// A play-test is left out: Fyne keeps a closed window's widgets for a minute, and its test driver for good.
func TestAClosedLevelIsFreed(t *testing.T) {
	u := newUser(t)
	u.openText("keep.ber", validBer)
	u.openText("big.ber", strings.Repeat(strings.Repeat("10", 250)+"\n", 500)+"P")
	level := weak.Make(u.Doc().Level())
	for _, id := range []command.ID{"panel.text", "panel.route", "overlay.reachable", "panel.problems", "file.close"} {
		u.do(id)
	}
	u.grid.Draw(canvasOf(u))
	runtime.GC()
	if level.Value() != nil {
		t.Error("something still holds it")
	}
	runtime.KeepAlive(u)
}
