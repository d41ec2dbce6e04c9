package programs

import (
	"testing"
	"time"

	"cubber/export/launch"
)

func TestAGameThatEndsAtOnceWithoutAnErrorIsDoubted(t *testing.T) {
	for _, c := range []struct {
		ending launch.Ending
		lasted time.Duration
		want   Run
	}{
		{launch.Ending{}, time.Millisecond, Run{Status: "Your game exited with code 0 right after it started, so it has probably refused this map.", Doubtful: true, Refused: true}},
		{launch.Ending{}, time.Minute, Run{Status: "Your game exited with code 0."}},
		{launch.Ending{ExitCode: 1}, time.Millisecond, Run{Status: "Your game exited with code 1.", Failed: true}},
		{launch.Ending{SaidError: true}, time.Millisecond, Run{Status: `Your game printed "Error" and exited with code 0.`, Failed: true, Refused: true}},
		{launch.Ending{ExitCode: -1, Stopped: true}, time.Millisecond, Run{Status: "Your game was stopped."}},
		{launch.Ending{Signal: "SIGSEGV"}, time.Minute, Run{Status: "Your game crashed with SIGSEGV.", Failed: true, Crashed: true}},
	} {
		if got := judge(c.ending, c.lasted); got != c.want {
			t.Errorf("after %v, the ending %q gives %+v", c.lasted, c.ending, got)
		}
	}
}
