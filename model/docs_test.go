package model_test

import (
	"maps"
	"os"
	"regexp"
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

func TestTheDocsListEveryCodeWithItsSeverity(t *testing.T) {
	declared, documented := map[string]string{}, map[string]string{}
	for _, m := range matches(t, "problem.go", `Code = "(.+)"`) {
		declared[m[1]] = string(model.Code(m[1]).Severity())
	}
	for _, m := range matches(t, "../docs/formats.md", "(?m)^\\| `(.+?)` \\| (error|warning) \\|") {
		documented[m[1]] = m[2]
	}
	if len(declared) == 0 || !maps.Equal(declared, documented) {
		t.Errorf("the code has %v\nthe docs have %v", declared, documented)
	}
}
