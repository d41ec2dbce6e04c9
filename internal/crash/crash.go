// Package crash tells from a game's ending and output whether it crashed or leaked, and where in its source.
// It reads the sanitizers, valgrind, gdb, glibc and Xlib. What the libraries do by themselves is never the game's fault.
package crash

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"cubber/export/launch"
)

// Fault is a crash, a memory error or a leak.
type Fault struct {
	What   string // It follows "Your game", as in "crashed with SIGSEGV" or "freed memory twice". It is empty if there is no fault.
	Leak   bool   // It is a leak, and nothing worse.
	Fatal  bool   // It ended the game. Under valgrind a game outlives most memory errors.
	Place  string // As in "map.c:23", or "read_map()" for a game built without -g, if that is known.
	Report string // The lines in which a tool tells of it, which Ending.Output may have left out.
}

// Crashed reports whether the fault is worse than a leak.
func (f Fault) Crashed() bool { return f.What != "" && !f.Leak }

// Sentence tells the user of the fault.
func (f Fault) Sentence() string { return "Your game " + f.What + "." }

// Of returns the worst fault that an ending shows. dir is the folder that the game ran in.
func Of(ending launch.Ending, dir string) Fault {
	text, code := wholeOutput(ending), &source{dir: dir}
	for _, read := range []func() Fault{
		func() Fault { return sanitizerCrash(text, code) },
		func() Fault { return valgrindCrash(text, code) },
		func() Fault { return debuggerCrash(text, code) },
		func() Fault { return signalCrash(ending.Signal, text) },
		func() Fault { return xlibCrash(ending, text, code) },
		func() Fault { return undefinedCrash(ending, text, code) },
		func() Fault { return valgrindError(text, code) },
		func() Fault { return valgrindLeak(text, code) },
		func() Fault { return sanitizerLeak(text, code) },
	} {
		if fault := read(); fault.What != "" {
			return fault
		}
	}
	return Fault{}
}

// Notes returns what is worth knowing but fails no game: memory that was still reachable at
// the exit, with Leak set, and undefined behaviour that the game outlived.
func Notes(ending launch.Ending, dir string) []Fault {
	text, code := wholeOutput(ending), &source{dir: dir}
	if Of(ending, dir).Fatal {
		return nil
	}
	return slices.DeleteFunc([]Fault{valgrindHeld(text, code), undefinedBehaviour(text, code)}, func(f Fault) bool { return f.What == "" })
}

// Begun reports whether a game's output so far shows that a tool is telling of its crash, which can take a second.
func Begun(output string) bool {
	return strings.Contains(output, "Sanitizer:DEADLYSIGNAL") || sanitizerError.MatchString(output) || valgrindSignal.MatchString(output)
}

func wholeOutput(ending launch.Ending) string { return cmp.Or(ending.LongOutput, ending.Output) }

// The words that several tools share.
const (
	freedTwice    = "freed memory twice"
	freedWrongly  = "freed memory that did not come from malloc"
	usedFreed     = "used memory after freeing it"
	damagedHeap   = "damaged the memory that malloc gave it"
	leftArray     = "went outside an array"
	leaked        = "leaked memory"
	overflowStack = "filled its stack, most likely by a recursion that goes too deep"
	nullPointer   = "used a NULL pointer, and crashed with SIGSEGV"
)

// aborts are glibc's messages before SIGABRT. The first that matches counts.
var aborts = []struct {
	message *regexp.Regexp
	what    string
}{
	{regexp.MustCompile(`free\(\): double free detected.*|double free or corruption \((fasttop|top|!prev)\)`), freedTwice},
	{regexp.MustCompile(`(free|realloc|munmap_chunk)\(\): invalid pointer`), freedWrongly},
	{regexp.MustCompile(`\*\*\* (stack smashing|buffer overflow) detected.*`), leftArray},
	{regexp.MustCompile(`(malloc|free|realloc|malloc_consolidate)\(\): .*|double free or corruption.*|corrupted (size|double-linked).*`), damagedHeap},
}

func signalCrash(signal, text string) Fault {
	if signal == "" {
		return Fault{}
	}
	if signal == "SIGABRT" {
		for _, abort := range aborts {
			if message := abort.message.FindString(text); message != "" {
				return Fault{What: abort.what, Fatal: true, Report: message}
			}
		}
	}
	return Fault{What: fmt.Sprintf("crashed with %s", signal), Fatal: true}
}

var xlibError = regexp.MustCompile(`X Error of failed request: +(\w+).*\n(?: +Major opcode of failed request: +\d+ \((.*)\)\n)?(?:  .*\n)*`)

// xlibCrash reads the message with which Xlib ends a program.
func xlibCrash(ending launch.Ending, text string, code *source) Fault {
	match := xlibError.FindStringSubmatch(text)
	if match == nil {
		return Fault{}
	}
	if cause := valgrindError(text, code); cause.What != "" {
		cause.Fatal = !ending.Stopped
		return cause
	}
	what := fmt.Sprintf("crashed with the X11 error %s", match[1])
	if match[1] == "BadValue" && match[2] == "X_CreateWindow" {
		what = "asked for a window of an impossible size, such as 0, and crashed"
	}
	return Fault{What: what, Fatal: !ending.Stopped, Report: strings.TrimSpace(match[0])}
}

// toolsText matches what others print into a game's output. A sanitizer's report may lack its end.
var toolsText = regexp.MustCompile(strings.Join([]string{
	`(?:={65}\n)?==\d+== ?(?:ERROR|WARNING): \w+Sanitizer(?s:.*?)(?:\nSUMMARY: .*\n?(?:Shadow bytes(?s:.*?)==ABORTING\n?)?|\z)`,
	`(?:==\d+==|--\d+--|\*\*\d+\*\*|\w+Sanitizer:DEADLYSIGNAL|SUMMARY: \w+Sanitizer|\S+: runtime error: |XIO:  fatal).*\n?`,
	`(?m:^) *#\d+ +0x[0-9a-f]+ .*\n?`,
	xlibError.String(),
}, "|"))

// OwnOutput returns what the game itself printed, without the reports of valgrind, the sanitizers and Xlib.
func OwnOutput(ending launch.Ending) string {
	text := wholeOutput(ending)
	signs := []string{"==", "--", "**", "Sanitizer", "runtime error", "XIO", "X Error"}
	if !slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) }) {
		return text // This saves a slow search through a game that prints a line for each frame.
	}
	return toolsText.ReplaceAllString(text, "")
}

// shorten keeps the start of a report, since a recursion gives hundreds of lines.
func shorten(report string) string {
	const mostLines = 24
	lines := strings.SplitN(strings.TrimSpace(report), "\n", mostLines+1)
	return strings.Join(lines[:min(len(lines), mostLines)], "\n")
}
