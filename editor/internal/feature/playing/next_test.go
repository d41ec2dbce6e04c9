package playing

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAfterGoesByNumberAndStaysInTheFormat(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"level2.ber", "level3.cub", "level9.ber", "level10.ber", "notes.txt"} {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{"level2.ber": "level9.ber", "level9.ber": "level10.ber", "level10.ber": ".", "level3.cub": "."} {
		if got := filepath.Base(fileAfter(filepath.Join(folder, name))); got != want {
			t.Errorf("after %s comes %s, want %s", name, got, want)
		}
	}
}
