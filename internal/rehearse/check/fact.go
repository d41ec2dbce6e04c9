package check

import "cubber/export/project"

// Fact is something that a probe has learned about a game by running it.
type Fact struct {
	Name  string // As in "tile size".
	Value string // As in "32 pixels". It is empty if the probe cannot tell.
	Why   string // Why it cannot, in a sentence.

	// Apply puts the fact into the settings of the program that was run. It is nil if they have no place for it.
	Apply func(*project.Settings)
}
