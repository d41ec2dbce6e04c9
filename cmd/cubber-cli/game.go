package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"cubber/export"
	"cubber/export/project"
	"cubber/internal/fit"
	"cubber/internal/load"
	"cubber/model"
)

// openMap reads a level with what cubber.toml says of its game. Commands that judge a level use it, so they never learn.
func openMap(r load.Request) (load.Map, error) {
	m, err := load.Open(r)
	return m, cmp.Or(err, m.ProjectErr)
}

// gameMap is a level in the game around it.
type gameMap struct {
	load.Map
	learned bool // some of the settings come from reading the game's folder
}

// gameFinder opens levels with what their game's folder tells, where cubber.toml and the flags are silent.
type gameFinder struct {
	root     string
	part     project.Part
	lineEnds project.LineEnds

	// The last game is kept, because files come folder by folder.
	key     gameKey
	game    project.Project
	learned bool
}

type gameKey struct {
	folder, root string
	format       model.Format
}

func (f *gameFinder) open(ctx context.Context, path string) (gameMap, error) {
	level, err := export.Open(path)
	if err != nil {
		return gameMap{}, err
	}
	stored, err := project.Of(path, level.Scene(), f.root)
	if err != nil {
		return gameMap{}, err
	}
	if key := (gameKey{filepath.Dir(path), stored.Root, level.Format}); key != f.key {
		f.key = key
		f.game, f.learned = fit.Learn(ctx, stored, f.root != "", path, level.Format)
		f.game.Settings = fit.WithLineEnds(f.game.Settings, f.lineEnds)
	}
	m, err := load.Open(load.Request{Path: path, Level: level, Project: &f.game, Part: f.part})
	return gameMap{m, f.learned}, err
}

// sayFitted tells in one line which game a file is made for, and what that changes.
func sayFitted(game project.Project, details []string) {
	if game.HasBonusProgram() {
		details = append([]string{fmt.Sprintf("%s program", game.Part())}, details...)
	}
	fmt.Fprintf(os.Stderr, "fitted to your game in %s: %s\n", printable(game.Folder()), printable(strings.Join(details, ", ")))
}

func spellingDetails(game project.Project) []string {
	details := []string{fmt.Sprintf("%s line ends", strings.ToUpper(string(cmp.Or(game.LineEnds, project.LF))))}
	if game.FinalNewline != nil {
		details = append(details, map[bool]string{true: "a final newline", false: "no final newline"}[*game.FinalNewline])
	}
	return details
}

// exportDetails lists what an export takes from its game. withHeader says that the level has no header of its own.
func exportDetails(game project.Project, target export.Target, withHeader bool) []string {
	details := spellingDetails(game)
	if target.Format == model.Ber && target.Rules.TileSize != 0 {
		details = append(details, fmt.Sprintf("%d-pixel tiles", target.Rules.TileSize))
	}
	if target.Format == model.Cub {
		details = append(details, fmt.Sprintf("%s textures", strings.ToUpper(string(target.TextureFormat))))
	}
	if withHeader && target.Pattern != nil {
		file, _ := export.PathFrom(game.Folder(), export.Resolve(game.Pattern, game.Root))
		details = append(details, fmt.Sprintf("the header of %s", file))
	}
	return details
}
