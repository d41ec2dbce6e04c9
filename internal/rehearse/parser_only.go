package rehearse

import (
	"context"

	"cubber/export/testpack"
	"cubber/internal/rehearse/check"
)

// RunPack runs a game on a test pack that is already written, and reports that as the parser check. It fails as Run does.
func RunPack(ctx context.Context, o Options, pack testpack.Options) (Report, error) {
	pack.GameDir, pack.Command, pack.Locate = o.Project.Root, o.Command, true
	report, err := testpack.Run(ctx, pack, func(done, total int) {
		if o.Progress != nil {
			o.Progress(Progress{Doing: runningMap(done, total), Done: done, Total: total})
		}
	})
	switch {
	case err != nil:
		return Report{}, err
	case report.Blocked != "":
		return Report{}, &BlockedError{Cause: report.Blocked}
	}
	return Report{Project: o.Project, Format: o.Format, Command: o.Command, Results: []check.Result{resultOfPack(check.Parser, report)}}, nil
}
