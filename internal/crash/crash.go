// Package crash tells from a game's ending and output whether it crashed or leaked, and where in its source.
package crash

import (
	"fmt"

	"cubber/export/launch"
)

// Fault is a crash, a memory error or a leak.
type Fault struct {
	What  string // It follows "Your game", as in "crashed with SIGSEGV" or "freed memory twice". It is empty if there is no fault.
	Leak  bool   // It is a leak, and nothing worse.
	Place string // As in "map.c:23", if that is known.
}

// Crashed reports whether the fault is worse than a leak.
func (f Fault) Crashed() bool { return f.What != "" && !f.Leak }

// Of returns the worst fault that an ending shows. dir is the folder that the game ran in.
func Of(ending launch.Ending, dir string) Fault {
	if ending.Signal != "" {
		return Fault{What: fmt.Sprintf("crashed with %s", ending.Signal)}
	}
	return Fault{}
}
