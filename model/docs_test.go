package model_test

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"testing"

	"cubber/model"
)

func matches(t *testing.T, file, pattern string) [][]string {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1)
}

// TestEveryCodeIsARuleWithARowInTheDocs starts from the constants, so that it notices one without a rule.
func TestEveryCodeIsARuleWithARowInTheDocs(t *testing.T) {
	var constants []model.Code
	for _, m := range matches(t, "problem.go", `Code = "(.+)"`) {
		constants = append(constants, model.Code(m[1]))
	}
	if rules := model.Codes(); !slices.Equal(slices.Sorted(slices.Values(constants)), slices.Sorted(slices.Values(rules))) {
		t.Fatalf("the constants are %v\nthe rules are %v", constants, rules)
	}
	described, documented := map[string]string{}, map[string]string{}
	for _, code := range constants {
		severity := string(code.Severity())
		if _, err := (model.Rules{}).WithSeverity(code, model.Off); err != nil {
			severity += ", locked"
		}
		described[string(code)] = severity + " | " + model.FormatsOf(code)
	}
	for _, m := range matches(t, "../docs/formats.md", "(?m)^\\| `(.+?)` \\| ((?:error|warning).*? \\| .+?) \\|") {
		documented[m[1]] = m[2]
	}
	if !maps.Equal(described, documented) {
		t.Errorf("the code has %v\nthe docs have %v", described, documented)
	}
}
