package mend

import (
	"strings"
	"testing"

	"cubber/internal/testguide"
	"cubber/model"
)

func TestEveryCodeHasItsFixAndTheGuideNamesItsButtons(t *testing.T) {
	page := testguide.Read(t, "problems.md")
	for _, code := range model.Codes() {
		entry := page.Section(t, "### "+string(code)).Text
		element := model.NorthTexture
		if code == model.MissingSprite {
			element = model.SpriteTexture
		}
		for _, p := range []model.Problem{{Element: element}, {Element: element, Spelling: true, Surplus: 1, WantedLetter: '|'}} {
			switch f, listed := fixTable(p)[code]; {
			case !listed:
				t.Errorf("%s has neither a fix nor noFix", code)
			case f.step != nil && !strings.Contains(entry, "**"+f.label+"**"):
				t.Errorf("the entry of %s in docs/guide/problems.md lacks %q", code, f.label)
			}
		}
	}
}
