package rehearsing

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"cubber/editor/internal/background"
	"cubber/editor/internal/programs"
	"cubber/editor/internal/words"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
	"cubber/internal/tempfolder"
)

// engine runs the checks.
type engine func(context.Context, rehearse.Options) (rehearse.Report, error)

// session is the state of the report's tab. It knows no toolkit, and belongs to the UI goroutine.
type session struct {
	outcome
	task background.Task

	folder *tempfolder.Folder // It holds the maps that reports name. Only the task's work may touch it.
}

// outcome is all that there is to show of the last rehearsal.
type outcome struct {
	report   rehearse.Report
	checks   []check.ID // The report is about these.
	waiting  []check.ID // These are still to finish.
	progress rehearse.Progress
	obstacle *obstacle // It is set if the rehearsal could not start.
	remark   string    // It says why the report may not be the whole truth.
}

// obstacle is why a rehearsal could not start.
type obstacle struct{ cause, details, repeat string }

// start begins a new report of some checks.
func (s *session) start(p programs.Program, o rehearse.Options, checks []check.ID, run engine) {
	s.outcome = outcome{report: rehearse.Report{Project: o.Project, Format: o.Format, Command: o.Command}, checks: checks}
	s.run(p, o, checks, run)
}

// repeatFailures runs the checks that have failed. Their old results stay until the new ones come.
func (s *session) repeatFailures(p programs.Program, o rehearse.Options, run engine) {
	failed := s.report.Checks(check.Fail)
	s.obstacle, s.remark = nil, ""
	if len(failed) < len(s.checks) {
		s.remark = "Only the failures were run again. Run everything again before your defence."
	}
	s.run(p, o, failed, run)
}

func (s *session) run(p programs.Program, o rehearse.Options, only []check.ID, run engine) {
	s.waiting, s.progress, o.Only = only, rehearse.Progress{Doing: "Starting your game…"}, only
	s.task.Start(func(ctx context.Context, show func(func())) {
		o.Progress = func(progress rehearse.Progress) { show(func() { s.advance(progress) }) }
		failure := p.Build(ctx, func(string) { o.Progress(rehearse.Progress{Doing: "Building your game…"}) })
		if failure != nil {
			show(func() {
				s.end(failure.Ending.Stopped, &obstacle{cause: "Your game could not be built. " + failure.Error(), details: failure.Ending.Output})
			})
			return
		}
		var report rehearse.Report
		var err error
		builtAt := p.BuiltAt()
		if s.folder == nil {
			s.folder, err = rehearse.MakeFolder()
		}
		if err == nil {
			o.Folder = s.folder.Path
			report, err = run(ctx, o)
		}
		stopped, rebuilt := ctx.Err() != nil, !p.BuiltAt().Equal(builtAt)
		show(func() {
			if err != nil {
				s.end(stopped, obstacleOf(err))
				return
			}
			report.Results = s.report.With(report.Results).Results
			s.report, s.waiting = report, nil
			if rebuilt {
				s.remark = "Your program was built again during this run, so some results may be wrong. Run everything again."
			}
		})
	})
}

func obstacleOf(err error) *obstacle {
	if blocked, ok := errors.AsType[*rehearse.BlockedError](err); ok && blocked.Repeat != "" {
		return &obstacle{blocked.Cause, blocked.Output, blocked.Repeat}
	}
	cause, details, _ := strings.Cut(err.Error(), "\n")
	if strings.HasSuffix(cause, ":") {
		return &obstacle{cause: words.Capital(cause), details: details}
	}
	return &obstacle{cause: words.Sentence(cause), details: details}
}

func (s *session) advance(progress rehearse.Progress) {
	s.progress, s.report = progress, s.report.With(progress.Results)
	s.waiting = slices.DeleteFunc(slices.Clone(s.waiting), func(id check.ID) bool { return indexOf(progress.Results, id) >= 0 })
}

// end ends a run early. A stopped one keeps what it has found.
func (s *session) end(stopped bool, why *obstacle) {
	s.waiting = nil
	if !stopped {
		s.obstacle, s.remark = why, ""
		return
	}
	s.remark = "You stopped this run before its end."
	for _, id := range s.checks {
		if indexOf(s.report.Results, id) < 0 {
			s.report = s.report.With([]check.Result{check.Skip(id, "You stopped the run before Cubber could tell.")})
		}
	}
}

func indexOf(results []check.Result, id check.ID) int {
	return slices.IndexFunc(results, func(result check.Result) bool { return result.ID == id })
}

// discard stops the game, and then removes the maps. It does not wait for that.
func (s *session) discard() {
	s.outcome = outcome{}
	s.task.Start(func(context.Context, func(func())) {
		s.folder.Remove()
		s.folder = nil
	})
}

func (o outcome) running() bool { return o.waiting != nil }

func (o outcome) onlyParser() bool { return len(o.checks) == 1 }

// headline says in one line how the student stands. It has no status while the checks run.
func (o outcome) headline() (check.Status, string) {
	problems := len(o.report.Findings(check.Fail))
	switch {
	case o.running():
		return "", o.progress.Doing
	case o.obstacle != nil:
		return check.Fail, "Cubber could not test your game."
	case !o.onlyParser():
		return o.report.Verdict()
	case problems > 0:
		return check.Fail, fmt.Sprintf("Your parser has %s to fix.", words.Counted(problems, "problem"))
	case o.report.Results[0].Status == check.Skipped:
		return check.Skipped, "The test of your parser has not finished."
	}
	return check.Pass, "Your parser passed on every test map."
}
