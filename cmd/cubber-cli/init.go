package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"cubber/export/project"
	"cubber/internal/atomicfile"
	"cubber/internal/learn"
	"cubber/internal/regularfile"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
	"cubber/internal/spritename"
	"cubber/model"
)

// maxProjectFile is the limit that reading cubber.toml has.
const maxProjectFile = 1 << 20

type initialiser struct {
	dryRun, probe bool
	command       []string
}

func initCommand() *cobra.Command {
	var i initialiser
	cmd := &cobra.Command{
		Use:   "init [flags] [DIR] [-- COMMAND [ARG]...]",
		Short: "Read your game's folder and write its cubber.toml",
		Long: "Read the Makefile, C sources, images and maps of your game, and write what they show to cubber.toml.\n" +
			"Nothing is run, unless you add --probe. If cubber.toml is there already, it keeps its keys and comments and gains only what it lacks.",
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			before, command, err := splitAtDash(cmd, args, 1)
			if !i.probe { // Then "--" only lets a folder's name start with a dash.
				before, command, err = args, nil, arguments(0, 1)(cmd, args)
			}
			if err != nil {
				return err
			}
			i.command = command
			return i.initGame(cmd.Context(), cmp.Or(strings.Join(before, ""), "."))
		},
	}
	cmd.Flags().BoolVar(&i.dryRun, "dry-run", false, "print cubber.toml and write nothing")
	cmd.Flags().BoolVar(&i.probe, "probe", false, "also run your game on small maps, to learn what reading cannot tell")
	return cmd
}

func (i *initialiser) initGame(ctx context.Context, folder string) error {
	found, err := learn.Game(ctx, folder)
	switch {
	case errors.Is(err, learn.ErrSeveralGames):
		return fmt.Errorf("%s holds several games; name the folder of one", folder)
	case errors.Is(err, learn.ErrNoGame):
		return fmt.Errorf("no so_long or cub3D was found in %s; name the folder that has your game's Makefile", folder)
	case err != nil:
		return err
	}
	file := filepath.Join(found.Root, project.FileName)
	old, err := regularfile.Read(file, maxProjectFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot read %s: %w", file, err)
	}
	var facts []check.Fact
	if i.probe {
		if facts, err = probe(ctx, found, i.command); err != nil {
			return err
		}
	}
	text, err := project.Complete(old, rehearse.Apply(found.Settings, facts))
	if err != nil {
		return fmt.Errorf("%s:%w", file, err) // The error starts with its line.
	}
	if i.dryRun {
		printFindings(os.Stderr, found)
		printFacts(os.Stderr, facts, text)
		_, _ = stdout.Write(text) // main reports a failure.
		return nil
	}
	outcome := "%s has all of this already\n"
	if !bytes.Equal(old, text) {
		if err := atomicfile.Write(file, text); err != nil {
			return err
		}
		outcome = "wrote %s\n"
		if len(old) > 0 {
			outcome = "added what was missing to %s; the keys that it had are unchanged\n"
		}
	}
	printFindings(stdout, found)
	printFacts(stdout, facts, text)
	fmt.Fprintf(stdout, outcome, printable(file))
	return nil
}

// A summary prints what was found, one thing to a line.
type summary struct {
	out   io.Writer
	found *learn.Findings
}

// line leaves out what was not found. The key is that of cubber.toml.
func (s summary) line(label, value, key string) {
	if value == "" {
		return
	}
	if s.found.Guessed[key] {
		value += " (a guess)"
	}
	fmt.Fprintf(s.out, "%-19s %s\n", printable(label), printable(value))
}

// variants counts the facings and the wall pieces, which are too many to list.
func (s summary) variants(part string, sprites map[string]string) {
	for _, kind := range []struct{ base, label string }{{spritename.Player, "facings"}, {spritename.Enemy, "enemy facings"}, {spritename.Wall, "wall pieces"}} {
		if count := len(spritename.VariantsIn(sprites, kind.base)); count > 0 {
			s.line(part+kind.label, fmt.Sprint(count), "")
		}
	}
}

func printFindings(out io.Writer, found *learn.Findings) {
	s, game := summary{out, found}, found.Settings
	s.line("format", map[model.Format]string{model.Ber: "so_long (.ber)", model.Cub: "cub3D (.cub)"}[found.Format], "")
	s.line("library", string(found.Library), "")
	s.line("program", game.Run, "game.run")
	s.line("game folder", game.RunFolder, "")
	s.line("bonus program", game.Bonus.Run, "bonus.run")
	s.line("bonus game folder", game.Bonus.RunFolder, "")
	s.line("tile size", pixels(game.Rules.TileSize), "game.tile_size")
	s.line("texture size", pixels(game.TextureSize), "game.texture_size")
	for _, name := range project.SpriteNames() {
		s.line(strings.ReplaceAll(name, "exit_open", "open exit"), game.Sprites[name], "sprites."+name)
	}
	s.variants("", game.Sprites)
	s.variants("bonus ", game.Bonus.Sprites)
	s.line("colour key", string(game.ColourKey), "game.colour_key")
	for _, tile := range game.Rules.Declared().Tiles {
		s.line(fmt.Sprintf("letter %c", tile.Letter), tile.Role.Name(), fmt.Sprintf("tiles.%c", tile.Letter))
	}
	for _, header := range game.Rules.Declared().Headers {
		s.line("header line "+string(header.ID), string(header.Kind), "headers."+string(header.ID))
	}
	for _, rule := range foundRules {
		if found.Guessed[rule.key] {
			s.line("rule", rule.words, rule.key)
		}
	}
	s.line("playable levels", fmt.Sprint(len(found.Levels)), "")
	s.line("test maps", fmt.Sprint(len(found.TestMaps)), "")
	if found.Cut {
		fmt.Fprintln(out, "the folder is very large, so only a part of it was read")
	}
}

// foundRules puts into words the rules that maps can imply. All of them are guesses.
var foundRules = []struct{ key, words string }{
	{"severity.multiple-exits", "a map may have several exits"},
	{"severity.multiple-players", "a map may have several players"},
	{"severity.multiple-spawns", "a map may have several players"},
	{"severity.no-collectible", "a map needs no collectible"},
	{"severity.exceeds-screen", "a map may be larger than the screen"},
	{"severity.texture-size", "a wall's texture may have any size"},
	{"severity.texture-format", "the game reads BMP images by itself"},
	{"rules.exit_blocks", "the player can walk over the closed exit"},
	{"rules.hazards_block", "a route may cross enemies and traps"},
	{"rules.needs_enemy", "a map needs an enemy"},
	{"rules.space_is_floor", "spaces inside the walls are floor"},
	{"rules.surface_textures_only", "F and C must be paths"},
}

func pixels(size int) string {
	if size == 0 {
		return ""
	}
	return fmt.Sprintf("%d pixels", size)
}
