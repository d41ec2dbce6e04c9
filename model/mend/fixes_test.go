package mend

import (
	"os"
	"slices"
	"strings"
	"testing"

	"cubber/model"
)

func TestEveryCodeHasItsEntryAndEveryLabelItsRowInTheDocs(t *testing.T) {
	docs, err := os.ReadFile("../../docs/fixes.md")
	if err != nil {
		t.Fatal(err)
	}
	var labels []string
	for line := range strings.Lines(string(docs)) {
		if cells := strings.Split(line, "|"); len(cells) > 2 {
			labels = append(labels, strings.Split(strings.TrimSpace(cells[1]), ", ")...)
		}
	}
	for _, p := range []model.Problem{{Element: model.NorthTexture}, {Element: model.NorthTexture, Spelling: true, Surplus: 1, WantedLetter: '|'}} {
		for _, code := range model.Codes() {
			switch f, listed := fixTable(p)[code]; {
			case !listed:
				t.Errorf("%s has neither a fix nor noFix", code)
			case f.step != nil && !slices.Contains(labels, f.label):
				t.Errorf("the docs lack %q", f.label)
			}
		}
	}
}
