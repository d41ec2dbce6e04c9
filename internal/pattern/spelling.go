package pattern

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"

	"cubber/model"
)

// WithLineEnd returns the level with one end for all its lines.
func WithLineEnd(level *model.Level, end model.LineEnd) *model.Level {
	next := *level
	next.Rows, next.Lines = slices.Clone(level.Rows), slices.Clone(level.Lines)
	for y := range next.Rows {
		next.Rows[y].End = end
	}
	for i := range next.Lines {
		next.Lines[i].End = end
	}
	return &next
}

// FinalNewline is false if most of a folder's maps of one format end without a newline.
func FinalNewline(folder string, format model.Format) bool {
	entries, _ := os.ReadDir(folder) // A folder that is not there has no maps to follow.
	votes := 0
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == format.Extension() {
			votes += newlineVote(filepath.Join(folder, entry.Name()))
		}
	}
	return votes >= 0
}

// newlineVote is 1 for a file that ends in a newline, -1 for one that does not, and 0 for no answer.
func newlineVote(path string) int {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() < 2 {
		return 0
	}
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	var last [2]byte // In UTF-16, half of the newline is a zero.
	if _, err := file.ReadAt(last[:], info.Size()-2); err != nil {
		return 0
	}
	if bytes.ContainsAny(last[:], "\r\n") {
		return 1
	}
	return -1
}
