package learn

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cubber/internal/regularfile"
)

// The bounds of a search, which may start in any folder.
const (
	maxDepth     = 8
	maxFolders   = 1500
	maxEntries   = 40_000    // of all folders together
	maxInFolder  = 5000      // so that one huge folder leaves room for the others
	maxTextSize  = 256 << 10 // larger sources are libraries in one file, or tables
	maxTextTotal = 3 << 20   // of each kind of file
)

// A tree lists the files that are not a library's. Its paths are relative to root and have forward slashes.
type tree struct {
	root                                      string
	makefiles, sources, images, maps, readmes []string
	cut                                       bool
	oddFolders                                []string // They are left out, since cubber.toml cannot hold their names.

	bytesRead map[string]int // by extension
}

// walk goes breadth first, so that a bound leaves out the deepest folders. It follows no link to a folder.
func walk(ctx context.Context, root string) (*tree, error) {
	t := &tree{root: root, bytesRead: map[string]int{}}
	folders, seen := []string{"."}, 0
	for i := 0; i < len(folders); i++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if seen > maxEntries {
			t.cut = true
			break
		}
		entries := t.list(folders[i])
		seen += len(entries)
		if i > 0 && isLibrary(path.Base(folders[i]), entries) {
			continue
		}
		for _, entry := range entries {
			switch name := path.Join(folders[i], entry.Name()); {
			case strings.HasPrefix(entry.Name(), "."):
			case !isOneLine(entry.Name()):
				if entry.IsDir() {
					t.oddFolders = append(t.oddFolders, name)
				}
			case !entry.IsDir():
				t.add(name, entry.Type())
			case depth(name) <= maxDepth && len(folders) < maxFolders:
				folders = append(folders, name)
			default:
				t.cut = true
			}
		}
	}
	return t, nil
}

// list returns a folder's entries by name. A folder that cannot be read has none.
func (t *tree) list(folder string) []fs.DirEntry {
	dir, err := os.Open(t.abs(folder))
	if err != nil {
		return nil
	}
	defer dir.Close()
	entries, _ := dir.ReadDir(maxInFolder)
	t.cut = t.cut || len(entries) == maxInFolder
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries
}

func (t *tree) add(file string, mode fs.FileMode) {
	if !mode.IsRegular() && (mode&fs.ModeSymlink == 0 || !isFile(t.abs(file))) {
		return
	}
	switch name := path.Base(file); {
	case slices.Contains(makefileNames, name):
		t.makefiles = append(t.makefiles, file)
	case strings.HasPrefix(strings.ToLower(name), "readme"):
		t.readmes = append(t.readmes, file)
	case hasExtension(name, ".c", ".h") && !libraryFile.MatchString(name):
		t.sources = append(t.sources, file)
	case hasExtension(strings.ToLower(name), ".xpm", ".png", ".xpm42"):
		t.images = append(t.images, file)
	case hasExtension(name, ".ber", ".cub"):
		t.maps = append(t.maps, file)
	}
}

// read returns a file's bytes, or none if it cannot be read or is over a bound.
func (t *tree) read(file string) []byte {
	kind := strings.Replace(path.Ext(file), ".h", ".c", 1)
	if t.bytesRead[kind] > maxTextTotal {
		t.cut = true
		return nil
	}
	data, _ := regularfile.Read(t.abs(file), maxTextSize)
	t.bytesRead[kind] += len(data)
	return data
}

// readText returns a file with LF line ends, and as UTF-8 if it has a byte-order mark.
func (t *tree) readText(file string) string {
	data, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), t.read(file)) // What cannot be decoded becomes U+FFFD.
	return lineEnds.Replace(string(data))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (t *tree) abs(file string) string { return filepath.Join(t.root, filepath.FromSlash(file)) }

var (
	makefileNames = []string{"GNUmakefile", "makefile", "Makefile"}

	libraryFolder  = regexp.MustCompile(`(?i)libft|ft_?printf|^printf$|get_?next_?line|^gnl$|^(node_modules|cmakefiles|glfw|lodepng|unity|googletest|criterion|cunit)$`)
	graphicsFolder = regexp.MustCompile(`(?i)mlx|minilib|libx|audio|sdl`)
	libraryFile    = regexp.MustCompile(`(?i)^(mlx(42)?(_int|_png|_opengl|_input|_keys)?\.h|libft\.h|get_next_line|ft_printf|stb_|miniaudio|lodepng)`)
)

// isLibrary needs more than the name for graphics, since games keep their own code in folders such as src/mlx.
func isLibrary(name string, entries []fs.DirEntry) bool {
	return libraryFolder.MatchString(name) || graphicsFolder.MatchString(name) && slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return slices.Contains([]string{"Makefile", "CMakeLists.txt", "configure", "mlx.h", "MLX42.h"}, e.Name())
	})
}

// isOneLine reports whether cubber.toml can hold a text.
func isOneLine(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r == 0x7f || r == '\uFFFD' })
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, path.Ext(name))
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

func depth(folder string) int {
	if folder == "." {
		return 0
	}
	return strings.Count(folder, "/") + 1
}

func isInside(file, folder string) bool {
	return folder == "." || file == folder || strings.HasPrefix(file, folder+"/")
}
