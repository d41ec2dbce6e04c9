package rehearse_test

import (
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/export/project"
	"cubber/internal/load"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

func reportOf(t *testing.T, results ...check.Result) rehearse.Report {
	return rehearse.Report{Project: project.Project{Root: t.TempDir()}.For(project.BonusPart), Format: model.Ber}.With(results)
}

func TestAFailedCheckIsNotSaidToHavePassed(t *testing.T) {
	report := reportOf(t, check.Sum(check.Memory, check.Case{Status: check.Fail, Cause: "leak"}, check.Case{Status: check.Pass}))
	if passed := report.Findings(check.Pass); len(passed) != 1 || !strings.HasPrefix(passed[0].Cause, "Some cases") {
		t.Errorf("the passes are %+v", passed)
	}
}

func TestCrashesComeFirstAndAreGroupedByTheirPlace(t *testing.T) {
	failure := func(name, cause, place string, crash bool) check.Case {
		return check.Case{Status: check.Fail, Name: name, Cause: cause, Place: place, Crash: crash}
	}
	report := reportOf(t,
		check.Sum(check.Keys, failure("e", "SEGV", "", true)),
		check.Sum(check.Parser, failure("a", "shouts", "", false), failure("b", "SEGV", "map.c:3", true), failure("c", "shouts", "", false),
			failure("d", "SEGV", "", true), check.Case{Status: check.Pass, Name: "fine"}),
		check.Sum(check.Arguments, failure("f", "freed twice", "map.c:3", true), failure("g", "shouts", "", false)))
	var got []string
	for _, finding := range report.Findings(check.Fail) {
		names := ""
		for _, c := range finding.Cases {
			names += c.Name
		}
		got = append(got, names)
	}
	if want := []string{"bf", "d", "e", "acg"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAFaultThatOnlyCrashesWithoutValgrindIsOneProblem(t *testing.T) {
	survived := check.Case{Status: check.Fail, Cause: "freed twice", Place: "map.c:3"}
	crashed, leaked := survived, survived
	crashed.Crash, leaked.Cause = true, "leaked"
	got := reportOf(t, check.Sum(check.Parser, crashed), check.Sum(check.Memory, survived, leaked)).Findings(check.Fail)
	if len(got) != 2 || !slices.Equal(got[0].Checks, []check.ID{check.Parser, check.Memory}) || got[1].Cause != "leaked" {
		t.Errorf("the findings are %+v", got)
	}
}

func TestRunningAFailureAgainKeepsTheOtherResults(t *testing.T) {
	var all []check.Result
	for _, id := range check.For(model.Ber) {
		all = append(all, check.Result{ID: id, Status: check.Pass})
	}
	report := reportOf(t, all...)
	for _, status := range []check.Status{check.Fail, check.Skipped, check.Pass} {
		report = report.With([]check.Result{{ID: check.Escape, Status: status}})
		if got, verdict := report.Verdict(); got != status || len(report.Results) != len(all) {
			t.Errorf("after a %s the verdict is %q, of %d checks", status, verdict, len(report.Results))
		}
	}
}

func TestTheVerdictCountsEverySkippedCheck(t *testing.T) {
	passed, ownMaps, escape := check.Result{ID: check.Parser, Status: check.Pass}, check.Skip(check.OwnMaps, "stopped"), check.Skip(check.Escape, "stopped")
	for want, results := range map[string][]check.Result{
		"Cubber found no problem, but it had to skip 2 of the 3 checks.": {passed, ownMaps, escape},
		"Cubber had to skip every check.":                                {ownMaps, escape},
	} {
		if _, got := reportOf(t, results...).Verdict(); got != want {
			t.Errorf("the verdict is %q, want %q", got, want)
		}
	}
}

func writeMap(t *testing.T, text string) string {
	file := filepath.Join(t.TempDir(), "a.ber")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAMapsFaultIsMarkedAndNothingElse(t *testing.T) {
	c := check.Case{File: writeMap(t, "11111\n1PCE1\n11101\n")}
	picture := reportOf(t).Show(load.NewCache(), c, image.Pt(400, 400)).Picture
	var marked image.Rectangle
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y) == (color.RGBA{0xFF, 0x30, 0x40, 0xFF}) {
				marked = marked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	middle := marked.Min.Add(marked.Max).Div(2)
	if cell := image.Pt(middle.X*5/picture.Rect.Dx(), middle.Y*3/picture.Rect.Dy()); cell != image.Pt(3, 2) || marked.Dx() > picture.Rect.Dx()/4 {
		t.Errorf("%v of %v is marked", marked, picture.Rect)
	}
}

func TestInThePageAGamesWordsStayText(t *testing.T) {
	markup := func(i int) string { return fmt.Sprintf(`"'></pre><script>%d</script>`, i) }
	report := reportOf(t, check.Sum(check.Parser, check.Case{Status: check.Fail, File: writeMap(t, "111\n1P0\n"), Seen: image.NewRGBA(image.Rect(0, 0, 900, 1)),
		Name: markup(0), About: markup(1), Cause: markup(2), Place: markup(3), Output: markup(4), Repeat: markup(5)}))
	report.Command, report.Project.Root = []string{markup(6)}, markup(7)
	page, err := report.HTML(t.Context())
	if err != nil || strings.Contains(string(page), "<script") || strings.Count(string(page), `src="data:image/png;base64,`) != 2 {
		t.Fatalf("%v\n%s", err, page)
	}
	for i := range 8 {
		if !strings.Contains(string(page), fmt.Sprintf("&lt;script&gt;%d&lt;", i)) {
			t.Errorf("text %d is missing", i)
		}
	}
}

func TestThePageHoldsTheMapOfAFailure(t *testing.T) {
	const text = "111\r\n1P0 \r\n"
	page, err := reportOf(t, check.Sum(check.Parser, check.Case{Status: check.Fail, File: writeMap(t, text), Repeat: "./so_long a.ber"})).HTML(t.Context())
	if want := `href="data:application/octet-stream;base64,` + base64.StdEncoding.EncodeToString([]byte(text)); err != nil || !strings.Contains(string(page), want) {
		t.Errorf("%v\n%s", err, page)
	}
}

func TestAProbedDefaultOutlastsTheGuessThatItCorrects(t *testing.T) {
	guessed := project.Settings{Run: "./so_long", Rules: model.Rules{ExitPassable: true}}
	blocks := check.Fact{Apply: func(s *project.Settings) { s.Rules.ExitPassable = false }}
	for _, earlier := range []string{"", "\uFEFF[rules]\nhazards_block = false\n"} {
		text, err := project.Complete([]byte(earlier), rehearse.Apply(guessed, []check.Fact{blocks}))
		if err != nil {
			t.Fatal(err)
		}
		stored, err := project.Parse(text)
		if err != nil || stored.Or(guessed).Rules.ExitPassable || stored.Run != guessed.Run {
			t.Errorf("%v\n%s", err, text)
		}
	}
}

func TestChecksThatAreSkippedForOneReasonAreOneFinding(t *testing.T) {
	const why = "Your game opened no window."
	report := rehearse.Report{Results: []check.Result{
		check.Sum(check.Spawns, check.Case{Status: check.Skipped, Cause: why}), check.Skip(check.Walls, why), check.Skip(check.Colours, why)}}
	if found := report.Findings(check.Skipped); len(found) != 1 || len(found[0].Checks) != 3 || len(found[0].Cases) != 1 {
		t.Errorf("the findings are %+v", found)
	}
}
