package cub3d

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// linkFolder makes a stand-in for a folder, with a link for each thing in it. The folders below it that are
// named are real ones in the stand-in too, so that a file can be added there without touching the original.
func linkFolder(original, standIn string, below ...string) error {
	if err := os.Symlink(original, standIn); err != nil {
		return err
	}
	for _, folder := range below {
		if !filepath.IsLocal(folder) {
			return errors.New("the folder lies outside the game's")
		}
		at := ""
		for name := range strings.SplitSeq("./"+filepath.ToSlash(filepath.Clean(folder)), "/") {
			at = filepath.Join(at, name)
			if err := unfold(filepath.Join(original, at), filepath.Join(standIn, at)); err != nil {
				return err
			}
		}
	}
	return nil
}

// unfold replaces the link to a folder by a folder of links. It leaves a real folder as it is.
func unfold(original, link string) error {
	if info, err := os.Lstat(link); err != nil || info.IsDir() {
		return err
	}
	entries, err := os.ReadDir(original)
	if err != nil {
		return err
	}
	if err := errors.Join(os.Remove(link), os.Mkdir(link, 0o700)); err != nil {
		return err
	}
	for _, entry := range entries {
		if err := os.Symlink(filepath.Join(original, entry.Name()), filepath.Join(link, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}
