package workspace

import (
	"fmt"
	"strings"

	"cubber/editor/internal/words"
	"cubber/model"
)

// describeChange says in a sentence how an edit has changed a level, since much of that may be out of sight.
func describeChange(old, next *model.Level) string {
	var changes []string
	if old.Height() != next.Height() || old.Width != next.Width {
		changes = append(changes, fmt.Sprintf("the map is now %d×%d", next.Width, next.Height()))
	}
	if n := changedCells(old, next); n > 0 && old.Height() == next.Height() { // Otherwise rows have moved.
		changes = append(changes, fmt.Sprintf("%s changed", words.Counted(n, "cell")))
	}
	if n := max(linesOnlyIn(old, next), linesOnlyIn(next, old)); n > 0 {
		changes = append(changes, fmt.Sprintf("%s changed", words.Counted(n, "header line")))
	}
	if changes == nil {
		return "only the file's text changed; the level is the same."
	}
	return strings.Join(changes, ", ") + "."
}

func changedCells(old, next *model.Level) (n int) {
	for y := range min(old.Height(), next.Height()) {
		for x := range max(len(old.Rows[y].Tiles), len(next.Rows[y].Tiles)) {
			if c := (model.Cell{X: x, Y: y}); old.At(c) != next.At(c) {
				n++
			}
		}
	}
	return n
}

// linesOnlyIn counts the lines with text that one level has more often than the other.
func linesOnlyIn(level, other *model.Level) (n int) {
	spare := map[string]int{}
	for _, line := range other.Lines {
		spare[line.Text]++
	}
	for _, line := range level.Lines {
		spare[line.Text]--
		if spare[line.Text] < 0 && strings.TrimSpace(line.Text) != "" {
			n++
		}
	}
	return n
}
