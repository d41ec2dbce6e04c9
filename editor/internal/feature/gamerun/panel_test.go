package gamerun

import (
	"strings"
	"testing"

	"cubber/editor/internal/programs"
)

func TestTheAdviceBlamesTheLevelOnlyIfItHasAnError(t *testing.T) {
	for _, c := range []struct {
		run              programs.Run
		levelError, want string
	}{
		{programs.Run{Refused: true}, "there is no exit", "because it has an error: there is no exit."},
		{programs.Run{Refused: true}, "", "no error in this level"},
		{programs.Run{Crashed: true}, "there is no exit", "never crash"},
	} {
		if got := adviceOn(c.run, c.levelError); !strings.Contains(got, c.want) {
			t.Errorf("%+v with the error %q gets %q", c.run, c.levelError, got)
		}
	}
	if got := adviceOn(programs.Run{Failed: true}, ""); got != "" {
		t.Errorf("a failed build gets %q", got)
	}
}
