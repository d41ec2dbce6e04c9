package model_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cubber/internal/testguide"
	"cubber/model"
)

// TestEveryCodeIsARuleWithAnEntryInTheGuide starts from the constants, so that it notices one without a rule.
func TestEveryCodeIsARuleWithAnEntryInTheGuide(t *testing.T) {
	source, err := os.ReadFile("problem.go")
	if err != nil {
		t.Fatal(err)
	}
	var constants []model.Code
	for _, m := range regexp.MustCompile(`Code = "(.+)"`).FindAllStringSubmatch(string(source), -1) {
		constants = append(constants, model.Code(m[1]))
	}
	slices.Sort(constants)
	if rules := slices.Sorted(slices.Values(model.Codes())); !slices.Equal(constants, rules) {
		t.Fatalf("the constants are %v\nthe rules are %v", constants, rules)
	}
	page := testguide.Read(t, "problems.md")
	severityWords := map[model.Severity]string{model.Error: "Error", model.Warning: "Warning"}
	for _, code := range constants {
		want := fmt.Sprintf("%s in %s.", severityWords[code.Severity()], model.FormatsOf(code))
		if _, err := (model.Rules{}).WithSeverity(code, model.Off); err != nil {
			want += " It cannot be switched off."
		}
		if first, _, _ := strings.Cut(page.Section(t, "### "+string(code)).Text, "\n"); first != want {
			t.Errorf("the entry of %s starts with %q, want %q", code, first, want)
		}
	}
}

func TestEachExampleInTheGuideHasItsProblem(t *testing.T) {
	example := regexp.MustCompile("(?s)```(ber|cub)\n(.*?)```")
	page := testguide.Read(t, "problems.md")
	for _, code := range model.Codes() {
		for _, m := range example.FindAllStringSubmatch(page.Section(t, "### "+string(code)).Text, -1) {
			verdict := model.Validate(read(t, model.Format(m[1]), m[2]))
			if !slices.ContainsFunc(verdict.Problems, func(p model.Problem) bool { return p.Code == code }) {
				t.Errorf("the example of %s has only these problems: %s", code, summary(verdict))
			}
		}
	}
}
