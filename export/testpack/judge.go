package testpack

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"cubber/export/launch"
	"cubber/internal/crash"
	"cubber/internal/drive"
	"cubber/model"
)

// trial is all that is known of one run.
type trial struct {
	Case
	ending          launch.Ending
	dir             string
	isLarge         bool
	progress, usual drive.Progress // on this map, and on the base map
}

// wording is how a game's own output speaks of an error.
type wording uint8

const (
	noWord       wording = iota
	otherCase            // as in "ERROR"
	insideALine          // as in "cub3D: Error: no map"
	asTheSubject         // "Error" on a line of its own
)

var (
	errorLine = regexp.MustCompile(`(?m)^Error *$`)
	errorWord = regexp.MustCompile(`\bError(?:[^a-z_(]|\z)|Error\n`)
	anyCase   = regexp.MustCompile(`\b(?:ERROR|error)\b`)
)

func wordingOf(output string) wording {
	switch {
	case !strings.Contains(output, "rror") && !strings.Contains(output, "ERROR"):
		return noWord // This saves slow searches through a game that prints a line for each frame.
	case errorLine.MatchString(output):
		return asTheSubject
	case errorWord.MatchString(output):
		return insideALine
	case anyCase.MatchString(output):
		return otherCase
	}
	return noWord
}

func (w wording) saysError() bool { return w >= insideALine }

var errValgrind = errors.New("valgrind cannot run it. " + crash.ValgrindAdvice)

// judge says what the game did with a map, and whether that fails it.
func judge(t trial) Result {
	if crash.ValgrindFailed(t.ending) {
		t.ending.Err = errValgrind
	}
	own, fault := crash.OwnOutput(t.ending), crash.Of(t.ending, t.dir)
	said := wordingOf(own)
	r := Result{Case: t.Case, Ending: t.ending}
	r.Outcome, r.Why = t.outcome(fault, said, own)
	r.Cause = t.cause(r)

	switch {
	case r.Outcome == Crashed:
		r.Place, r.Details, r.Failed = fault.Place, fault.Report, !t.mayCrashMiniLibX()
	case t.Verdict == Valid:
		r.Failed = r.Outcome != Accepted && !t.isExcused(r.Outcome, said)
	case t.Verdict == Invalid:
		r.Failed = r.Outcome != Refused && !t.mayYetRefuse(said)
	}
	r.Notes = t.notes(r, said)

	switch {
	case fault.What == "" || r.Outcome == Crashed:
	case t.Verdict == Invalid && !t.ending.Stopped && !(r.Failed && fault.Leak): // A leak must not hide that the map was not refused.
		r.Why, r.Cause = fmt.Sprintf("%s, and %s", r.Why, fault.What), fault.Sentence()
		r.Place, r.Details, r.Failed = fault.Place, fault.Report, true
	default:
		r.Notes = append(r.Notes, noteOn(fault))
	}
	return r
}

func (t trial) outcome(fault crash.Fault, said wording, own string) (o Outcome, why string) {
	switch {
	case t.ending.Err != nil:
		return NotStarted, t.ending.String()
	case fault.Fatal:
		return Crashed, fault.What
	case t.ending.Stopped && t.progress == drive.NoWindow && t.usual > drive.NoWindow:
		return Hung, "opened no window, and did not exit"
	case t.ending.Stopped && t.progress == drive.WindowOnly && t.usual == drive.Playing:
		return Hung, "opened its window, but did not start to play or exit"
	case t.mayYetRefuse(said):
		return Hung, "was still loading when its time was up"
	case t.ending.Stopped && said.saysError():
		return Accepted, `printed "Error", but kept running`
	case t.ending.Stopped:
		return Accepted, "accepted the map"
	case said.saysError():
		return Refused, "refused the map"
	case said == otherCase && t.Verdict != Invalid: // The word is told of once, with the invalid maps.
		return RefusedSilently, "refused the map"
	case said == otherCase:
		return RefusedSilently, fmt.Sprintf(`printed %q, but the subject asks for "Error"`, anyCase.FindString(own))
	}
	return RefusedSilently, `exited without printing "Error"`
}

func (t trial) cause(r Result) string {
	switch {
	case t.Verdict == Valid && (r.Outcome == Refused || r.Outcome == RefusedSilently):
		return "Your game refused a valid map."
	case t.Verdict == Invalid && r.Why == "accepted the map":
		return "Your game accepted a wrong map."
	case t.Verdict == Valid && r.Why == "accepted the map":
		return "Your game accepted a valid map."
	case t.Verdict == Invalid && r.Why == "refused the map":
		return "Your game refused a wrong map."
	case t.Verdict == Disputed && r.Outcome == RefusedSilently && r.Why != "refused the map":
		return `Your game refused a map that it may play or refuse. It did not print "Error".`
	}
	return fmt.Sprintf("Your game %s.", r.Why)
}

// mayCrashMiniLibX is true of the XPM files that MiniLibX reads wrongly, which no game can help.
func (t trial) mayCrashMiniLibX() bool {
	return t.Verdict == Disputed && (t.Code == model.TextureDamaged || t.Code == model.TextureFormat)
}

// mayYetRefuse is true of a wrong map in a game that loads for longer than we wait, also with a valid one.
func (t trial) mayYetRefuse(said wording) bool {
	return t.Verdict == Invalid && t.ending.Stopped && said == noWord && t.progress == drive.WindowOnly && t.usual == drive.WindowOnly
}

// isExcused lets a game set a limit to the size of its maps, or be slow with large ones.
func (t trial) isExcused(o Outcome, said wording) bool {
	return t.isLarge && (o == Hung || said != noWord && (o == Refused || o == RefusedSilently))
}

func (t trial) notes(r Result, said wording) (notes []string) {
	switch isValid := t.Verdict == Valid && !r.Failed; {
	case r.Outcome == Hung && t.mayYetRefuse(said):
		notes = append(notes, "Your game was still loading when its time was up, so Cubber cannot tell whether it refuses this map. Try it yourself.")
	case r.Outcome == Hung && t.Verdict == Disputed:
		notes = append(notes, fmt.Sprintf("Your game %s. It may play this map or refuse it, but it should do one of the two.", r.Why))
	case isValid && r.Outcome == Hung:
		notes = append(notes, "Your game was still loading a large map when its time was up.")
	case isValid && r.Outcome != Accepted:
		notes = append(notes, "Your game refused a large valid map. The subject sets no limit to the size.")
	case isValid && said.saysError():
		notes = append(notes, `Your game printed "Error" for a valid map, and then played it.`)
	case r.Outcome == Refused && said == insideALine:
		notes = append(notes, `Your game printed "Error" with other text on its line. The subject asks for "Error", a new line, and then your message.`)
	}
	for _, fault := range crash.Notes(t.ending, t.dir) {
		notes = append(notes, noteOn(fault))
	}
	return notes
}

func noteOn(fault crash.Fault) string {
	if fault.Place == "" {
		return fault.Sentence()
	}
	return fmt.Sprintf("%s Look at %s.", fault.Sentence(), fault.Place)
}
