package document

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"cubber/export"
)

// Stranded is a texture that a level no longer finds, now that it is saved in another game's folder.
type Stranded struct{ From, To string }

// stranded lists those of the textures that a copy under the same path would bring back.
func stranded(textures export.Textures, newRoot string) (left []Stranded) {
	seen := map[string]bool{}
	for _, id := range textures.Elements() {
		for _, t := range textures[id].Frames() {
			if t.Content == nil || t.Builtin || !filepath.IsLocal(t.Value) {
				continue
			}
			to := export.Resolve(t.Value, newRoot)
			if _, err := os.Lstat(to); errors.Is(err, fs.ErrNotExist) && !seen[to] {
				seen[to], left = true, append(left, Stranded{t.File, to})
			}
		}
	}
	return left
}

// Bring copies stranded textures to where the level looks for them. It replaces nothing.
func Bring(textures []Stranded) error {
	var files []export.File
	for _, t := range textures {
		data, err := os.ReadFile(t.From)
		if err != nil {
			return err
		}
		file := export.File{Path: t.To, Data: data}
		if file.Effect() == export.Replaces {
			return fmt.Errorf("a different file is at %s now", t.To)
		}
		files = append(files, file)
	}
	return export.WriteFiles(files)
}
