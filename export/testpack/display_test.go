//go:build unix

package testpack_test

import (
	"context"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"cubber/export/launch"
	"cubber/internal/drive"
	"cubber/internal/screen"
	"cubber/internal/testgames"
)

// desktop makes a display with a window manager the user's, and hides Xvfb.
func desktop(t *testing.T) (display *screen.Display, keysRepeat func() bool) {
	testgames.Need(t, "openbox")
	display = testgames.Display(t)
	name := strings.TrimPrefix(display.Environment()[0], "DISPLAY=")
	echo, err := exec.LookPath("echo")
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	home := t.TempDir()
	manager := launch.Start(ctx, home, []string{"openbox", "--startup", echo + " ready"}, []string{"DISPLAY=" + name, "HOME=" + home})
	t.Cleanup(func() { stop(); manager.Wait() })
	for !strings.Contains(manager.Output(), "ready") {
		select {
		case <-manager.Ended():
			t.Fatalf("openbox %v: %s", manager.Wait(), manager.Output())
		case <-time.After(10 * time.Millisecond):
		}
	}
	t.Setenv("DISPLAY", name)
	t.Setenv("PATH", t.TempDir())

	conn, err := xgb.NewConnDisplay(name)
	must(t, err)
	t.Cleanup(conn.Close)
	return display, func() bool {
		control, err := xproto.GetKeyboardControl(conn).Reply()
		must(t, err)
		return control.GlobalAutoRepeat == xproto.AutoRepeatModeOn
	}
}

func TestTheUsersDisplayServesAndIsLeftAsItWas(t *testing.T) {
	o := game(t, few, "-DSTOPS_KEY_REPEAT", "-DPLAYS_ON_ERROR")
	o.Timeout = time.Hour
	display, keysRepeat := desktop(t)
	if got := failures(run(t, o)); got != "invalid/no-exit.ber accepted" || !keysRepeat() {
		t.Errorf("failures %q; keys repeat: %v", got, keysRepeat())
	}

	restore := screen.KeepKeyRepeat()
	played := drive.Game{Dir: o.GameDir, Command: o.Command, Display: display}.StartArgv(t.Context(), []string{"./so_long", "pack/valid/base.ber"})
	if !played.Await(time.Minute, func() bool { return !keysRepeat() }) {
		t.Error("the game did not stop the key repeat")
	}
	played.Stop()
	restore()
	if !keysRepeat() {
		t.Error("the key repeat stays off")
	}
}

func TestWithoutADisplay(t *testing.T) {
	withWindow, withNone := game(t, few), options(t, "no-path-check")
	withNone.Timeout = time.Second
	t.Setenv("DISPLAY", "")
	t.Setenv("PATH", t.TempDir())
	if blocked := run(t, withWindow).Blocked; !strings.Contains(blocked, "    no display\nThere is no display for its window.") {
		t.Error(blocked)
	}
	if got := failures(run(t, withNone)); got != "invalid/unreachable-exit-diagonal.ber accepted" {
		t.Errorf("judged by time, the failures are %q", got)
	}
}
