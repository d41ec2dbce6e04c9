// Package jsontext carries any bytes through a JSON string. A file name need not be
// UTF-8, and encoding/json would replace such bytes with U+FFFD, which names another file.
package jsontext

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// quoted marks a text that is stored as a Go literal. No path or command starts
// with it, so the files of releases that did not know the mark read as before.
const quoted = "\x00"

// Encode returns UTF-8 from which Decode gets the text back. Ordinary text stays as it is.
func Encode(text string) string {
	if utf8.ValidString(text) && !strings.HasPrefix(text, quoted) {
		return text
	}
	return quoted + strconv.Quote(text)
}

// Decode undoes Encode.
func Decode(stored string) string {
	if literal, marked := strings.CutPrefix(stored, quoted); marked {
		if text, err := strconv.Unquote(literal); err == nil {
			return text
		}
	}
	return stored
}
