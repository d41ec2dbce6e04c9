package main

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"cubber/internal/rehearse/check"
	"cubber/internal/testguide"
	"cubber/model"
)

// flagsIn lists the flags in the first column of the rows that contain a text.
func flagsIn(section testguide.Page, text string) (flags []string) {
	for row := range strings.Lines(section.Text) {
		if cells := strings.Split(row, "|"); cells[0] == "" && strings.Contains(row, text) {
			flags = append(flags, regexp.MustCompile(`--[a-z][a-z-]*`).FindAllString(cells[1], -1)...)
		}
	}
	return flags
}

func TestTheGuideHasExactlyTheFlagsOfEachCommand(t *testing.T) {
	page := testguide.Read(t, "command-line.md")
	for _, cmd := range rootCommand().Commands() {
		if cmd.Name() == "help" {
			continue
		}
		var flags []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { flags = append(flags, "--"+f.Name) })
		own, shared := page.Section(t, "## "+cmd.Name()), page.Section(t, "## Shared flags")
		listed := slices.Concat(flagsIn(own, ""), flagsIn(shared, "`"+cmd.Name()+"`"))
		slices.Sort(listed)
		if !slices.Equal(flags, listed) {
			t.Errorf("%s has %v\ndocs/guide/command-line.md lists %v", cmd.Name(), flags, listed)
		}
	}
}

func TestTheGuideHasEveryJSONField(t *testing.T) {
	page := testguide.Read(t, "command-line.md")
	for command, objects := range map[string][]reflect.Type{
		"check":    {reflect.TypeFor[jsonCheckResult](), reflect.TypeFor[jsonProblem]()},
		"solve":    {reflect.TypeFor[solution]()},
		"test":     {reflect.TypeFor[jsonTestResult]()},
		"rehearse": {reflect.TypeFor[jsonCheck](), reflect.TypeFor[jsonCase]()},
	} {
		for _, object := range objects {
			page.Section(t, "## "+command).MustName(t, testguide.Keys(object, "json")...)
		}
	}
}

func TestTheGuideHasEveryCheckOfTheRehearsal(t *testing.T) {
	section := testguide.Read(t, "command-line.md").Section(t, "### The checks")
	for _, id := range slices.Concat(check.For(model.Ber), check.For(model.Cub)) {
		section.MustName(t, string(id))
	}
}
