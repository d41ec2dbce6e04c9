//go:build linux

package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"cubber/cmd/internal/desktop"
)

var quits = flag.Int("quits", 14, "how many times TestQuitting starts and quits the editor; 35 tries each way in each situation")

// wayToQuit is a signal, a request that the editor asks about, or with neither the end of the X server.
type wayToQuit struct {
	name    string
	signal  syscall.Signal
	request func(*user)
}

var waysToQuit = []wayToQuit{
	{name: "Ctrl+Q", request: func(u *user) { u.Press("ctrl+q") }},
	{name: "SIGHUP", signal: syscall.SIGHUP},
	{name: "close button", request: func(u *user) { u.window.ClickClose() }},
	{name: "SIGTERM", signal: syscall.SIGTERM},
	{name: "SIGINT", signal: syscall.SIGINT},
	{name: "menu", request: (*user).pickLastOfFileMenu},
	{name: "no display"},
}

type situation string

// In all but the first, a game runs and there is unsaved work.
const (
	justStarted  situation = "just started"
	gameRunning  situation = "game running"
	playTestOpen situation = "play-test open"
	chooserOpen  situation = "file dialog open"
	stalled      situation = "stalled"
)

var situations = []situation{justStarted, gameRunning, playTestOpen, chooserOpen, stalled}

// The lengths of the two lists have no common factor, so taking both in turn reaches every pair.
func TestQuitting(t *testing.T) {
	for i := range *quits {
		way, when := waysToQuit[i%len(waysToQuit)], situations[i%len(situations)]
		t.Run(fmt.Sprint(way.name, ", ", when), func(t *testing.T) {
			if when == justStarted {
				quitAtOnce(newUser(t), way)
			} else {
				quitAtWork(editing(t, hall), way, when)
			}
		})
	}
}

func quitAtOnce(u *user, way wayToQuit) {
	u.write("level.ber", hall)
	u.start("level.ber", "level.ber")
	if way.request != nil {
		u.catchUp() // On a busy machine a progress dialog may show first, and takes no command.
	}
	u.quit(way)
	u.wantCleanExit(way)
}

func quitAtWork(u *user, way wayToQuit, when situation) {
	u.addPillar()
	game, temporaryMap := u.startGame()
	u.board().click(4, 3)
	u.ParkPointer()
	lastEdit := painted(hallWithPillar, '1', image.Pt(4, 3))
	u.wantCopy(lastEdit)

	switch {
	case when == playTestOpen:
		u.Press("F5")
		u.otherWindow().DrawnPicture()
		u.window.Activate()
	case when == chooserOpen && way.request == nil: // The window takes no request while a dialog is open.
		u.Press("ctrl+o")
		u.otherWindow().DrawnPicture()
	case when == stalled && way.signal != 0: // The UI goroutine waits for the X server to show the game's output.
		u.Server.Signal(syscall.SIGSTOP)
		time.Sleep(time.Second / 2)
		time.AfterFunc(time.Second, func() { u.Server.Signal(syscall.SIGCONT) })
	}
	u.quit(way)
	if way.request != nil {
		u.wantDialog()
		u.Press("Return") // save
	}
	u.wantCleanExit(way)

	if syscall.Kill(game, 0) == nil {
		u.t.Error("the game still runs")
	}
	if _, err := os.Stat(temporaryMap); err == nil {
		u.t.Error("the game's map is still there:", temporaryMap)
	}
	want := []string{lastEdit}
	if way.request != nil {
		u.wantFile("level.ber", lastEdit)
		want = nil
	}
	if got := u.recoverableMaps(); !slices.Equal(got, want) {
		u.t.Errorf("the recovery files hold %q, want %q", got, want)
	}
}

func TestNohupKeepsTheEditorRunning(t *testing.T) {
	u := newUser(t)
	u.write("level.ber", hall)
	u.editor = u.Start("nohup", editorProgram, "level.ber")
	u.window = u.wantTitle("level.ber")
	u.catchUp()
	u.editor.Signal(syscall.SIGHUP)
	if desktop.Within(time.Second, u.editor.Ended) {
		t.Fatal("the editor has ended")
	}
	u.wantCopy(hall)
}

func (u *user) quit(way wayToQuit) {
	switch {
	case way.request != nil:
		way.request(u)
	case way.signal != 0:
		u.editor.Signal(way.signal)
	default:
		u.Server.Signal(syscall.SIGTERM)
	}
}

func (u *user) pickLastOfFileMenu() {
	u.window.Click(desktop.Left, image.Pt(20, 14))
	u.ParkPointer()
	u.Press(append(slices.Repeat([]string{"Down"}, 30), "Return")...)
}

func (u *user) wantCleanExit(way wayToQuit) {
	u.t.Helper()
	want := 0
	if way.request == nil && way.signal == 0 {
		want = 2
	}
	u.Wait("the editor to end", u.editor.Ended)
	if code, crash := u.editor.ExitCode(), u.read(".config/cubber/crash.log"); code != want || crash != "" {
		u.t.Errorf("the editor ended with code %d, want %d\n%s", code, want, crash)
	}
	if !strings.Contains(u.read(".config/cubber/preferences.json"), "windowWidth") {
		u.t.Error("the window's size is not saved")
	}
}

// startGame runs a game that keeps printing, so that the editor's goroutines keep posting to the window.
// It ends with the test's home folder at the latest.
func (u *user) startGame() (process int, mapFile string) {
	u.t.Helper()
	u.write("g", `trap '' PIPE; echo $$ "$1" >started; while [ -e g ]; do date +%N; sleep 0.05; done`)
	u.Press("F6")
	u.fill("sh g")
	u.Wait("the game to start", func() bool {
		_, err := fmt.Sscanln(u.read("started"), &process, &mapFile)
		return err == nil
	})
	return process, mapFile
}

func (u *user) recoverableMaps() (maps []string) {
	u.t.Helper()
	for _, file := range u.recoveryFiles() {
		var entry struct{ Content []byte }
		if err := json.Unmarshal([]byte(u.read(file)), &entry); err != nil {
			u.t.Error(err)
		}
		maps = append(maps, string(entry.Content))
	}
	return maps
}
