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

// maxMaps is the most files that a Listing has.
const maxMaps = 2000

// The other bounds of a search, which may start in a whole home folder.
const (
	maxDepth   = 8
	maxFolders = 1000
	maxEntries = 20_000 // of one folder
)

// Listing is what a search for a game's maps has found.
type Listing struct {
	Files   []string // in natural order
	Folders []string // in which that list could change
	Cut     bool     // a bound stopped the search, so there may be more maps
}

// Maps returns the files and folders of ListMaps.
func (p Project) Maps(ctx context.Context) (files, folders []string, err error) {
	found, err := p.ListMaps(ctx)
	return found.Files, found.Folders, err
}

// ListMaps finds the game's maps. It skips hidden folders and links to
// folders. Where a bound cuts the search short, the deepest are left out.
func (p Project) ListMaps(ctx context.Context) (Listing, error) {
	top := filepath.Join(p.Root, p.MapsFolder)
	if info, err := os.Stat(top); err != nil || !info.IsDir() {
		return Listing{}, fmt.Errorf("there is no folder %s", top)
	}
	found := Listing{Folders: []string{top}}
	depth, searched := map[string]int{}, 0
	for ; searched < len(found.Folders) && len(found.Files) < maxMaps; searched++ {
		if err := ctx.Err(); err != nil {
			return Listing{}, err
		}
		folder := found.Folders[searched]
		entries, more, err := readFolder(folder)
		if err != nil && folder == top {
			return Listing{}, err
		}
		found.Cut = found.Cut || more
		for _, entry := range entries {
			switch path := filepath.Join(folder, entry.Name()); {
			case strings.HasPrefix(entry.Name(), "."):
			case !entry.IsDir():
				if extension := filepath.Ext(path); extension == model.Ber.Extension() || extension == model.Cub.Extension() {
					found.Files = append(found.Files, path)
				}
			case depth[folder] < maxDepth && len(found.Folders) < maxFolders:
				found.Folders, depth[path] = append(found.Folders, path), depth[folder]+1
			default:
				found.Cut = true
			}
		}
	}
	found.Cut = found.Cut || searched < len(found.Folders) || len(found.Files) > maxMaps
	found.Files = found.Files[:min(len(found.Files), maxMaps)]
	sortNaturally(found.Files)
	return found, nil
}

// readFolder returns at most maxEntries, by name, and whether the folder has more.
func readFolder(folder string) (entries []os.DirEntry, more bool, err error) {
	dir, err := os.Open(folder)
	if err != nil {
		return nil, false, err
	}
	defer dir.Close()
	entries, err = dir.ReadDir(maxEntries + 1)
	if err == io.EOF {
		return nil, false, nil
	}
	entries, more = entries[:min(len(entries), maxEntries)], len(entries) > maxEntries
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return cmp.Compare(a.Name(), b.Name()) })
	return entries, more, err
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
