// Package fonts keeps the system's fonts usable where the home folder is full or read-only.
package fonts

import (
	"io"
	"log"
	"os"

	"github.com/go-text/typesetting/fontscan"
)

// indexSize is more than the index of a large set of fonts takes.
const indexSize = 1 << 20

// Prepare must be called before any text is measured. Fyne keeps an index of the system's fonts in the user's cache.
// If it cannot write that, it uses none of them, and Korean names are boxes. Only the first attempt in a process counts.
func Prepare() {
	if cache, err := os.UserCacheDir(); err == nil && hasRoom(cache) {
		return
	}
	folder, err := os.MkdirTemp("", "cubber-fonts-")
	if err != nil {
		return
	}
	defer os.RemoveAll(folder)
	_, _ = fontscan.SystemFonts(log.New(io.Discard, "", 0), folder) // Without them, Fyne still has its own fonts.
}

func hasRoom(folder string) bool {
	_ = os.MkdirAll(folder, 0o700) // If it fails, so does the next step.
	file, err := os.CreateTemp(folder, ".cubber-room-")
	if err != nil {
		return false
	}
	defer os.Remove(file.Name())
	_, err = file.Write(make([]byte, indexSize))
	return file.Close() == nil && err == nil // A network folder may tell of its quota only on closing.
}
