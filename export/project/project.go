// Package project finds the game's folder for a map, and reads and patches its cubber.toml.
package project

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cubber/model"
)

// FileName is the name of the optional project file in the game's folder.
const FileName = "cubber.toml"

// Project is the game that a map belongs to.
type Project struct {
	Root string // the folder that the game runs in, where texture paths start
	File string // its cubber.toml; empty if it has none
	Settings

	folder string // see Folder
	part   Part   // see Part
}

// Of finds the project of a map file, which need not exist yet. The game's
// folder is root if that is given, else the one with cubber.toml, else the
// nearest one upwards in which the scene's texture paths resolve, else the
// nearest with a Makefile or .git, else the map's own.
//
// If cubber.toml has a mistake, the error comes with a usable project on default settings.
func Of(mapPath string, scene model.Scene, root string) (Project, error) {
	folders := withAncestors(filepath.Dir(mapPath))
	p := Project{}
	if root != "" {
		p.Root = withAncestors(root)[0]
	}
	for _, folder := range append([]string{p.Root}, folders...) {
		if file := filepath.Join(folder, FileName); folder != "" && exists(file) {
			p.File = file
			break
		}
	}
	switch {
	case p.Root != "":
	case p.File != "":
		p.Root = filepath.Dir(p.File)
	default:
		p.Root = guessGameFolder(folders, scene)
	}
	if p.File == "" {
		return p, nil
	}
	var err error
	p.Settings, err = load(p.File)
	return p, err
}

// In finds the project of a folder that the user opened. The game's folder is
// the one with cubber.toml, else the game whose maps the folder holds, else the
// folder itself. As with Of, a cubber.toml with a mistake still gives a usable project.
func In(folder string) (Project, error) {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return Project{}, fmt.Errorf("there is no folder %s", folder)
	}
	folders := withAncestors(folder)
	p, err := Of(filepath.Join(folders[0], "map"), nil, "")
	if p.File == "" {
		p.Root = gameFolderAbove(folders)
	}
	return p, err
}

// gameFolderAbove looks only a little way up, and only out of a folder that is named
// for maps, since a whole home folder may be under git.
func gameFolderAbove(folders []string) string {
	const farthest = 5
	leftMaps := false
	for _, folder := range folders[:min(farthest, len(folders))] {
		if isGameFolder(folder) || leftMaps && exists(filepath.Join(folder, "textures")) {
			if leftMaps {
				return folder
			}
			break
		}
		leftMaps = leftMaps || slices.Contains([]string{"map", "maps", "levels"}, strings.ToLower(filepath.Base(folder)))
	}
	return folders[0]
}

func guessGameFolder(folders []string, scene model.Scene) string {
	best, most := "", 0
	for _, folder := range folders {
		found := 0
		for id, value := range scene {
			if id.IsTexture() && value != "" && !filepath.IsAbs(value) && exists(filepath.Join(folder, value)) {
				found++
			}
		}
		if found > most {
			best, most = folder, found
		}
	}
	if most > 0 {
		return best
	}
	for _, folder := range folders {
		if isGameFolder(folder) {
			return folder
		}
	}
	return folders[0]
}

func isGameFolder(folder string) bool {
	return exists(filepath.Join(folder, "Makefile")) || exists(filepath.Join(folder, ".git"))
}

// withAncestors lists a folder and its ancestors as absolute paths.
func withAncestors(folder string) []string {
	if abs, err := filepath.Abs(folder); err == nil {
		folder = abs
	}
	folders := []string{folder}
	for parent := filepath.Dir(folder); parent != folder; folder, parent = parent, filepath.Dir(parent) {
		folders = append(folders, parent)
	}
	return folders
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
