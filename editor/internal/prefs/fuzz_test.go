package prefs_test

import (
	"os"
	"path/filepath"
	"testing"

	"cubber/editor/internal/prefs"
)

// FuzzOpen holds that any file gives usable preferences, and that what is saved from them opens without an error.
func FuzzOpen(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.json")
	for _, file := range files {
		data, _ := os.ReadFile(file)
		f.Add(string(data))
	}
	f.Add(`{"tabs": ["a"], "activeTab": 1, "panelSplit": 1e9, "agreed": {"a": null}, "play": [1]}`)
	f.Fuzz(func(t *testing.T, text string) {
		store, file, err := openText(t, text)
		if store.ActiveTab < 0 || store.ActiveTab >= max(1, len(store.Tabs)) || store.PanelSplit < 0 || store.PanelSplit > 1 {
			t.Fatalf("got %+v", store.Values)
		}
		if err == nil {
			save(store)
			_, err = prefs.Open(filepath.Dir(file), func(err error) { t.Error(err) })
			must(t, err)
		}
	})
}
