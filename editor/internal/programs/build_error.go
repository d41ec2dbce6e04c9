package programs

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"cubber/editor/internal/words"
	"cubber/export/launch"
)

// BuildError is a build that failed, or was stopped.
type BuildError struct{ Ending launch.Ending }

// Error repeats the first error, which may be far down in the output.
func (e *BuildError) Error() string {
	first := firstError(e.Ending.Output)
	if first == "" || e.Ending.Stopped {
		return fmt.Sprintf("The build %v.", e.Ending)
	}
	return fmt.Sprintf("The build %v. Its first error is: %s", e.Ending, words.Output(first, 1, 0))
}

var (
	// namedError matches a line in which the compiler, the linker or make names an error.
	namedError = regexp.MustCompile(`: ((fatal )?error: |undefined reference to |multiple definition of |cannot find -l|\*\*\* No rule to make target)`)
	// failedLink matches the line that only says that the linker has failed.
	failedLink = regexp.MustCompile(`^collect2: |: linker command failed`)
	// linkerLine matches the start of the linker's own lines, in any language.
	linkerLine = regexp.MustCompile(`^(\S*[/-])?ld(\.\w+)?\s?: |^Undefined symbols `)
	// linkerRemark matches those of them that stop no build.
	linkerRemark = regexp.MustCompile(`(?i)warning|note\s?:|skipping incompatible`)
)

// firstError returns the line of a build's output that names why it failed, or "".
func firstError(output string) string {
	lines := strings.Split(output, "\n")
	for i, line := range lines {
		if failedLink.MatchString(line) {
			if cause := linkerError(lines[:i]); cause != "" {
				return cause
			}
			return line
		}
		if namedError.MatchString(line) {
			return line
		}
	}
	return ""
}

// linkerError returns the linker's last complaint, since it gives up at a fatal one. Its warnings come earlier.
func linkerError(lines []string) string {
	for i, line := range slices.Backward(lines) {
		if !linkerLine.MatchString(line) || strings.HasPrefix(line, "ld: symbol(s) not found") {
			continue
		}
		if strings.HasSuffix(line, ":") && i+1 < len(lines) { // It only introduces the next line.
			line = strings.TrimSpace(lines[i+1])
		}
		if !linkerRemark.MatchString(line) {
			return line
		}
	}
	return ""
}
