package recovery_test

import (
	"io"
	"os"
	"os/exec"
	"testing"
	"time"

	"cubber/editor/internal/recovery"
)

// childRoot makes the test binary an editor that keeps its work in the folder named.
const childRoot = "CUBBER_TEST_RECOVERY_ROOT"

// child never flushes. When its input ends, it makes one more edit and panics.
func child(root string) {
	journal := recovery.Open(root, func(err error) { panic(err) })
	defer journal.Close()
	journal.Keep(1, entry("earlier"))
	_, _ = io.Copy(io.Discard, os.Stdin)
	journal.Keep(1, entry("last"))
	panic("a fault in the editor")
}

func TestWorkOutlivesItsProcess(t *testing.T) {
	for _, c := range []struct {
		name, offered string
		end           func(*os.Process, io.Closer) error
	}{
		{"killed", "earlier", func(p *os.Process, _ io.Closer) error { return p.Kill() }},
		{"panics", "last", func(_ *os.Process, input io.Closer) error { return input.Close() }},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			root, editor := t.TempDir(), exec.CommandContext(t.Context(), os.Args[0])
			editor.Env = append(os.Environ(), childRoot+"="+root)
			input, err := editor.StdinPipe()
			must(t, err)
			must(t, editor.Start())
			for deadline := time.Now().Add(time.Minute); !hasWork(root); time.Sleep(20 * time.Millisecond) {
				if time.Now().After(deadline) {
					t.Fatal("the work is never written")
				}
			}
			wantOffered(t, root, "")
			must(t, c.end(editor.Process, input))
			if editor.Wait() == nil {
				t.Fatal("the editor ended normally")
			}
			wantOffered(t, root, c.offered)
		})
	}
}
