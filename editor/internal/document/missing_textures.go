package document

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"cubber/export"
)

// MissingTexture is a texture that a level no longer finds, now that it is saved in another game folder.
type MissingTexture struct{ From, To string }

// missingTextures lists those of the textures that a copy under the same path would bring back.
func missingTextures(textures export.Textures, newRoot string) (missing []MissingTexture) {
	seen := map[string]bool{}
	for _, id := range textures.Elements() {
		for _, t := range textures[id].Frames() {
			if t.Content == nil || t.Builtin || !filepath.IsLocal(t.Value) {
				continue
			}
			to := export.Resolve(t.Value, newRoot)
			if _, err := os.Lstat(to); errors.Is(err, fs.ErrNotExist) && !seen[to] {
				seen[to], missing = true, append(missing, MissingTexture{t.File, to})
			}
		}
	}
	return missing
}

// CopyTextures copies missing textures to where the level looks for them. It replaces nothing.
func CopyTextures(textures []MissingTexture) error {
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
