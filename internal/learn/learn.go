// Package learn reads a student's game folder and works out the settings that fit it.
// It runs nothing and writes nothing.
package learn

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"cubber/export/project"
	"cubber/model"
)

// ErrNoGame says that a bounded search found no so_long and no cub3D.
var ErrNoGame = errors.New("no so_long or cub3D game was found")

// ErrSeveralGames is the ErrNoGame of a folder that holds games which have nothing to do with each other.
var ErrSeveralGames = fmt.Errorf("%w, because the folder holds several games", ErrNoGame)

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

	Transparent map[project.Part]bool // the programs that can leave out a sprite's transparent pixels

	Maps     []string // all of its format, relative to Root
	Levels   []string // the playable ones as absolute paths, the best one to open first
	TestMaps []string // those that are wrong on purpose, as absolute paths
	Cut      bool     // a bound stopped the search, so the folder may hold more

	Loaded []LoadedImage // the images that a so_long's code loads

	LetterLines map[model.Tile]model.Scene  // the header lines that go with each bonus letter, as one of the game's levels has them
	UsualLines  model.Scene                 // the bonus textures and colours that all levels of the fullest program have, so that its parser may demand them
	LinesAbout  map[model.Tile][]model.Line // for a letter that needs several lines, such as "NO 2 torch.xpm" or a DO for each frame of a door

	ResizesImages bool // the code may draw an image at another size than its file has
}

// A codebase holds a game's programs and their code. Its paths are those of the tree.
type codebase struct {
	*tree
	format           model.Format
	mandatory, bonus *program // bonus is nil if the game has one program
	code             *code    // of both
	guessed          map[string]bool
}

// An artwork tells which images the programs draw, and how large they are. It knows no levels.
type artwork struct {
	*codebase
	sizes map[string]imageSize
}

// A study works out the settings from the code, the images and the levels.
type study struct {
	*artwork
	levels   []*level // the maps that are not known to be wrong
	whole    []*level // those and the ones that break a rule, such as with two players
	decoded  []*level // those and the broken ones, but no test maps
	custom   model.Custom
	settings project.Settings
}

// learn studies the game in root. Without needsMakefile, C sources alone make a game.
func learn(ctx context.Context, root string, needsMakefile bool) (*Findings, error) {
	t, err := walk(ctx, root)
	if err != nil {
		return nil, err
	}
	b := &codebase{tree: t, guessed: map[string]bool{}}
	if err := b.findPrograms(ctx, needsMakefile); err != nil {
		return nil, err
	}
	s := &study{artwork: &artwork{codebase: b, sizes: map[string]imageSize{}}}
	for _, step := range []func(){s.readLevels, s.learnHeaders, s.learnSprites, s.learnLetters, s.learnEnemyFacings, s.learnColourKey, s.learnRules, s.learnRunFolders, s.learnFromLevels} {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		step()
	}
	return s.findings(), nil
}

func (s *study) findings() *Findings {
	library := s.library()
	s.settings.TextureFormat = s.galleryOf(s.mandatory).textureFormat(library)
	s.setCommands()
	found := &Findings{
		Root: s.root, Format: s.format, Library: library, Guessed: s.guessed, Maps: s.maps, Cut: s.cut,
		Settings: project.Settings{}.Or(s.settings), // Or fills in what follows from the keys.
	}
	found.Loaded = s.loadedImages()
	lines := lineStudy{s}
	found.LetterLines, found.UsualLines, found.LinesAbout = lines.letterLines(), lines.usualLines(), lines.linesAbout()
	found.ResizesImages = s.code.resizesImages()
	found.Transparent = s.transparentParts()
	for _, l := range s.levels {
		found.Levels = append(found.Levels, s.abs(l.file))
	}
	for _, file := range s.maps {
		if s.isTestMap(file) {
			found.TestMaps = append(found.TestMaps, s.abs(file))
		}
	}
	return found
}

// library asks the Makefile if the code does not tell.
func (b *codebase) library() Library {
	if library := b.code.library(); library != "" {
		return library
	}
	return b.mandatory.linksWith
}

// programs returns the one or two programs.
func (b *codebase) programs() []*program {
	return slices.DeleteFunc([]*program{b.mandatory, b.bonus}, func(p *program) bool { return p == nil })
}

// folderSetting spells a folder for cubber.toml, where the game's own is left out.
func folderSetting(folder string) string {
	if path.Clean(folder) == "." {
		return ""
	}
	return folder
}
