package command

import (
	"slices"
	"testing"
)

func TestSearchPutsNamesBeforeHintsAndLeavesOutWhatCannotRun(t *testing.T) {
	var set Set
	set.Add(MapGenerate, []*Command{
		{Label: "Generate", Hint: "Fills the map with a maze"},
		{Label: "Flood fill"},
		{Label: "More", Items: func() []*Command { return []*Command{{Label: "Fill"}} }},
		{Label: "Fill later", Enabled: func() bool { return false }},
		{Label: "Crop"},
	}...)
	for query, want := range map[string][]string{"FILL": {"Fill", "Flood fill", "Generate"}, "maze map": {"Generate"}, "zebra": nil} {
		var got []string
		for _, c := range set.Search(query) {
			got = append(got, c.Label)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", query, got, want)
		}
	}
}
