package export

import (
	"os"
	"path/filepath"
	"strings"
)

// Resolve returns where a texture path leads for a game that runs in root.
func Resolve(value, root string) string {
	value = filepath.FromSlash(value)
	if filepath.IsAbs(value) {
		return value
	}
	return filepath.Join(root, value)
}

// asOpened returns the file that a game would open. That differs from Resolve's cleaned path
// for "gone/../a.xpm", "link/../a.xpm" and "a.xpm/", which the system follows part by part.
func asOpened(value, root string) string {
	cleaned := Resolve(value, root)
	if root == "" || filepath.IsAbs(value) {
		return cleaned
	}
	literal := root + string(filepath.Separator) + filepath.FromSlash(value)
	expected, cleanedErr := os.Stat(cleaned)
	actual, err := os.Stat(literal)
	switch {
	case err != nil && cleanedErr == nil:
		return literal
	case err == nil && !os.SameFile(expected, actual):
		if file, err := filepath.EvalSymlinks(literal); err == nil {
			return file
		}
	}
	return cleaned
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

// staysIn reports whether a path from root is relative and never leaves top, which is root or a folder above it.
func staysIn(top, root, value string) bool {
	below, err := filepath.Rel(absolute(top), absolute(root))
	return filepath.IsLocal(value) || err == nil && !filepath.IsAbs(value) && filepath.IsLocal(filepath.Join(below, value))
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}

func hasBlank(path string) bool { return strings.ContainsAny(path, blanks) }
