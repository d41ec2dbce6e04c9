package model_test

import (
	"fmt"
	"strings"
	"testing"

	"cubber/model"
)

// with reads pairs such as "no-exit=off".
func with(t *testing.T, changes string) (rules model.Rules) {
	t.Helper()
	for change := range strings.FieldsSeq(changes) {
		code, severity, _ := strings.Cut(change, "=")
		var err error
		if rules, err = rules.WithSeverity(model.Code(code), model.Severity(severity)); err != nil {
			t.Fatal(err)
		}
	}
	return rules
}

func TestAProjectChangesSeverities(t *testing.T) {
	for _, c := range []struct {
		format              model.Format
		text, changes, want string
		valid               bool
	}{
		{model.Ber, "1111|1PE1|1111", "no-collectible=warning", "warning no-collectible;", true},
		{model.Ber, "1111|1PE1|1111", "no-collectible=off", "", true},
		{model.Ber, "1111\r|1PE1|1111", "no-collectible=warning line-endings=error", "error line-endings;warning no-collectible;", false},
		{model.Cub, header + " 11|1N1|111", "open-corner=error", "error open-corner;", false},
		// A rule that is lowered must not hide the problem that waited for it.
		{model.Ber, "111111|1PECE1|111111", "multiple-exits=off", "error unreachable-collectible;", false},
		{model.Cub, edited("NO", "no"), "unknown-identifier=off", "error missing-element;", false},
	} {
		verdict, got := model.Validate(read(t, c.format, c.text).WithRules(with(t, c.changes))), ""
		for _, p := range verdict.Problems {
			got += fmt.Sprintf("%s %s;", p.Severity(), p.Code)
		}
		if got != c.want || verdict.Valid() != c.valid {
			t.Errorf("%q with %s: got %q, valid is %v", c.text, c.changes, got, verdict.Valid())
		}
	}
}

// This also notices when there are more rules than bits to hold their severities.
func TestEachSeverityIsKeptForItsCodeAlone(t *testing.T) {
	for _, changed := range model.Codes() {
		for _, severity := range []model.Severity{model.Error, model.Warning, model.Off} {
			rules, err := model.Rules{}.WithSeverity(changed, severity)
			for _, code := range model.Codes() {
				want := code.Severity()
				if code == changed && err == nil {
					want = severity
				}
				if got := rules.Severity(code); got != want {
					t.Errorf("with %s as %s, %s is %s", changed, severity, code, got)
				}
			}
		}
	}
}

func TestRulesThatMeanTheSameAreEqual(t *testing.T) {
	for _, pair := range [][2]model.Rules{
		{with(t, "no-exit=off no-exit=error no-player=error spacing=warning"), {}},
		{with(t, "no-exit=off spacing=error"), with(t, "spacing=error no-exit=off")},
		{with(t, "no-exit=off exceeds-screen=off").Mandatory(), with(t, "exceeds-screen=off")},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%v differs from %v", pair[0], pair[1])
		}
	}
}

func TestEveryProblemHasOneBadge(t *testing.T) {
	var all model.Verdict
	for _, code := range append(model.Codes(), "of-another-program") {
		all = all.With(model.Problem{Code: code})
	}
	for _, format := range []model.Format{model.Ber, model.Cub} {
		count := 0
		for _, b := range (&model.Level{Format: format}).Badges(all) {
			count += len(b.Problems)
		}
		if count != len(all.Problems) {
			t.Errorf("the badges of a %s have %d of %d problems", format, count, len(all.Problems))
		}
	}
}

// In want, ! marks an error, ? a warning and ~ a rule that waits.
func TestBadges(t *testing.T) {
	for _, c := range []struct {
		format              model.Format
		text, changes, want string
	}{
		{model.Ber, "11111|1PCE1|11111", "", "Walls Player Exit Collectibles Path Shape Tiles Screen File"},
		{model.Ber, "11111|10CE1|11111\r|", "", "Walls Player! Exit Collectibles Path~ Shape Tiles Screen File?"},
		{model.Ber, "1111|1PE1|1111", "exceeds-screen=off no-collectible=warning", "Walls Player Exit Collectibles? Path Shape Tiles File"},
		{model.Ber, "", "", "Walls~ Player~ Exit~ Collectibles~ Path~ Shape! Tiles~ Screen~ File~"},
		{model.Cub, header, "", "Walls~ Player~ Reach~ Shape! Tiles~ Header Textures Colours File"},
		{model.Cub, edited("NO n.xpm|", ""), "", "Walls Player Reach Shape Tiles Header! Textures~ Colours File"},
		{model.Cub, edited("n.xpm", "a b.xpm"), "", "Walls Player Reach Shape Tiles Header Textures? Colours File"},
		{model.Cub, edited("n.xpm", "n.xpm "), "", "Walls Player Reach Shape Tiles Header Textures Colours File?"},
	} {
		level := read(t, c.format, c.text).WithRules(with(t, c.changes))
		var names []string
		for _, b := range level.Badges(model.Validate(level)) {
			switch {
			case !b.Valid():
				b.Name += "!"
			case len(b.Problems) > 0:
				b.Name += "?"
			case len(b.Unchecked) > 0:
				b.Name += "~"
			}
			names = append(names, b.Name)
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%q:\ngot  %s\nwant %s", c.text, got, c.want)
		}
	}
}
