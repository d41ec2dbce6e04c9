// Package filedialog works out what sqweek/dialog must be told on Windows and macOS. It does not link it, so any system can test it.
package filedialog

import (
	"net/url"

	"cubber/editor/native"
)

// Filter is one entry of a dialog's list of file types.
type Filter struct {
	Name       string
	Extensions []string
}

// StartFolder returns the folder as a system's dialog wants it. On macOS, sqweek reads it as a URL.
func StartFolder(system, folder string) string {
	if system != "darwin" || folder == "" {
		return folder
	}
	return (&url.URL{Scheme: "file", Path: folder}).String()
}

// Filters returns the file types to offer. The dialog of macOS has no list of types to choose
// "All files" from, so it gets no filter when opening: a map with a wrong ending must still open.
func Filters(system string, request native.Request) []Filter {
	wanted := Filter{request.Kind, request.Extensions}
	switch {
	case request.Purpose == native.SaveFile:
		return []Filter{wanted}
	case system == "darwin":
		return nil
	}
	return []Filter{wanted, {"All files", []string{"*"}}}
}
