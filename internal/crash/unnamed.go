package crash

import (
	"os"
	"regexp"
	"strings"

	"cubber/export/launch"
)

// WithoutNames returns a setting of the environment with which AddressSanitizer tells addresses, but no
// functions and lines. Looking those up takes five times as long as all the rest of a short run.
func WithoutNames() string { return "ASAN_OPTIONS=" + os.Getenv("ASAN_OPTIONS") + ":symbolize=0" }

var unnamedFrame = regexp.MustCompile(`(?m)^ +#\d+ 0x\w+ +\((.*\+0x\w+)\)`)

// Addresses returns the stacks of the sanitizer's report in a run WithoutNames, or "" if there is no report.
// Two runs of one program with the same addresses went wrong at the same place.
func Addresses(ending launch.Ending) string {
	_, report, _ := strings.Cut(wholeOutput(ending), "Sanitizer")
	var addresses []string
	for _, frame := range unnamedFrame.FindAllStringSubmatch(report, -1) {
		addresses = append(addresses, frame[1])
	}
	return strings.Join(addresses, " ")
}
