package programs

import (
	"context"
	"io/fs"
	"os"
	"path"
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
func (p Program) BuiltAt() time.Time {
	info, err := os.Stat(p.file())
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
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
	mandatory, bonus := p.Whole.For(project.MandatoryPart), p.Whole.For(project.BonusPart)
	if mandatory.Run == bonus.Run && mandatory.Root == bonus.Root && mandatory.Build != bonus.Build && last.command != p.Project.Build {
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
	const mostEntries = 20_000
	seen := 0
	// What cannot be read is not known to be newer.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		seen++
		switch extension := path.Ext(name); {
		case found || seen > mostEntries || ctx.Err() != nil:
			return fs.SkipAll
		case err != nil || name == ".":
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
