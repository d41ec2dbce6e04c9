package project

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"cubber/internal/soundname"
	"cubber/internal/spritename"
	"cubber/internal/testguide"
	"cubber/model"
)

func TestTheGuideHasEveryKey(t *testing.T) {
	page := testguide.Read(t, "project-file.md")
	var doc document
	page.MustName(t, "version")
	for _, table := range testguide.Keys(reflect.TypeOf(doc), "toml") {
		if table != "version" && !strings.Contains(page.Text, "["+table) {
			t.Errorf("the guide lacks the table [%s]", table)
		}
	}
	for heading, table := range map[string]reflect.Type{
		"## The game":            reflect.TypeOf(doc.Game),
		"## The rules":           reflect.TypeOf(doc.Rules),
		"## Mandatory and bonus": reflect.TypeOf(doc.Bonus),
		"## Bonus letters":       reflect.TypeFor[tileTable](),
		"## Bonus header lines":  reflect.TypeFor[headerTable](),
	} {
		page.Section(t, heading).MustName(t, testguide.Keys(table, "toml")...)
	}
	for _, role := range model.CustomRoles() {
		page.Section(t, "## Bonus letters").MustName(t, role.String())
	}
	for _, id := range model.Elements() {
		if key := sceneKey(id); key != "" {
			page.Section(t, "## The default scene").MustName(t, key)
		}
	}
	for _, name := range soundname.All() {
		page.Section(t, "## Sounds").MustName(t, string(name))
	}
	for _, name := range spritename.All() {
		if !strings.HasPrefix(name, "wall_edge_") { // The guide gives the rule for those 46.
			page.Section(t, "## Sprites").MustName(t, name)
		}
	}
}

func TestTheExamplesInTheGuideAreValid(t *testing.T) {
	examples := regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(testguide.Read(t, "project-file.md").Text, -1)
	if len(examples) == 0 {
		t.Fatal("the guide has no examples")
	}
	for _, example := range examples {
		if _, err := Parse([]byte(example[1])); err != nil {
			t.Errorf("%v in\n%s", err, example[1])
		}
	}
}
