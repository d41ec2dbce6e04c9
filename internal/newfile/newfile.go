// Package newfile makes and inspects files that are about to be written. It writes nothing.
package newfile

import (
	"bytes"
	"fmt"
	"image"
	"path/filepath"

	"cubber/export"
	"cubber/export/texture"
)

// Image returns a picture as a file in a format.
func Image(path string, picture image.Image, format texture.Format) (export.File, error) {
	var data bytes.Buffer
	if err := texture.Encode(&data, picture, format); err != nil {
		return export.File{}, fmt.Errorf("cannot make %s: %w", filepath.Base(path), err)
	}
	return export.File{Path: path, Data: data.Bytes()}, nil
}

// Replaced lists the paths at which something else than the file is now.
func Replaced(files []export.File) (paths []string) {
	for _, file := range files {
		if file.Effect() == export.Replaces {
			paths = append(paths, file.Path)
		}
	}
	return paths
}
