package rehearse

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
)

// tryHyphen finds out whether the game refuses the names of the test maps, which would hide what it makes of their content.
func (r *rehearsal) tryHyphen(ctx context.Context) {
	file := filepath.Join(filepath.Dir(r.baseFile), "with-hyphen"+r.Format.Extension())
	data, err := os.ReadFile(r.baseFile)
	if err != nil || os.WriteFile(file, data, 0o600) != nil {
		return
	}
	var c check.Case
	for range 2 { // One refusal may be chance.
		run := r.game.Start(ctx, file)
		progress := r.awaitStart(r.game, run)
		c, _ = r.game.Finish(run, "A name with a hyphen", file)
		if progress != drive.Exited || c.Crash {
			return
		}
	}
	c.Status, c.Cause = check.Note, "Your game refuses a map whose name has a hyphen (-)."
	c.About = "The subject has a rule only for the end of the name. The other test maps were given names with _ instead."
	r.refusedName = &c
}

// acceptableName returns the path of a test map as the game takes it.
func (r *rehearsal) acceptableName(path string) string {
	if r.refusedName == nil {
		return path
	}
	return strings.ReplaceAll(path, "-", "_")
}
