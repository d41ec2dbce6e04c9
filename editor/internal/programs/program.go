package programs

import (
	"context"
	"strings"
	"sync"
	"time"
	"unicode"

	"cubber/editor/internal/projects"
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

// builds remembers the last build of each program's file, and the folders where one is under way.
type builds struct {
	mutex  sync.Mutex
	byFile map[string]lastBuild
	busy   map[string]bool
}

func (b *builds) isBusy(folder string) bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.busy[folder]
}

func (b *builds) setBusy(folder string, busy bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.busy[folder] = busy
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

// Build builds the program, if the user has asked for that. Only then does it call progress, with the output so far.
func (p Program) Build(ctx context.Context, progress func(output string)) *BuildError {
	if p.build == nil {
		return nil
	}
	p.builds.setBusy(p.Folder, true)
	defer p.builds.setBusy(p.Folder, false)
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
