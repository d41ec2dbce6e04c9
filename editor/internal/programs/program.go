package programs

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"
	"unicode"

	"cubber/editor/internal/projects"
	"cubber/editor/internal/words"
	"cubber/export/launch"
	"cubber/internal/rehearse"
	"cubber/model"
)

// Program is a game with commands that the user has agreed to. Any goroutine may use it.
type Program struct {
	*projects.Game
	Argv []string

	build  []string // It is nil if the program is not to be built first.
	builds *builds
}

// builds remembers the last build of each program's file.
type builds struct {
	mutex  sync.Mutex
	byFile map[string]lastBuild
}

func (b *builds) last(file string) lastBuild {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.byFile[file]
}

func (b *builds) note(file string, build lastBuild) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.byFile[file] = build
}

// BuildError is a build that failed, or was stopped.
type BuildError struct{ Ending launch.Ending }

// compilerError matches a line in which the compiler or the linker names an error.
var compilerError = regexp.MustCompile(`.*: ((fatal )?error: |undefined reference to |multiple definition of |cannot find -l).*`)

// Error repeats the first error, which may be far down in the output.
func (e *BuildError) Error() string {
	first := compilerError.FindString(e.Ending.Output)
	if first == "" || e.Ending.Stopped {
		return fmt.Sprintf("The build %v.", e.Ending)
	}
	return fmt.Sprintf("The build %v. Its first error is: %s", e.Ending, words.Output(first, 1, 0))
}

// Build builds the program, if the user has asked for that. Only then does it call progress, with the output so far.
func (p Program) Build(ctx context.Context, progress func(output string)) *BuildError {
	if p.build == nil {
		return nil
	}
	if p.mayBeOtherPart() {
		restore := p.backdate()
		defer restore()
	}
	began := time.Now()
	progress("")
	ending := launch.Run(ctx, p.Folder, p.build, progress)
	if ending.Err != nil || ending.Stopped || ending.Signal != "" || ending.ExitCode != 0 {
		return &BuildError{ending}
	}
	p.builds.note(p.file(), lastBuild{p.Project.Build, began})
	return nil
}

// Rehearsal returns the options with which to rehearse or probe the program. They have all that its
// folder tells, accepted or not, since a game must not be blamed for letters and rules of its own.
func (p Program) Rehearsal(fallback model.Format) rehearse.Options {
	o := rehearse.Options{Project: p.Project, Format: fallback, Command: p.Argv}
	if p.Findings == nil {
		return o
	}
	o.Format = p.Findings.Format
	whole := p.Whole
	whole.Settings = p.Proposed
	if filled := whole.For(p.Part()); filled.Root == p.Root { // The user has agreed to the command in that folder only.
		o.Project = filled
	}
	return o
}

// Spelt quotes a command, so that no word can hide behind invisible characters or blank lines.
func Spelt(argv []string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return '¤'
	}, strings.ReplaceAll(launch.Quote(argv), " '{map}'", " {map}"))
}
