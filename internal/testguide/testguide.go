// Package testguide lets a test hold the user's guide to the code.
package testguide

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

// Page is the text of a page of docs/guide, or of one of its sections.
type Page struct {
	name, Text string
}

// Read finds the page from the folder in which a test runs.
func Read(t testing.TB, file string) Page {
	t.Helper()
	name := filepath.Join("docs", "guide", file)
	for up := range 6 {
		if text, err := os.ReadFile(strings.Repeat("../", up) + name); err == nil {
			return Page{name, string(text)}
		}
	}
	t.Fatalf("%s cannot be read", name)
	return Page{}
}

// Section returns what follows a heading such as "## check", up to the next one of its level or above.
func (p Page) Section(t testing.TB, heading string) Page {
	t.Helper()
	_, text, found := strings.Cut(p.Text, "\n"+heading+"\n\n")
	if !found {
		t.Fatalf("%s lacks the heading %q", p.name, heading)
	}
	level, _, _ := strings.Cut(heading, " ")
	for ; len(level) > 1; level = level[1:] {
		text, _, _ = strings.Cut(text, "\n"+level+" ")
	}
	return Page{p.name + " under " + heading, text}
}

// Names reports whether the word stands in backquotes, alone or before a value as in `--size WxH`.
func (p Page) Names(word string) bool {
	return regexp.MustCompile("`" + regexp.QuoteMeta(word) + "( [A-Z][A-Za-z,]*)?`").MatchString(p.Text)
}

// MustName fails the test for each of the words that the page does not name.
func (p Page) MustName(t testing.TB, words ...string) {
	t.Helper()
	for _, word := range words {
		if !p.Names(word) {
			t.Errorf("%s lacks `%s`", p.name, word)
		}
	}
}

// Keys lists the names that a struct's fields have in a format such as "json".
func Keys(structure reflect.Type, format string) (keys []string) {
	for field := range structure.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get(format), ",")
		keys = append(keys, key)
	}
	return keys
}
