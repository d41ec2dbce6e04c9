package atomicfile

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// TestMain lets the test binary be a writer that stops before its rename, until its input is closed.
func TestMain(m *testing.M) {
	path := os.Getenv("CUBBER_TEST_PAUSED_WRITE")
	if path == "" {
		os.Exit(m.Run())
	}
	d := realDisk()
	d.rename = func(from, to string) error {
		fmt.Println("paused")
		_, _ = io.Copy(io.Discard, os.Stdin)
		return os.Rename(from, to)
	}
	if d.writeAll([]File{{path, []byte("theirs")}}) != nil {
		os.Exit(1)
	}
}

func startPausedWrite(t *testing.T, path string) (writer *exec.Cmd, resume func() error) {
	self, err := os.Executable()
	must(t, err)
	writer = exec.CommandContext(t.Context(), self)
	writer.Env = append(os.Environ(), "CUBBER_TEST_PAUSED_WRITE="+path)
	in, err := writer.StdinPipe()
	must(t, err)
	out, err := writer.StdoutPipe()
	must(t, err)
	must(t, writer.Start())
	_, err = bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return writer, in.Close
}

func temporaries(t *testing.T) []string {
	names, err := filepath.Glob(".cubber-*")
	must(t, err)
	return names
}

func makeOld(t *testing.T, path string) {
	must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-48*time.Hour)))
}

func TestTheFileOfAKilledWriteIsRemovedAtTheNextChance(t *testing.T) {
	inUnixFolder(t)
	must(t, os.Mkdir("links", 0o777))
	must(t, os.Symlink("../map", "links/map"))
	for name, chance := range map[string]func(){
		"writing another file": func() { must(t, Write("other", nil)) },
		"opening the folder":   func() { RemoveLeftovers(".") },
		"opening a link":       func() { RemoveLeftovers("links/map") },
	} {
		writer, _ := startPausedWrite(t, "map")
		must(t, writer.Process.Kill())
		_ = writer.Wait()
		before := temporaries(t)
		chance()
		if after := temporaries(t); len(before) != 1 || len(after) != 0 {
			t.Errorf("%s: %v became %v", name, before, after)
		}
	}
}

func TestAWriteThatIsGoingOnIsLeftAloneHoweverLongItTakes(t *testing.T) {
	inUnixFolder(t)
	writer, resume := startPausedWrite(t, "map")
	makeOld(t, temporaries(t)[0])
	must(t, Write("other", []byte("ours")))
	RemoveLeftovers(".")
	must(t, resume())
	must(t, writer.Wait())
	if got := listing(t); got != "map=theirs other=ours" {
		t.Error(got)
	}
}

func TestAWriteWithoutTheLockIsLeftAlone(t *testing.T) {
	inUnixFolder(t)
	folder, err := os.Open(".")
	must(t, err)
	must(t, lockExclusive(folder))
	writer, resume := startPausedWrite(t, "map")
	must(t, folder.Close())
	RemoveLeftovers(".")
	must(t, resume())
	must(t, writer.Wait())
}

func TestOtherFilesAreRemovedOnlyIfOursAndOld(t *testing.T) {
	for name, ours := range map[string]bool{
		".cubber-ABCDEFG234.tmp": true, ".cubber-ABCDEFG234-00000000.tmp": true,
		".cubber-notes.tmp": false, ".cubber-abcdefg234.tmp": false, ".cubber-ABCDEFG234.tmp.ber": false, "a.cubber-ABCDEFG234.tmp": false,
	} {
		t.Chdir(t.TempDir())
		must(t, os.WriteFile(name, nil, 0o666))
		RemoveLeftovers(".")
		makeOld(t, name) // This fails if the young file is gone.
		RemoveLeftovers(".")
		if gone := listing(t) == ""; gone != ours {
			t.Errorf("%s is gone: %v", name, gone)
		}
	}
	t.Chdir(t.TempDir())
	must(t, os.Mkdir(".cubber-ABCDEFG234.tmp", 0o777))
	makeOld(t, ".cubber-ABCDEFG234.tmp")
	RemoveLeftovers(".")
	if listing(t) == "" {
		t.Error("a folder was removed")
	}
}
