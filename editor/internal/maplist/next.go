package maplist

import (
	"os"
	"path/filepath"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// After returns the map of the same format that follows a file in its folder, or "". level2 comes before level10.
func After(path string) string {
	folder, name := filepath.Split(path)
	entries, _ := os.ReadDir(folder) // what cannot be listed has no next map
	order, next := collate.New(language.Und, collate.Numeric), ""
	for _, entry := range entries {
		other := entry.Name()
		if filepath.Ext(other) == filepath.Ext(name) && order.CompareString(other, name) > 0 && (next == "" || order.CompareString(other, next) < 0) {
			next = other
		}
	}
	if next == "" {
		return ""
	}
	return filepath.Join(folder, next)
}
