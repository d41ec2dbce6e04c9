package crash

import (
	"bytes"
	"debug/elf"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"cubber/export/launch"
)

// ValgrindAdvice tells what to do for a game that valgrind cannot run.
const ValgrindAdvice = "Compile with -gdwarf-4 instead of -g, and without -march=native"

var valgrindFailure = regexp.MustCompile(`Valgrind: I can't recover|(?i:valgrind): +(Unrecognised instruction|Fatal error at startup|the 'impossible' happened)`)

// ValgrindFailed reports whether valgrind itself gave up, so that the ending says nothing of the game.
func ValgrindFailed(ending launch.Ending) bool {
	text := wholeOutput(ending)
	return strings.Contains(text, "algrind: ") && valgrindFailure.MatchString(text)
}

// WithoutDebugInfo copies a program into a folder, and hides what -g has added. Valgrind 3.19 gives up
// on that of clang 14. In the copy it still finds the functions' names.
func WithoutDebugInfo(dir, program, folder string) (copied string, err error) {
	file, err := launch.Find(dir, program)
	if err != nil {
		return "", err
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	binary, err := elf.NewFile(bytes.NewReader(data))
	if err != nil {
		return "", err
	}
	names := binary.Section(".shstrtab")
	if names == nil || names.Offset > uint64(len(data)) || needsItsFolder(binary) {
		return "", errors.New("a copy of the program would not help")
	}
	data = slices.Concat(data[:names.Offset], bytes.Replace(data[names.Offset:], []byte(".debug_info\x00"), []byte(".debug_none\x00"), 1))
	copied = filepath.Join(folder, filepath.Base(file))
	return copied, errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(copied, data, 0o700))
}

// needsItsFolder is true of a program that looks for its libraries beside itself.
func needsItsFolder(binary *elf.File) bool {
	old, _ := binary.DynString(elf.DT_RPATH) // A static program has neither.
	current, _ := binary.DynString(elf.DT_RUNPATH)
	return slices.ContainsFunc(append(old, current...), func(path string) bool { return strings.Contains(path, "ORIGIN") })
}
