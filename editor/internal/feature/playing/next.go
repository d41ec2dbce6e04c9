package playing

import (
	"os"
	"path/filepath"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// fileAfter returns the level of the same format that follows a file in its folder, or "". level2 comes before level10.
func fileAfter(path string) string {
	folder, name := filepath.Split(path)
	entries, _ := os.ReadDir(folder) // A folder that cannot be listed has no next level.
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
