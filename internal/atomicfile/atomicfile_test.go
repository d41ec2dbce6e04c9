package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// listing spells every file of the working folder, hidden ones too, with its content.
func listing(t *testing.T) string {
	entries, err := os.ReadDir(".")
	must(t, err)
	var files []string
	for _, entry := range entries {
		data, _ := os.ReadFile(entry.Name())
		files = append(files, entry.Name()+"="+string(data))
	}
	return strings.Join(files, " ")
}

var errInjected = errors.New("injected fault")

// failing returns a disk on which one step fails the nth time.
func failing(step string, nth int) disk {
	fails := func(name string) bool {
		if name == step {
			nth--
		}
		return name == step && nth == 0
	}
	return disk{
		write: func(f *os.File, data []byte) (int, error) {
			if fails("write") {
				n, _ := f.Write(data[:1])
				return n, &fs.PathError{Op: "write", Path: f.Name(), Err: errInjected}
			}
			return f.Write(data)
		},
		sync: func(f *os.File) error {
			if fails("sync") {
				return errInjected
			}
			return f.Sync()
		},
		rename: func(from, to string) error {
			if fails("rename") {
				return &os.LinkError{Op: "rename", Old: from, New: to, Err: errInjected}
			}
			return os.Rename(from, to)
		},
	}
}

func TestAFaultLeavesTheLastFileWholeAndNothingTemporary(t *testing.T) {
	for _, c := range []struct {
		step         string
		nth          int
		blamed, want string
	}{
		{"write", 1, "texture", "map=old"},
		{"write", 2, "map", "map=old"},
		{"sync", 1, "texture", "map=old"},
		{"sync", 2, "map", "map=old"},
		{"rename", 1, "texture", "map=old"},
		{"rename", 2, "map", "map=old texture=new"},
	} {
		t.Chdir(t.TempDir())
		must(t, os.WriteFile("map", []byte("old"), 0o666))
		err := failing(c.step, c.nth).writeAll([]File{{"texture", []byte("new")}, {"map", []byte("new")}})
		if !errors.Is(err, errInjected) || err.Error() != "cannot write "+c.blamed+": injected fault" || listing(t) != c.want {
			t.Errorf("%s %d: %v, leaving %s", c.step, c.nth, err, listing(t))
		}
	}
}

func inUnixFolder(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has other modes and links")
	}
	t.Chdir(t.TempDir())
}

func TestTheModeIsKept(t *testing.T) {
	inUnixFolder(t)
	for _, mode := range []fs.FileMode{0o600, 0o666, 0o755} {
		must(t, os.WriteFile("map", nil, 0o600))
		must(t, os.Chmod("map", mode))
		must(t, Write("map", []byte("new")))
		if info, _ := os.Stat("map"); info.Mode() != mode || listing(t) != "map=new" {
			t.Errorf("%v became %v, leaving %s", mode, info.Mode(), listing(t))
		}
	}
}

func TestLinksAreFollowed(t *testing.T) {
	inUnixFolder(t)
	must(t, os.MkdirAll("deep/er", 0o777))
	must(t, os.Symlink("deep/er", "folder"))
	must(t, os.Symlink("../real", "deep/er/second")) // ".." counts from where the folder really is
	must(t, os.Symlink("folder/second", "first"))
	for _, text := range []string{"while the link dangles", "once the file is there"} {
		must(t, Write("first", []byte(text)))
		data, _ := os.ReadFile(filepath.Join("deep", "real"))
		if _, err := os.Readlink("first"); err != nil || string(data) != text {
			t.Errorf("%s: the file has %q, and the link %v", text, data, err)
		}
	}
	must(t, os.Symlink("loop", "loop"))
	if err := Write("loop", nil); err == nil || !strings.Contains(err.Error(), "circle") {
		t.Errorf("a loop gives %v", err)
	}
}

func TestReadOnlyFilesAndFoldersAreRespected(t *testing.T) {
	inUnixFolder(t)
	if os.Geteuid() == 0 {
		t.Skip("root may write anywhere")
	}
	must(t, os.WriteFile("map", []byte("old"), 0o666))
	for _, locked := range []string{"map", "."} {
		must(t, os.Chmod(locked, 0o555))
		if err := Write("map", []byte("new")); !errors.Is(err, fs.ErrPermission) || listing(t) != "map=old" {
			t.Errorf("with %s read-only: %v, leaving %s", locked, err, listing(t))
		}
		must(t, os.Chmod(locked, 0o755))
	}
}
