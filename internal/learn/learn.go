// Package learn reads a student's game folder and works out the settings that fit it.
// It runs nothing and writes nothing.
package learn

import (
	"context"
	"errors"

	"cubber/export/project"
	"cubber/model"
)

// ErrNoGame says that a bounded search found no so_long and no cub3D.
var ErrNoGame = errors.New("no so_long or cub3D game was found")

// Library is what a game draws with. It is empty if the sources do not tell.
type Library string

// The libraries.
const (
	MiniLibX Library = "MiniLibX"
	MLX42    Library = "MLX42"
)

// Findings are what a game's folder tells about it.
type Findings struct {
	Root     string // the folder that cubber.toml belongs in
	Format   model.Format
	Library  Library
	Settings project.Settings
	Guessed  map[string]bool // by the key in cubber.toml, such as "sprites.wall" or "tiles.M"

	Images   []string // the game's own, relative to Root
	Levels   []string // the playable ones as absolute paths, the best one to open first
	TestMaps []string // those that are wrong on purpose, as absolute paths
	Cut      bool     // a bound stopped the search, so the folder may hold more
}

// Game learns the game that is in a folder.
func Game(ctx context.Context, folder string) (*Findings, error) { return nil, ErrNoGame }

// Around learns the game that a file belongs to. The file need not exist yet.
func Around(ctx context.Context, path string) (*Findings, error) { return nil, ErrNoGame }

// IsTestMap reports whether a path below the game's folder says that the map is wrong on purpose.
func IsTestMap(relativePath string) bool { return false }
