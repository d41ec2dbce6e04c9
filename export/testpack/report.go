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
	Accepted        Outcome = "accepted"         // it was still running at the time-out
	Crashed         Outcome = "crashed"          // a signal ended it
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
}

// Report is the run of a game on a pack.
type Report struct {
	Results []Result // the maps that were run: valid, invalid, then disputed
	Blocked string   // if set, why the game could not be tested, with the likely causes; then nothing passes
}

// Failures returns the results that fail the game.
func (r Report) Failures() []Result {
	return slices.DeleteFunc(slices.Clone(r.Results), func(result Result) bool { return !result.Failed })
}

// Summary gives the report in a sentence or two.
func (r Report) Summary() string {
	if r.Blocked != "" {
		return "Your game could not be tested, so nothing passed."
	}
	counts, crashes := map[Verdict]int{}, 0
	for _, result := range r.Results {
		counts[result.Case.Verdict]++
		if result.Failed && result.Outcome == Crashed {
			crashes++
		}
	}
	failed := len(r.Failures())
	sentences := []string{fmt.Sprintf("%d passed, %d failed.", counts[Valid]+counts[Invalid]-failed, failed)}
	if crashes > 0 {
		sentences[0] = fmt.Sprintf("%d passed, %d failed (%d by crashing).", counts[Valid]+counts[Invalid]-failed, failed, crashes)
	}
	if counts[Disputed] > 0 {
		sentences = append(sentences, fmt.Sprintf("Not counted: %d in disputed/.", counts[Disputed]))
	}
	if counts[Valid] == 0 {
		sentences = append(sentences, "With no map in valid/, a game that refuses everything would pass too.")
	}
	return strings.Join(sentences, " ")
}

func outcomeOf(ending launch.Ending) Outcome {
	switch {
	case ending.Err != nil:
		return NotStarted
	case ending.Signal != "":
		return Crashed
	case ending.Stopped:
		return Accepted
	case ending.SaidError:
		return Refused
	}
	return RefusedSilently
}

// resultOf says what the game did with a map, and whether that fails it.
func resultOf(c Case, ending launch.Ending, badMemory bool) Result {
	r := Result{Case: c, Ending: ending, Outcome: outcomeOf(ending)}
	switch {
	case r.Outcome == Accepted && ending.SaidError:
		r.Why = `printed "Error", but kept running`
	case r.Outcome == Accepted:
		r.Why = "accepted the map"
	case r.Outcome == Refused:
		r.Why = "refused the map"
	case r.Outcome == RefusedSilently:
		r.Why = `exited without printing "Error"`
	default:
		r.Why = ending.String()
	}
	if badMemory {
		r.Why = fmt.Sprintf("%s, and valgrind found a memory error or a leak", r.Why)
	}
	r.Failed = c.Verdict == Valid && r.Outcome != Accepted || c.Verdict == Invalid && (r.Outcome != Refused || badMemory)
	return r
}

// explainBlock says why a game may have failed on a map that it should have played.
func explainBlock(r Result, gameDir string) string {
	if r.Outcome == NotStarted {
		return fmt.Sprintf("Your game %s.", r.Why)
	}
	causes := []string{
		"There is no display for its window. If so, run the test under xvfb-run.",
		fmt.Sprintf("It cannot find its textures from the game folder, %s.", gameDir),
		"It needs a newline at the end of the file and this map has none, or the other way round.",
		"It exits after it reads a valid map. To accept a map, it must keep running.",
	}
	if path := launch.MapArgument(gameDir, r.File); strings.Count(path, ".") > 1 {
		causes = append(causes, fmt.Sprintf("It thinks that the extension starts at the first dot of %s.", path))
	}
	return fmt.Sprintf("The test stopped, because your game must first accept %s, but it %s. Possible causes:\n- %s",
		r.Case.Path, r.Why, strings.Join(causes, "\n- "))
}
