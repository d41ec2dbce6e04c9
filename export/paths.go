package export

import (
	"path/filepath"
	"strings"
)

// Resolve returns where a texture path leads for a game that runs in root.
func Resolve(value, root string) string {
	if value = filepath.FromSlash(value); filepath.IsAbs(value) {
		return value
	}
	return filepath.Join(root, value)
}

// PathFrom returns how a level should name a file: relative to root where it lies inside, else absolute.
func PathFrom(root, file string) (value string, inside bool) {
	file = absolute(file)
	if root != "" {
		if relative, err := filepath.Rel(absolute(root), file); err == nil && filepath.IsLocal(relative) {
			return filepath.ToSlash(relative), true
		}
	}
	return file, false
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}

func hasBlank(path string) bool { return strings.ContainsAny(path, blanks) }
