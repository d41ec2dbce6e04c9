package crash

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// mostEntries ends the search for source files in a folder such as the user's home.
const mostEntries = 20_000

// source knows which files are the student's. It reads the folder only if a stack asks.
type source struct {
	dir   string
	files []string
	known map[string]bool
}

var systemFile = regexp.MustCompile(`^/(usr|build|lib|opt)/`)

// has takes a file as a tool names it: whole, or from the folder in which it was compiled.
func (s *source) has(file string) bool {
	if s.known == nil {
		s.known, s.files = map[string]bool{}, sourceFiles(s.dir)
	}
	if _, ok := s.known[file]; !ok {
		s.known[file] = s.find(path.Clean(file))
	}
	return s.known[file]
}

func (s *source) find(file string) bool {
	if slices.Contains(s.files, file) {
		return true
	}
	if systemFile.MatchString(file) {
		return false
	}
	for _, whole := range []string{file, filepath.Join(s.dir, file), filepath.Join(s.dir, "..", file)} {
		if filepath.IsAbs(whole) && exists(whole) {
			return !inLibrary(whole)
		}
	}
	if path.IsAbs(file) {
		file = path.Base(file) // The game has been moved since it was built.
	}
	end := path.Join("/", file) // This drops a leading "../".
	return slices.ContainsFunc(s.files, func(own string) bool { return strings.HasSuffix(own, end) })
}

func sourceFiles(dir string) (files []string) {
	entries := 0
	_ = filepath.WalkDir(dir, func(file string, entry fs.DirEntry, err error) error {
		entries++
		switch {
		case err != nil: // What cannot be read has no source for us.
		case entries > mostEntries:
			return fs.SkipAll
		case entry.IsDir() && file != dir && (entry.Name() == ".git" || isLibrary(file)):
			return fs.SkipDir
		case filepath.Ext(file) == ".c" || filepath.Ext(file) == ".h":
			files = append(files, filepath.ToSlash(file))
		}
		return nil
	})
	return files
}

// isLibrary goes by a folder's files, since students give the name mlx to folders of their own too.
func isLibrary(dir string) bool {
	signs := []string{"mlx_int_anti_resize_win.c", "src/mlx_init.c", "src/x11_window.c"}
	return slices.ContainsFunc(signs, func(sign string) bool { return exists(filepath.Join(dir, sign)) }) &&
		(exists(filepath.Join(dir, "mlx_int.h")) || exists(filepath.Join(dir, "CMakeLists.txt")) || exists(filepath.Join(dir, "lib", "glad")))
}

func inLibrary(file string) bool {
	const deepest = 3 // as in MLX42/lib/png/lodepng.c
	for range deepest {
		file = filepath.Dir(file)
		if isLibrary(file) {
			return true
		}
	}
	return false
}

func exists(file string) bool {
	_, err := os.Stat(file)
	return err == nil
}
