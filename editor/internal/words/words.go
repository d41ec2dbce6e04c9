// Package words puts values into the sentences that the user reads.
package words

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentence gives a message its capital and full stop.
func Sentence(message string) string {
	if message == "" {
		return ""
	}
	// A file's name keeps its spelling.
	if first, _, _ := strings.Cut(message, " "); !strings.ContainsAny(first, "./_") {
		message = Capital(message)
	}
	if !strings.HasSuffix(message, ".") {
		message += "."
	}
	return message
}

// Capital gives a text a capital first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if first == utf8.RuneError {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Path spells a path as a shell does, with ~ for the home folder. It is only for showing: no level, setting or command may hold it.
func Path(path string) string {
	home, err := os.UserHomeDir()
	if err != nil || runtime.GOOS == "windows" {
		return path
	}
	if rest, isBelow := strings.CutPrefix(path, filepath.Clean(home)+"/"); isBelow {
		return "~/" + rest
	}
	return path
}

// Counted spells "1 file" or "3 files".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// List puts items on lines of their own. It names the first few and counts the rest.
func List(items []string) string {
	const most = 8
	if len(items) <= most {
		return strings.Join(items, "\n")
	}
	return fmt.Sprintf("%s\nand %d more", strings.Join(items[:most], "\n"), len(items)-most)
}
