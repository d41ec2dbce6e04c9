package testpack

import (
	"fmt"
	"slices"
	"strings"

	"cubber/export/launch"
)

// Outcome is what a game did with a map. Its exit code does not count, since real games return 0 on errors.
type Outcome string

// The outcomes.
const (
	Refused         Outcome = "refused"          // it printed "Error" and exited
	RefusedSilently Outcome = "refused-silently" // it exited without printing "Error"
	Accepted        Outcome = "accepted"         // it plays in its window; if it opens none, it was still running at the time-out
	Crashed         Outcome = "crashed"          // a signal, a sanitizer or Xlib ended it
	Hung            Outcome = "hung"             // it neither exited nor came as far as on the base map
	NotStarted      Outcome = "not-started"      // Ending.Err says why
)

// Result is the run of a game on one map.
type Result struct {
	Case    Case
	File    string // absolute
	Outcome Outcome
	Failed  bool
	Why     string // what the game did, in words
	Ending  launch.Ending
	Repeat  string // a command to repeat the run

	Cause   string   // what the game did, in a sentence that names no map, so that results can be grouped by it
	Place   string   // where in the game's source it crashed or leaked, as in "map.c:23", if that is known
	Details string   // the lines in which a sanitizer, valgrind or gdb tells of that
	Notes   []string // sentences on what is worth knowing but fails no game; they name no map either

	addresses string // the stacks of a sanitizer's report that has no names
}

// Report is the run of a game on a pack.
type Report struct {
	Results []Result // the maps that were run: valid, invalid, then disputed
	Blocked string   // if set, why the game could not be tested, with its own words and the cause; then nothing passes
}

// Failures returns the results that fail the game, crashes first.
func (r Report) Failures() []Result {
	var crashes, others []Result
	for _, result := range r.Results {
		switch {
		case result.Failed && result.Outcome == Crashed:
			crashes = append(crashes, result)
		case result.Failed:
			others = append(others, result)
		}
	}
	return slices.Concat(crashes, others)
}

// Summary gives the report in a sentence or two.
func (r Report) Summary() string {
	if r.Blocked != "" {
		return "Your game could not be tested, so nothing passed."
	}
	counts, crashes := map[Verdict]int{}, 0
	for _, result := range r.Results {
		if !result.Failed {
			counts[result.Case.Verdict]++
		} else if result.Outcome == Crashed {
			crashes++
		}
	}
	failed := len(r.Failures())
	sentences := []string{fmt.Sprintf("%d passed, %d failed.", counts[Valid]+counts[Invalid], failed)}
	if crashes > 0 {
		sentences[0] = fmt.Sprintf("%d passed, %d failed (%d by crashing).", counts[Valid]+counts[Invalid], failed, crashes)
	}
	if counts[Disputed] > 0 {
		sentences = append(sentences, fmt.Sprintf("Not counted: %d in disputed/.", counts[Disputed]))
	}
	if !slices.ContainsFunc(r.Results, func(result Result) bool { return result.Case.Verdict == Valid }) {
		sentences = append(sentences, "With no map in valid/, a game that refuses everything would pass too.")
	}
	return strings.Join(sentences, " ")
}
