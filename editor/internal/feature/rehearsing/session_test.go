package rehearsing

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cubber/editor/internal/programs"
	"cubber/editor/internal/projects"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

// testSession is a session whose UI goroutine is the test's.
type testSession struct {
	session
	t       *testing.T
	posted  chan func()
	program programs.Program
}

var soLong = rehearse.Options{Format: model.Ber}

func newTestSession(t *testing.T) *testSession {
	s := &testSession{t: t, posted: make(chan func(), 100), program: programs.Program{Game: new(projects.Game), Argv: []string{filepath.ToSlash(t.TempDir()) + "/game"}}}
	s.task.Post = func(f func()) { s.posted <- f }
	t.Cleanup(func() {
		s.discard()
		s.task.Close()
	})
	return s
}

func (s *testSession) await(done func() bool) {
	s.t.Helper()
	for deadline := time.After(time.Minute); !done(); {
		select {
		case f := <-s.posted:
			f()
		case <-deadline:
			s.t.Fatal("gave up waiting")
		}
	}
}

func (s *testSession) begin(run engine) { s.start(s.program, soLong, check.For(model.Ber), run) }

func (s *testSession) wantEnd(status check.Status, words string) {
	s.t.Helper()
	s.await(func() bool { return !s.running() })
	if got, line := s.headline(); got != status || !strings.Contains(line, words) {
		s.t.Fatalf("the headline is %s: %s", got, line)
	}
}

func result(id check.ID, status check.Status) check.Result {
	return check.Sum(id, check.Case{Status: status, Cause: string(id) + " has an answer."})
}

// failing passes all the checks that it is asked for, except some.
func failing(ids ...check.ID) engine {
	return func(_ context.Context, o rehearse.Options) (rehearse.Report, error) {
		report := rehearse.Report{Format: o.Format}
		for _, id := range o.Only {
			report.Results = append(report.Results, result(id, map[bool]check.Status{true: check.Fail, false: check.Pass}[slices.Contains(ids, id)]))
		}
		return report, nil
	}
}

// stuck passes the parser check, and then waits to be stopped.
func stuck(folder *string) engine {
	return func(ctx context.Context, o rehearse.Options) (rehearse.Report, error) {
		*folder = o.Folder
		o.Progress(rehearse.Progress{Results: []check.Result{result(check.Parser, check.Pass)}})
		<-ctx.Done()
		return rehearse.Report{}, ctx.Err()
	}
}

func TestAStoppedRehearsalKeepsItsResultsAndCallsNobodyReady(t *testing.T) {
	s := newTestSession(t)
	s.begin(stuck(new(string)))
	s.await(func() bool { return s.report.Results != nil })
	if slices.Contains(s.waiting, check.Parser) || !s.running() {
		t.Errorf("it waits for %v", s.waiting)
	}
	s.task.Stop()
	s.wantEnd(check.Skipped, "skip")
	if passed := s.report.Checks(check.Pass); !slices.Equal(passed, []check.ID{check.Parser}) {
		t.Errorf("%v passed", passed)
	}
	if all := s.entries(); len(all) != 2 || len(all[0].Checks) != len(s.checks)-1 {
		t.Errorf("the skipped checks do not share a row: %v", all)
	}
}

func TestDiscardingRemovesTheMapsAndShowsNothingMore(t *testing.T) {
	s, folder := newTestSession(t), ""
	s.begin(stuck(&folder))
	s.await(func() bool { return s.report.Results != nil })
	if _, err := os.Stat(folder); err != nil {
		t.Fatal(err)
	}
	s.discard()
	s.await(func() bool { return !s.task.Running() })
	if _, err := os.Stat(folder); err == nil || s.entries() != nil || s.remark != "" {
		t.Errorf("the folder gives %v, and the report has %v %s", err, s.entries(), s.remark)
	}
}

func TestOnlyTheFailuresAreRepeated(t *testing.T) {
	s := newTestSession(t)
	s.begin(failing(check.Escape, check.Keys))
	s.wantEnd(check.Fail, "2 problems")

	s.repeatFailures(s.program, soLong, func(context.Context, rehearse.Options) (rehearse.Report, error) {
		return rehearse.Report{}, errors.New("it plays no map\nfirst line\nsecond line")
	})
	s.wantEnd(check.Fail, "could not test")
	if first := s.entries()[0]; first.Cause != "It plays no map." || first.Cases[0].Output != "first line\nsecond line" || len(s.report.Checks(check.Fail)) != 2 {
		t.Errorf("the first entry is %v, and %v have failed", first, s.report.Checks(check.Fail))
	}

	s.repeatFailures(s.program, soLong, failing(check.Keys, check.Parser))
	s.wantEnd(check.Fail, "1 problem")
	if len(s.report.Results) != len(check.For(model.Ber)) || !strings.Contains(s.remark, "Only the failures") {
		t.Errorf("there are %d results, with the remark %q", len(s.report.Results), s.remark)
	}
}

func TestAProgramThatIsBuiltDuringTheRunGetsARemark(t *testing.T) {
	s := newTestSession(t)
	s.begin(failing())
	s.wantEnd(check.Pass, "ready")
	before := s.remark
	s.begin(func(ctx context.Context, o rehearse.Options) (rehearse.Report, error) {
		report, _ := failing()(ctx, o)
		return report, os.WriteFile(s.program.Argv[0], nil, 0o600)
	})
	s.wantEnd(check.Pass, "ready")
	if before != "" || !strings.Contains(s.remark, "built again") {
		t.Errorf("the remarks are %q and %q", before, s.remark)
	}
}

func TestTheChoiceFollowsTheWorstFindingUntilTheUserChooses(t *testing.T) {
	var c choice
	o := outcome{report: rehearse.Report{Format: model.Ber}}
	add := func(r check.Result, want check.ID) {
		t.Helper()
		o.report = o.report.With([]check.Result{r})
		c.update(o.entries())
		if e, _ := c.finding(); e.Checks[0] != want {
			t.Fatalf("after %s, the choice is %v", r.ID, e.Checks)
		}
	}
	add(result(check.Parser, check.Pass), check.Parser)
	add(result(check.Escape, check.Note), check.Escape)
	c.pickCheck(check.Parser)
	add(result(check.Keys, check.Fail), check.Parser)
	add(result(check.Parser, check.Note), check.Keys) // The chosen finding is gone.
	c.pickCheck(check.Escape)
	o.obstacle = &obstacle{cause: "The build failed."}
	c.update(o.entries())
	if e, _ := c.finding(); e.Cause != o.obstacle.cause {
		t.Errorf("the obstacle is hidden behind %q", e.Cause)
	}
}

func TestABlockedRehearsalShowsOnlyTheGamesWordsAsOutput(t *testing.T) {
	blocked := &rehearse.BlockedError{Cause: "No map worked.", Output: "You lost", Repeat: "./so_long a.ber"}
	shown := outcome{obstacle: obstacleOf(blocked)}.entries()[0]
	if c := shown.Cases[0]; shown.Cause != blocked.Cause || c.Output != blocked.Output || c.Repeat != blocked.Repeat {
		t.Errorf("the report shows %+v", shown)
	}
}
