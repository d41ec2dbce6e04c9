package crash

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var valgrindPrefix = regexp.MustCompile(`==\d+== ?`)

// valgrindReports returns valgrind's paragraphs, without the number before each line.
func valgrindReports(text string) []string {
	var own strings.Builder
	for line := range strings.Lines(text) {
		if at := valgrindPrefix.FindStringIndex(line); at != nil {
			own.WriteString(line[at[1]:])
		}
	}
	return strings.Split(own.String(), "\n\n")
}

var valgrindSignal = regexp.MustCompile(`Process terminating with default action of signal \d+ \((\w+)\)`)

func valgrindCrash(text string, code *source) Fault {
	if !valgrindSignal.MatchString(text) {
		return Fault{}
	}
	reports := valgrindReports(text)
	i := slices.IndexFunc(reports, valgrindSignal.MatchString)
	if i < 0 {
		return Fault{}
	}
	report, _, _ := strings.Cut(reports[i], " If you believe") // It goes on about the size of the stack, whatever has happened.
	fault := signalCrash(valgrindSignal.FindStringSubmatch(reports[i])[1], text)
	fault.Place = firstStack(report).place(code)
	switch {
	case strings.Contains(report, "Stack overflow"):
		fault.What, fault.Place = overflowStack, firstStack(report).recursion().place(code)
	case strings.Contains(report, "Access not within") && nullAddress.MatchString(report):
		fault.What = nullPointer
	}
	if i > 0 && fault.Place != "" && firstStack(reports[i-1]).place(code) == fault.Place {
		report = reports[i-1] // This is the error itself.
	}
	fault.Report = shorten(report)
	return fault
}

var (
	valgrindErrorKind = regexp.MustCompile(`(?m)^(Invalid read|Invalid write|Invalid free|Conditional jump|Use of uninitialised|Syscall param|Source and destination overlap)`)
	valgrindDamage    = regexp.MustCompile(`(?m)^(Invalid write|Invalid free)`)
	freedBlock        = regexp.MustCompile(`(?s)inside a block of size [\d,]+ free'd\n.*`)
)

// valgrindError returns the first memory error that is the student's.
func valgrindError(text string, code *source) Fault { return firstError(valgrindErrorKind, text, code) }

func firstError(kinds *regexp.Regexp, text string, code *source) Fault {
	for _, report := range valgrindReports(text) {
		kind := kinds.FindString(report)
		if kind == "" {
			continue
		}
		s, freed := firstStack(report), freedBlock.FindString(report)
		if s.isStudents(code) || firstStack(freed).isFreedByStudent(code) {
			return Fault{What: valgrindWords(kind, report, freed != ""), Place: s.place(code), Report: shorten(report)}
		}
	}
	return Fault{}
}

func valgrindWords(kind, report string, wasFreed bool) string {
	switch {
	case kind == "Invalid free" && wasFreed:
		return freedTwice
	case kind == "Invalid free":
		return freedWrongly
	case wasFreed:
		return usedFreed
	case strings.HasPrefix(kind, "Invalid"):
		return fmt.Sprintf("made an invalid %s, outside its own memory", strings.TrimPrefix(kind, "Invalid "))
	case kind == "Source and destination overlap":
		return "copied memory onto itself"
	case strings.Contains(report, "unaddressable"):
		return "gave the system a pointer to memory that is not its own"
	}
	return "used a variable or memory that it had not given a value"
}

func valgrindLeak(text string, code *source) Fault {
	if fault := valgrindLoss(text, code, "definitely lost", leaked); fault.What != "" {
		return fault
	}
	return valgrindLoss(text, code, "indirectly lost", leaked)
}

func valgrindHeld(text string, code *source) Fault {
	return valgrindLoss(text, code, "still reachable", `exited without freeing all its memory, which valgrind calls "still reachable"`)
}

// valgrindLoss returns the student's largest loss of a kind. Valgrind lists the largest last.
func valgrindLoss(text string, code *source, kind, what string) Fault {
	for _, report := range slices.Backward(valgrindReports(text)) {
		if !strings.Contains(report, " are "+kind+" in loss record") {
			continue
		}
		if s := firstStack(report); s.isStudentsToFree(code) {
			return Fault{What: what, Leak: true, Place: s.place(code), Report: shorten(report)}
		}
	}
	return Fault{}
}
