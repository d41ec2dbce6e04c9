package export

import (
	"os"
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

// asOpened is Resolve for a path that only seems to be a tidier one: the system
// follows "gone/../a.xpm", "link/../a.xpm" and "a.xpm/" part by part.
func asOpened(value, root string) string {
	tidy := Resolve(value, root)
	if root == "" || filepath.IsAbs(value) {
		return tidy
	}
	literal := root + string(filepath.Separator) + filepath.FromSlash(value)
	seeming, tidyErr := os.Stat(tidy)
	actual, err := os.Stat(literal)
	switch {
	case err != nil && tidyErr == nil:
		return literal
	case err == nil && !os.SameFile(seeming, actual):
		if file, err := filepath.EvalSymlinks(literal); err == nil {
			return file
		}
	}
	return tidy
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
