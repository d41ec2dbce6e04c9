package maplist

import (
	"path"
)

// group is the levels, or the test maps, of one folder.
type group struct {
	folder   string
	testMaps bool
}

// line is a row of the list: a map or, if count is not 0, the title of a group.
type line struct {
	entry
	group  group
	count  int
	folded bool
}

// linesOf puts the levels first and the test maps after them, each by folder. Test maps
// start folded and levels open; toggled has the groups that the user has turned the other way.
func linesOf(entries []entry, filter string, toggled map[group]bool) (lines []line) {
	var order []group
	members := map[group][]line{}
	for _, testMaps := range []bool{false, true} {
		for _, e := range entries {
			if g := (group{path.Dir(e.name), testMaps}); e.isTestMap == testMaps && e.matches(filter) {
				if members[g] == nil {
					order = append(order, g)
				}
				members[g] = append(members[g], line{entry: e})
			}
		}
	}
	for _, g := range order {
		folded := g.testMaps != toggled[g] && filter == ""
		lines = append(lines, line{group: g, count: len(members[g]), folded: folded})
		if !folded {
			lines = append(lines, members[g]...)
		}
	}
	return lines
}

func (l line) title() string {
	folder := l.group.folder + "/"
	if l.group.folder == "." {
		folder = "Game folder"
	}
	if l.group.testMaps {
		return "Tests: " + folder
	}
	return folder
}
