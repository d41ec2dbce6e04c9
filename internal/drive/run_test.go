package drive_test

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cubber/internal/drive"
	"cubber/internal/screen"
	"cubber/internal/testgames"
)

const patience = 20 * time.Second

func start(t *testing.T, display *screen.Display, flags ...string) *drive.Run {
	dir := testgames.Build(t, testgames.SoLong, flags...)
	file := filepath.Join(dir, "a.ber")
	if err := os.WriteFile(file, []byte("111111\n1P0CE1\n111111\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	run := drive.Game{Dir: dir, Command: []string{"./so_long"}, Display: display}.Start(t.Context(), file)
	t.Cleanup(func() { run.Stop() })
	return run
}

func showsPlayerAt(run *drive.Run, x int) func() bool {
	return func() bool {
		picture, err := run.Picture()
		return err == nil && picture.Rect == image.Rect(0, 0, 6*16, 3*16) && picture.RGBAAt(x*16+8, 24) == color.RGBA{0xE0, 0x30, 0x30, 0xFF}
	}
}

func TestAGameIsPlayedThroughItsWindow(t *testing.T) {
	run := start(t, testgames.Display(t))
	if progress := run.AwaitPlaying(patience); progress != drive.Playing {
		t.Fatalf("the game came to stage %d: %s", progress, run.Output())
	}
	run.Tap('d', 0)
	if !run.Await(patience, showsPlayerAt(run, 2)) {
		t.Fatal("the player did not move")
	}
	run.Window().Wipe()
	if !run.Await(patience, showsPlayerAt(run, 2)) {
		t.Fatal("the picture did not come back")
	}
	run.Window().AskToClose()
	run.AwaitEnd(patience)
	if ending := run.Stop(); ending.ExitCode != 0 || strings.TrimSpace(ending.Output) != "Moves: 1" {
		t.Errorf("the game %v, and printed %q", ending, ending.Output)
	}
}

func TestAGameWithAnUnusualWindowIsPlayed(t *testing.T) {
	for _, habit := range []string{"-DWAITS_FOR_FOCUS", "-DSECOND_WINDOW"} {
		run := start(t, testgames.Display(t), habit)
		run.AwaitPlaying(patience)
		run.Tap('d', 0)
		if !run.Await(patience, showsPlayerAt(run, 2)) {
			t.Errorf("with %s the player did not move", habit)
		}
	}
}

func TestAWindowAloneIsNotPlaying(t *testing.T) {
	for _, library := range []string{"-ULIKE_MLX42", "-DLIKE_MLX42"} {
		run := start(t, testgames.Display(t), library, "-DREFUSES_WITH_WINDOW")
		if progress := run.AwaitPlaying(patience); progress != drive.Exited {
			t.Errorf("with %s the game came to stage %d", library, progress)
		}
	}
}

func TestAGameThatAnswersPingsIsSeenToPlay(t *testing.T) {
	run := start(t, testgames.Display(t), "-DLIKE_MLX42")
	if progress := run.AwaitPlaying(patience); progress != drive.Playing || run.Window().Ping() == nil || !run.ShowsLoop() {
		t.Errorf("the game came to stage %d: %s", progress, run.Output())
	}
}

func TestKeysReachOnlyTheirOwnGame(t *testing.T) {
	display := testgames.Display(t)
	first := start(t, display)
	first.AwaitPlaying(patience)
	second := start(t, display)
	second.AwaitPlaying(patience)
	first.Tap(screen.Escape, 0)
	second.Tap('d', 0)
	if !first.AwaitEnd(patience) || !second.Await(patience, showsPlayerAt(second, 2)) {
		t.Errorf("the first game %v, and the second %v", first.Stop(), second.Stop())
	}
}
