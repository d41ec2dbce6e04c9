package testpack

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cubber/export"
	"cubber/model"
)

const manifestName = "manifest.json"

// Holds reports whether a map file is part of a pack that Files has laid out.
func Holds(file string) bool {
	folder := filepath.Dir(file)
	if verdict := Verdict(filepath.Base(folder)); verdict != Valid && verdict != Invalid && verdict != Disputed {
		return false
	}
	_, err := os.Stat(filepath.Join(filepath.Dir(folder), manifestName))
	return err == nil
}

// manifest describes each map of a pack in words.
type manifest struct {
	Version int                    `json:"version"`
	Maps    map[string]description `json:"maps"` // by path
}

type description struct {
	Code  model.Code `json:"code,omitempty"`
	Fault string     `json:"fault"`
}

// Files lays a pack out in dir: the maps in their three folders, and beside
// them a manifest and the bad textures that some maps name.
func Files(dir string, cases []Case) []export.File {
	var files []export.File
	texturesFolder, laid := filepath.Join(dir, "textures"), map[textureFile]bool{}
	index := manifest{Version: 1, Maps: map[string]description{}}
	for _, c := range cases {
		if c.texture != nil {
			if !laid[*c.texture] {
				laid[*c.texture] = true
				files = append(files, export.File{Path: filepath.Join(texturesFolder, c.texture.name), Data: []byte(c.texture.content)})
			}
			folder, _ := export.PathFrom(c.root, texturesFolder)
			c.Data = bytes.ReplaceAll(c.Data, []byte(texturesPlaceholder), []byte(folder))
		}
		files = append(files, export.File{Path: filepath.Join(dir, c.Path), Data: c.Data})
		index.Maps[c.Path] = description{c.Code, c.Fault}
	}
	text, _ := json.MarshalIndent(index, "", "  ") // Encoding strings cannot fail.
	return append(files, export.File{Path: filepath.Join(dir, manifestName), Data: append(text, '\n')})
}

// outdatedMaps lists the maps of an earlier pack in dir that these cases do not replace. They
// must go, or a run would take them for this pack's. Maps added by hand are not among them.
func outdatedMaps(dir string, cases []Case) (files []string) {
	earlier, _ := list(dir) // With no pack there, nothing is outdated.
	for _, old := range earlier {
		if old.Fault != "" && !slices.ContainsFunc(cases, func(c Case) bool { return c.Path == old.Path }) {
			files = append(files, filepath.Join(dir, old.Path))
		}
	}
	return files
}

// Write writes a pack to dir, in the place of an earlier one.
func Write(dir string, cases []Case) error {
	stale := outdatedMaps(dir, cases)
	if err := export.WriteFiles(Files(dir, cases)); err != nil {
		return err
	}
	for _, file := range stale {
		if err := os.Remove(file); err != nil {
			return err
		}
	}
	return nil
}

// list finds the maps of a pack. The folders decide, so that maps can be added, moved and deleted by hand.
func list(dir string) ([]Case, error) {
	index, err := readManifest(dir)
	if err != nil {
		return nil, err
	}
	var cases []Case
	for _, verdict := range []Verdict{Valid, Invalid, Disputed} {
		err := fs.WalkDir(os.DirFS(dir), string(verdict), func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || isHiddenFile(entry.Name()) {
				return err
			}
			about := index.Maps[path]
			cases = append(cases, Case{Path: path, Verdict: verdict, Code: about.Code, Fault: about.Fault})
			return nil
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("cannot read the pack %s: %w", dir, err)
		}
	}
	if len(cases) == 0 {
		return nil, fmt.Errorf("%s is not a test pack: it has no maps in valid/, invalid/ or disputed/", dir)
	}
	return cases, nil
}

// isHiddenFile is true of .gitkeep and .DS_Store, but not of a map named ".ber".
func isHiddenFile(name string) bool {
	_, isMap := export.FormatOf(name)
	return strings.HasPrefix(name, ".") && !isMap
}

func readManifest(dir string) (index manifest, err error) {
	file := filepath.Join(dir, manifestName)
	if _, err := os.Stat(file); err != nil {
		return index, nil // A pack made by hand has none.
	}
	text, err := export.ReadFile(file)
	if err == nil && json.Unmarshal(text, &index) != nil {
		err = fmt.Errorf("%s is damaged; delete it, or make the test maps again", file)
	}
	return index, err
}
