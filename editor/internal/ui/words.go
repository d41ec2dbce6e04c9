package ui

import (
	"fmt"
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

// Counted spells "1 file" or "3 files".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
