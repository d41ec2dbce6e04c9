package command

import (
	"slices"
	"strings"
)

// Search returns the available commands that have every word of the query,
// those whose label has it first.
func (s *Set) Search(query string) []*Command {
	query = strings.ToLower(strings.TrimSpace(query))
	var starting, named, related []*Command
	hasAll := func(text string) bool {
		text = strings.ToLower(text)
		return !slices.ContainsFunc(strings.Fields(query), func(word string) bool { return !strings.Contains(text, word) })
	}
	for _, m := range menuBar {
		for _, c := range s.inMenu(m) {
			switch {
			case !s.Available(c):
			case strings.HasPrefix(strings.ToLower(c.Label), query):
				starting = append(starting, c)
			case hasAll(c.Label):
				named = append(named, c)
			case hasAll(m.name + " " + c.Label + " " + c.Hint):
				related = append(related, c)
			}
		}
	}
	return slices.Concat(starting, named, related)
}
