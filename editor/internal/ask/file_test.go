package ask_test

import (
	"os"
	"path/filepath"
	"testing"

	"cubber/editor/internal/ask"
	"cubber/model"
)

func TestAnAddedExtensionAsksBeforeItReplaces(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "old.ber"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		typed, want string
		asks        bool
	}{{"old.ber", "old.ber", false}, {"old", "old.ber", true}, {"old.BER", "old.ber", true}, {"new.", "new.ber", false}, {"v1.2", "v1.2.ber", false}} {
		got, asks := ask.SaveLevel("", "", "", model.Ber).Complete(filepath.Join(folder, c.typed))
		if filepath.Base(got) != c.want || asks != c.asks {
			t.Errorf("%s becomes %s, asking: %v", c.typed, got, asks)
		}
	}
}

func TestADialogStartsInTheBestFolderThatExists(t *testing.T) {
	own, last, game, working := t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir()
	gone := filepath.Join(own, "gone")
	t.Chdir(working)
	for i, c := range []struct {
		file             ask.File
		remembered, want string
	}{
		{ask.OpenLevel(own), last, own},
		{ask.OpenLevel(gone), last, last},
		{ask.OpenImage("", game), last, last},
		{ask.OpenImage("", game), gone, game},
		{ask.GameFolder(), "", working},
	} {
		if got := c.file.Start(c.remembered); got != c.want {
			t.Errorf("dialog %d starts in %s, want %s", i, got, c.want)
		}
	}
}
