package export_test

import (
	"flag"
	"testing"
)

// TestMain makes the property tests repeatable. -rapid.seed=0 tries new cases.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "42")
	_ = flag.Set("rapid.checks", "1000")
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}
