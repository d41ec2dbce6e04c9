package check

import (
	"image"
	"slices"

	"cubber/model"
)

// Status is how a check, or one of its cases, came out.
type Status string

// The statuses.
const (
	Pass    Status = "pass"
	Fail    Status = "fail"
	Note    Status = "note"    // It is worth knowing, but the subject leaves it open.
	Skipped Status = "skipped" // The check cannot tell, and never guesses.
)

// Result is the answer of one check.
type Result struct {
	ID     ID
	Status Status
	Why    string // In whole sentences. Only a pass may have none.
	Cases  []Case
}

// Case is one run of the game that a report can show.
type Case struct {
	Status   Status
	Disputed bool   // It passes whatever the game does with the map, since the subject leaves that open.
	Name     string // What the game was given or made to do, such as a test map's name.
	About    string // What is special about it, in a sentence.

	// Cause says in a sentence what the game did. A report groups cases by Cause and Place, so it names no map.
	Cause string
	Crash bool
	Place string // Where in the student's source it went wrong, as in "map.c:23", if that is known.

	File    string       // The map, if there is one.
	StandIn string       // The folder of links that the game ran in, if the map finds its textures only there.
	Marks   []model.Cell // The cells of the map at which to look.

	Output, Repeat string
	Seen, Expected image.Image // The game's picture, and ours of the same scene. Either may be nil.
}

// Skip returns the answer of a check that cannot tell.
func Skip(id ID, why string) Result { return Result{ID: id, Status: Skipped, Why: why} }

// Sum gives a check the status and the cause of its worst case. One that is skipped counts only if all are.
func Sum(id ID, cases ...Case) Result {
	rank := func(c Case) int {
		if c.Status == Fail && c.Crash {
			return 4
		}
		return map[Status]int{Skipped: 0, Pass: 1, Note: 2, Fail: 3}[c.Status]
	}
	worst := slices.MaxFunc(cases, func(a, b Case) int { return rank(a) - rank(b) })
	result := Result{ID: id, Status: worst.Status, Cases: cases}
	if worst.Status != Pass {
		result.Why = worst.Cause
	}
	return result
}
