package rehearse

import (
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
