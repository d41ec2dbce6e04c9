// Package repeatable makes the property tests below model try the same cases on every run.
package repeatable

import (
	"flag"
	"strconv"
	"testing"
)

// Main is a TestMain that tries each property so many times. -rapid.seed=0 tries new cases.
func Main(m *testing.M, checks int) {
	_ = flag.Set("rapid.seed", "42")
	_ = flag.Set("rapid.checks", strconv.Itoa(checks))
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}
