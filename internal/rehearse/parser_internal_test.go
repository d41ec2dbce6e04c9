package rehearse

import (
	"os"
	"path/filepath"
	"testing"

	"cubber/export/testpack"
	"cubber/internal/rehearse/check"
)

func TestAHangOnADisputedMapGetsNoTick(t *testing.T) {
	hang := testpack.Result{Case: testpack.Case{Verdict: testpack.Disputed}, Outcome: testpack.Hung, Notes: []string{"It hung."}}
	if cases := resultOfPack(check.Parser, testpack.Report{Results: []testpack.Result{hang}}).Cases; len(cases) != 1 || cases[0].Status != check.Note {
		t.Errorf("the cases are %+v", cases)
	}
}

func TestARefusedBonusLetterIsANoteUnlessEveryMapHasIt(t *testing.T) {
	valid := func(row string, outcome testpack.Outcome) testpack.Result {
		file := filepath.Join(t.TempDir(), "map.ber")
		if err := os.WriteFile(file, []byte("111111\n"+row+"\n111111\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return testpack.Result{Case: testpack.Case{Verdict: testpack.Valid}, File: file, Outcome: outcome, Failed: outcome != testpack.Accepted}
	}
	for _, c := range []struct {
		played, other string
		outcome       testpack.Outcome
		want          check.Status
	}{
		{"1P0CE1", "1PDCE1", testpack.Refused, check.Note},
		{"1P0CE1", "1PDCE1", testpack.Crashed, check.Fail},
		{"1P0CE1", "1PCCE1", testpack.Refused, check.Fail},
		{"1PCEX1", "1XPCE1", testpack.Refused, check.Fail},
	} {
		report := testpack.Report{Results: []testpack.Result{valid(c.other, c.outcome), valid(c.played, testpack.Accepted)}}
		if got := resultOfPack(check.Parser, report).Status; got != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}
