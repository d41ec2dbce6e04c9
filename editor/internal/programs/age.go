package programs

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"cubber/export"
	"cubber/export/project"
)

// age is how a program stands with its sources.
type age uint8

const (
	upToDate age = iota
	missing
	olderThanSources
	maybeOtherPart
)

// sentence has a place for the program's name.
func (a age) sentence() string {
	return map[age]string{
		missing:          "The program %s is not built yet.",
		olderThanSources: "You have changed your C files since %s was built.",
		maybeOtherPart:   "Your mandatory and bonus programs are both named %s, so it may be the other one now.",
	}[a]
}

// lastBuild is what the editor has last done to a program. make leaves a program alone
// if a changed file is not part of it, so its time on the disk is not enough.
type lastBuild struct {
	command string
	began   time.Time
}

// file returns the program's own file, also behind a word such as valgrind. It returns "" if no word is a path.
func (p Program) file() string {
	isPath := func(word string) bool { return strings.Contains(word, "/") && !strings.HasPrefix(word, "-") }
	if i := slices.IndexFunc(p.Argv, isPath); i >= 0 {
		return export.Resolve(p.Argv[i], p.Root)
	}
	return ""
}

// BuiltAt returns when the program's file was last written, or the zero time. It looks at the disk.
func (p Program) BuiltAt() time.Time { return writtenAt(p.file()) }

func writtenAt(file string) time.Time {
	info, err := os.Stat(file)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// mayBeOtherPart reports whether both builds write one file, and this one is not known to have come last.
func (p Program) mayBeOtherPart() bool {
	mandatory, bonus := p.Whole.For(project.MandatoryPart), p.Whole.For(project.BonusPart)
	return mandatory.Run == bonus.Run && mandatory.Root == bonus.Root && mandatory.Build != bonus.Build &&
		p.builds.last(p.file()).command != p.Project.Build
}

// backdate makes the program and its objects look old, since make would otherwise keep those of the other part.
// restore gives each file its time back, unless the build has written it.
func (p Program) backdate() (restore func()) {
	old, times := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC), map[string]time.Time{}
	for _, file := range append(objectsIn(p.Root), p.file()) {
		built := writtenAt(file)
		if !built.IsZero() && os.Chtimes(file, time.Time{}, old) == nil {
			times[file] = built
		}
	}
	return func() {
		for file, built := range times {
			if writtenAt(file).Equal(old) {
				_ = os.Chtimes(file, time.Time{}, built) // An old time only causes another build.
			}
		}
	}
}

// objectsIn leaves out the libraries, which have Makefiles of their own.
func objectsIn(folder string) (objects []string) {
	walk(folder, func(name string, entry fs.DirEntry) error {
		switch file := filepath.Join(folder, name); {
		case entry.IsDir() && !writtenAt(filepath.Join(file, "Makefile")).IsZero():
			return fs.SkipDir
		case entry.Type().IsRegular() && path.Ext(name) == ".o":
			objects = append(objects, file)
		}
		return nil
	})
	return objects
}

// age looks at the disk.
func (p Program) age(ctx context.Context) age {
	if p.file() == "" {
		return upToDate
	}
	info, err := os.Stat(p.file())
	if err != nil {
		return missing
	}
	last := p.builds.last(p.file())
	if p.mayBeOtherPart() {
		return maybeOtherPart
	}
	built := info.ModTime()
	if last.began.After(built) {
		built = last.began
	}
	if hasSourceAfter(ctx, p.Root, built, p.Part() == project.MandatoryPart && p.HasBonusProgram()) {
		return olderThanSources
	}
	return upToDate
}

func hasSourceAfter(ctx context.Context, folder string, built time.Time, withoutBonus bool) (found bool) {
	walk(folder, func(name string, entry fs.DirEntry) error {
		switch extension := path.Ext(name); {
		case found || ctx.Err() != nil:
			return fs.SkipAll
		case strings.HasPrefix(entry.Name(), ".") || withoutBonus && strings.Contains(strings.ToLower(entry.Name()), "bonus"):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case extension == ".c" || extension == ".h":
			info, err := entry.Info()
			found = err == nil && info.ModTime().After(built)
		}
		return nil
	})
	return found
}

// walk visits what lies in a game's folder, and gives up in a huge one. It leaves out what cannot be read,
// since that is not known to be newer and cannot be changed either.
func walk(folder string, visit func(name string, entry fs.DirEntry) error) {
	const mostEntries = 20_000
	seen := 0
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		seen++
		switch {
		case seen > mostEntries:
			return fs.SkipAll
		case err != nil || name == ".":
			return nil
		}
		return visit(name, entry)
	})
}
