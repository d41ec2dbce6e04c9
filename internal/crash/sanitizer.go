package crash

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	"cubber/export/launch"
)

var (
	sanitizerError = regexp.MustCompile(`ERROR: (?:Address|UndefinedBehavior|Leak|Thread|Memory)Sanitizer: (?:attempting )?([\w-]+)(.*)`)
	sanitizerLoss  = regexp.MustCompile(`(?:Direct|Indirect) leak of .*\n(?: +#.*\n)*`)
	runtimeError   = regexp.MustCompile(`(\S+?):(\d+)(?::\d+)?: runtime error: .*`)
	nullAddress    = regexp.MustCompile(`address 0x0*[0-9A-Fa-f]{1,3}\b`)
)

// sanitizerWords puts into words the first word of a report.
var sanitizerWords = map[string]string{
	"double-free":            freedTwice,
	"free":                   freedWrongly,
	"heap-use-after-free":    usedFreed,
	"heap-buffer-overflow":   "went outside the memory that malloc gave it",
	"stack-buffer-overflow":  leftArray,
	"stack-buffer-underflow": leftArray,
	"global-buffer-overflow": leftArray,
	"stack-use-after-return": "used a variable of a function that had returned",
	"stack-use-after-scope":  "used a variable after the end of its block",
	"stack-overflow":         overflowStack,
	"requested":              "asked malloc for far too much memory",
	"allocator":              "asked malloc for far too much memory",
	"SEGV":                   "crashed with SIGSEGV",
	"BUS":                    "crashed with SIGBUS",
	"FPE":                    "crashed with SIGFPE",
	"ILL":                    "crashed with SIGILL",
	"ABRT":                   "crashed with SIGABRT",
}

func sanitizerCrash(text string, code *source) Fault {
	at := sanitizerError.FindStringSubmatchIndex(text)
	if at == nil {
		return Fault{}
	}
	kind, details := text[at[2]:at[3]], text[at[4]:at[5]]
	if kind == "detected" { // "detected memory leaks"
		return Fault{}
	}
	what := cmp.Or(sanitizerWords[kind], fmt.Sprintf("was stopped by its sanitizer for the error %s", kind))
	if kind == "SEGV" && nullAddress.MatchString(details) {
		what = nullPointer
	}
	report, _, _ := strings.Cut(text[at[0]:], "\nSUMMARY: ")
	calls := firstStack(report)
	if what == overflowStack {
		calls = calls.recursion()
	}
	return Fault{What: what, Fatal: true, Place: calls.place(code), Report: shorten(report)}
}

func sanitizerLeak(text string, code *source) Fault {
	_, text, _ = strings.Cut(text, "ERROR: LeakSanitizer: detected memory leaks")
	for _, loss := range sanitizerLoss.FindAllString(text, -1) {
		if s := firstStack(loss); s.isStudentsToFree(code) {
			return Fault{What: leaked, Leak: true, Place: s.place(code), Report: shorten(loss)}
		}
	}
	return Fault{}
}

// undefinedBehaviour returns the first report of UndefinedBehaviorSanitizer about the student's code.
func undefinedBehaviour(text string, code *source) Fault {
	for line := range strings.Lines(text) {
		if !strings.Contains(line, ": runtime error: ") {
			continue
		}
		if match := runtimeError.FindStringSubmatch(line); match != nil && code.has(match[1]) {
			return Fault{What: "did something that C leaves undefined", Place: path.Base(match[1]) + ":" + match[2], Report: match[0]}
		}
	}
	return Fault{}
}

// undefinedCrash is for a game built with -fno-sanitize-recover, which exits with 1 at its first report.
// One that has spoken of an error may have meant to exit so.
func undefinedCrash(ending launch.Ending, text string, code *source) Fault {
	fault := undefinedBehaviour(text, code)
	if fault.What == "" || ending.ExitCode != 1 || strings.Contains(strings.ToLower(OwnOutput(ending)), "error") {
		return Fault{}
	}
	_, after, _ := strings.Cut(text, fault.Report)
	if strings.TrimSpace(OwnOutput(launch.Ending{Output: after})) != "" {
		return Fault{}
	}
	fault.Fatal = true
	return fault
}
