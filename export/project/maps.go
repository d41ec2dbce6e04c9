package project

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"cubber/model"
)

// maxMaps is the most files that Maps lists.
const maxMaps = 2000

// The other bounds of a search, which may start in a whole home folder.
const (
	maxDepth   = 8
	maxFolders = 1000
	maxEntries = 20_000 // of one folder
)

// Maps lists the game's maps in natural order, and the folders in which that list could change.
// It skips hidden folders and links to folders. Where a bound cuts it short, the deepest are left out.
func (p Project) Maps(ctx context.Context) (files, folders []string, err error) {
	top := filepath.Join(p.Root, p.MapsFolder)
	if info, err := os.Stat(top); err != nil || !info.IsDir() {
		return nil, nil, fmt.Errorf("there is no folder %s", top)
	}
	folders = []string{top}
	depth := map[string]int{}
	for i := 0; i < len(folders) && len(files) < maxMaps; i++ {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		entries, err := list(folders[i])
		if err != nil && i == 0 {
			return nil, nil, err
		}
		for _, entry := range entries {
			switch path := filepath.Join(folders[i], entry.Name()); {
			case strings.HasPrefix(entry.Name(), "."):
			case !entry.IsDir():
				if extension := filepath.Ext(path); extension == model.Ber.Extension() || extension == model.Cub.Extension() {
					files = append(files, path)
				}
			case depth[folders[i]] < maxDepth && len(folders) < maxFolders:
				folders, depth[path] = append(folders, path), depth[folders[i]]+1
			}
		}
	}
	files = files[:min(len(files), maxMaps)]
	sortNaturally(files)
	return files, folders, nil
}

func list(folder string) ([]os.DirEntry, error) {
	dir, err := os.Open(folder)
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	entries, err := dir.ReadDir(maxEntries)
	if err == io.EOF {
		return nil, nil
	}
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return cmp.Compare(a.Name(), b.Name()) })
	return entries, err
}

var number = regexp.MustCompile(`[0-9]+`)

// sortNaturally puts level2 before level10, and keeps each folder's maps together.
func sortNaturally(files []string) {
	keys := map[string]string{}
	for _, file := range files {
		folder, name := filepath.Split(strings.ToLower(file))
		keys[file] = number.ReplaceAllStringFunc(folder+"\x00"+name, func(digits string) string { return fmt.Sprintf("%020s", digits) })
	}
	slices.SortFunc(files, func(a, b string) int { return cmp.Or(cmp.Compare(keys[a], keys[b]), cmp.Compare(a, b)) })
}
