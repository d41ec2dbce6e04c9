package check

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"cubber/export"
	"cubber/export/launch"
	"cubber/export/project"
	"cubber/internal/crash"
	"cubber/internal/drive"
	"cubber/internal/fit"
	"cubber/internal/load"
	"cubber/model"
)

// Game is the program that is checked. It has a display, on which no other game runs meanwhile.
type Game struct {
	drive.Game
	Project project.Project // After For, with what its folder tells. Its FinalNewline and LineEnds are those that it was seen to accept.
	Base    *model.Level    // A small level that it plays.
	Enemy   model.Tile      // The letter without which it refuses a map, or 0.
	Folder  string          // Where maps and textures of our making go. It lies outside the game's folder.
	Cache   *load.Cache
	Slow    bool               // It runs under valgrind, and needs many times as long for everything.
	OnStep  func(doing string) // It may be nil.
}

// Step tells the user, in a sentence, what is done to the game next.
func (g Game) Step(doing string) {
	if g.OnStep != nil {
		g.OnStep(doing)
	}
}

// Patience is how much of its own time the game gets to start, or to end.
func (g Game) Patience() time.Duration {
	if g.Slow {
		return 60 * time.Second
	}
	return 5 * time.Second
}

// WriteMap writes a level as the game spells its maps, with its textures in a format that the game loads.
// The name should have no hyphen, which some games refuse.
func (g Game) WriteMap(ctx context.Context, name string, level *model.Level) (file string, err error) {
	source := export.Source{Level: level, Root: g.Project.Root}
	return fit.ForRun(ctx, g.Cache, source, name+level.Format.Extension(), "", g.Project, filepath.Join(g.Folder, name))
}

// Play starts the game on a map, and waits until it plays. The caller must Stop the run, also after an error.
// The error is a sentence for a check that is skipped.
func (g Game) Play(ctx context.Context, file string) (*drive.Run, error) {
	run := g.Start(ctx, file)
	return run, g.AwaitPlaying(run)
}

// AwaitPlaying is the second half of Play.
func (g Game) AwaitPlaying(run *drive.Run) error {
	switch run.AwaitPlaying(g.Patience()) {
	case drive.Exited:
		ending := run.Stop()
		if said := lastLine(crash.OwnOutput(ending)); said != "" {
			return Sentence(fmt.Sprintf("Your game did not play the map for this check: it printed %q and %v.", said, ending))
		}
		return Sentence(fmt.Sprintf("Your game did not play the map for this check: it %v.", ending))
	case drive.NoWindow:
		return Sentence("Your game opened no window.")
	case drive.WindowOnly:
		return Sentence("Your game opened its window, but did not start to read keys.")
	}
	return nil
}

// lastLine returns the last line that is not blank, or nothing if that is too long for a sentence.
func lastLine(output string) string {
	const longest = 100
	output = strings.TrimSpace(output)
	line := strings.TrimSpace(output[strings.LastIndexByte(output, '\n')+1:])
	if len(line) > longest {
		return ""
	}
	return line
}

// Sentence is an error that is written for the student, and is shown as it is.
type Sentence string

func (s Sentence) Error() string { return string(s) }

// Explain returns the sentence for a check that an error has kept from running.
func Explain(err error) string {
	if sentence, ok := errors.AsType[Sentence](err); ok {
		return string(sentence)
	}
	return fmt.Sprintf("Cubber could not run this check: %v.", err)
}

// Finish stops a run, and starts a case with what is known of it. The case has failed if the game crashed, or misused its memory.
func (g Game) Finish(run *drive.Run, name, file string) (Case, launch.Ending) {
	ending := run.Stop()
	c := Case{Status: Pass, Name: name, File: file, Output: crash.OwnOutput(ending), Repeat: run.Repeat}
	if fault := crash.Of(ending, g.Dir); fault.Crashed() {
		c = c.With(Fail, fault)
	}
	return c, ending
}

// Locate repeats a run that has crashed, under a tool that can tell where.
func (g Game) Locate(ctx context.Context, fault crash.Fault, argv []string, play func(Game, *drive.Run)) crash.Fault {
	const traceTime = 5 * time.Second
	g.Slow = true
	return crash.Locate(fault, g.Dir, argv, func(argv []string) launch.Ending {
		run := g.StartArgv(ctx, argv)
		play(g, run)
		run.AwaitEnd(traceTime)
		return run.Stop()
	})
}

// With returns the case as one that shows a fault.
func (c Case) With(status Status, fault crash.Fault) Case {
	c.Status, c.Crash, c.Place, c.Cause = status, fault.Fatal && !fault.Leak, fault.Place, fault.Sentence()
	if !strings.Contains(c.Output, fault.Report) {
		c.Output = strings.TrimSpace(strings.TrimRight(c.Output, "\n") + "\n\n" + fault.Report)
	}
	return c
}
