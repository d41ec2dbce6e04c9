//go:build linux

package fonts

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/gofont/goregular"
)

func TestFontsAreFoundWithoutACache(t *testing.T) {
	home, temporary := t.TempDir(), t.TempDir()
	font := filepath.Join(home, "fonts", "go.ttf")
	if err := os.Mkdir(filepath.Dir(font), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(font, goregular.TTF, 0o666); err != nil {
		t.Fatal(err)
	}
	t.Setenv("XDG_DATA_HOME", home)
	t.Setenv("XDG_CACHE_HOME", filepath.Join(font, "cache")) // Not even root can make a folder in a file.
	t.Setenv("TMPDIR", temporary)

	Prepare()
	found, err := fontscan.SystemFonts(log.New(io.Discard, "", 0), "")
	if !slices.ContainsFunc(found, func(f fontscan.Footprint) bool { return f.Family == "go" }) {
		t.Errorf("the user's font is not among the %d that were found: %v", len(found), err)
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Error("left behind:", left)
	}
}

func TestLookingForRoomLeavesNothing(t *testing.T) {
	cache := filepath.Join(t.TempDir(), "cache")
	if !hasRoom(cache) {
		t.Error("a new folder has no room")
	}
	if left, _ := os.ReadDir(cache); len(left) > 0 {
		t.Error("left behind:", left)
	}
}
