//go:build linux

// Package desktop gives a test an X desktop of its own, with a user's keyboard, mouse and eyes.
package desktop

import (
	"bufio"
	_ "embed"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Patience is the time-out of every wait. Only a failing test waits that long.
const Patience = time.Minute

//go:embed openbox.xml
var openboxConfig []byte

// Desktop is an X server with a window manager, and a home folder that programs start in.
type Desktop struct {
	Home   string
	Server *Process

	t       *testing.T
	display string
}

// Missing lists the programs that a desktop needs and this machine lacks.
func Missing() (names []string) {
	for _, name := range []string{"Xvfb", "setxkbmap", "openbox", "xdotool", "xclip", "import"} {
		if _, err := exec.LookPath(name); err != nil {
			names = append(names, name)
		}
	}
	return names
}

// New starts a desktop that ends with the test.
func New(t *testing.T) *Desktop {
	t.Helper()
	d := &Desktop{Home: t.TempDir(), t: t}
	d.startServer()
	config := filepath.Join(t.TempDir(), "openbox.xml")
	d.check(os.WriteFile(config, openboxConfig, 0o600))
	d.Start("openbox", "--sm-disable", "--config-file", config)
	d.Wait("the window manager", func() bool { return d.ask("xdotool", "get_desktop") != "" })
	d.ParkPointer()
	return d
}

func (d *Desktop) startServer() {
	announcement, announcer, err := os.Pipe()
	d.check(err)
	defer announcement.Close()
	// The long delay keeps a busy machine from turning one key press into several.
	server := d.command("Xvfb", "-displayfd", "3", "-nolisten", "tcp", "-noreset", "-screen", "0", "1400x900x24", "-ardelay", "60000")
	server.ExtraFiles = []*os.File{announcer}
	d.Server = d.start(server)
	announcer.Close()
	d.check(announcement.SetReadDeadline(time.Now().Add(Patience)))
	number, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		d.t.Fatal("Xvfb did not start:", err)
	}
	d.display = ":" + strings.TrimSpace(number)
}

// Wait fails the test unless the condition comes true.
func (d *Desktop) Wait(what string, condition func() bool) {
	d.t.Helper()
	if !Within(Patience, condition) {
		d.t.Fatalf("waited in vain for %s; the window in front is %q", what, d.Front().Title())
	}
}

// WaitFor fails the test unless observe comes to return the wanted text.
func (d *Desktop) WaitFor(what, want string, observe func() string) {
	d.t.Helper()
	var got string
	if !Within(Patience, func() bool { got = observe(); return got == want }) {
		d.t.Fatalf("%s is\n%s\nand should be\n%s", what, got, want)
	}
}

// Within reports whether the condition comes true in time.
func Within(limit time.Duration, condition func() bool) bool {
	for deadline := time.Now().Add(limit); !condition(); time.Sleep(40 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

func (d *Desktop) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}
