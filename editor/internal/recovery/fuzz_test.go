package recovery

import (
	"os"
	"path/filepath"
	"testing"
)

// FuzzRead holds that whatever is restored, as a level or as a sheet, can be kept again.
func FuzzRead(f *testing.F) {
	files, _ := filepath.Glob("testdata/version1*/*/*.json")
	if len(files) == 0 {
		f.Fatal("there are no files")
	}
	for _, file := range files {
		data, _ := os.ReadFile(file)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file := filepath.Join(t.TempDir(), "1.json")
		wantKeptAgain(t, file, data, read)
		wantKeptAgain(t, file, data, readSheet)
	})
}

func wantKeptAgain[W Work](t *testing.T, file string, data []byte, read func(string) (W, error)) {
	restore := func(data []byte) (W, error) {
		if err := os.WriteFile(file, data, 0o600); err != nil {
			t.Fatal(err)
		}
		return read(file)
	}
	work, err := restore(data)
	if err != nil {
		return
	}
	data, err = work.encode()
	if err == nil {
		_, err = restore(data)
	}
	if err != nil {
		t.Error(err)
	}
}
