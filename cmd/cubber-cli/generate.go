package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cubber/export"
	"cubber/export/project"
	"cubber/model"
	"cubber/model/generate"
)

const maxCount = 10_000

type generator struct {
	mapOutput
	options generate.Options
	size    sizeFlag
	count   int
	list    bool
	path    string
}

func generateCommand() *cobra.Command {
	g := generator{options: generate.Defaults()}
	g.size = sizeFlag{g.options.Width, g.options.Height}
	cmd := &cobra.Command{
		Use:   "generate -o FILE",
		Short: "Generate a valid maze as .ber or .cub",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return g.run(cmd) },
	}
	flags := cmd.Flags()
	flags.StringVarP(&g.path, "output", "o", "", "the `FILE` to write; its extension gives the format")
	flags.StringVar((*string)(&g.options.Algorithm), "algorithm", string(g.options.Algorithm), "the `NAME` of the algorithm")
	flags.BoolVar(&g.list, "list", false, "print the algorithms")
	flags.Var(&g.size, "size", "the size in cells, the border included")
	flags.Int64Var(&g.options.Seed, "seed", 0, "the same `N` gives the same level (default: a new one, which is printed)")
	flags.IntVar(&g.options.Collectibles, "collectibles", 0, "place `N` collectibles (default: to suit the size)")
	flags.IntVar(&g.options.Bias, "bias", g.options.Bias, "the `PERCENT` of horizontal runs, against vertical ones")
	flags.IntVar(&g.options.Loops, "loops", 0, "the `PERCENT` of dead ends to open")
	flags.IntVar(&g.count, "count", 1, "write `N` levels: a.ber becomes a_01.ber and so on")
	g.addFlags(cmd)
	return cmd
}

func (g *generator) run(cmd *cobra.Command) error {
	if g.list {
		for _, algorithm := range generate.Algorithms() {
			fmt.Println(algorithm)
		}
		return nil
	}
	given := cmd.Flags().Changed
	switch {
	case g.path == "":
		return errors.New("name the file to write, such as -o maze.ber")
	case g.count < 1 || g.count > maxCount:
		return fmt.Errorf("--count must be from 1 to %d", maxCount)
	case g.options.Collectibles < 0:
		return errors.New("--collectibles cannot be negative")
	}
	g.options.Width, g.options.Height = g.size.X, g.size.Y
	if !given("collectibles") {
		g.options.Collectibles = generate.AutoCollectibles
	}
	if !given("seed") {
		g.options.Seed = rand.Int64N(1_000_000)
		fmt.Fprintln(os.Stderr, "seed", g.options.Seed)
	}
	paths := []string{g.path}
	if given("count") {
		paths = numbered(g.path, g.count)
	}
	for _, path := range paths {
		if err := refuseExisting(path, g.force); err != nil {
			return err
		}
	}
	target, game, err := g.target(cmd, g.path, false)
	if err != nil {
		return err
	}
	if target.Kind == (export.Kind{Format: model.Cub}) && g.options.Collectibles > 0 {
		fmt.Fprintln(os.Stderr, "no collectibles are placed: only a .ber and the 2020 dialect have them")
	}
	for _, target.Path = range paths {
		plan, err := g.plan(cmd.Context(), target, game)
		if err != nil {
			return err
		}
		target.FinalNewline = new(!plan.Level.NoFinalNewline) // so that the folder is read once, not for every level
		if err := write(plan.Files, g.force); err != nil {
			return err
		}
		g.options.Seed++
	}
	return nil
}

func (g *generator) plan(ctx context.Context, target export.Target, game project.Project) (*export.Plan, error) {
	base := export.Dress(&model.Level{Format: target.Format, Rules: game.Rules}, target.Kind, game.Scene)
	level, err := generate.Level(ctx, base, g.options)
	if err != nil {
		return nil, err
	}
	plan, err := export.Prepare(export.Source{Level: level, Root: game.Root}, target)
	if err != nil {
		return nil, err
	}
	newReporter(os.Stderr).problems(target.Path, plan.Level, plan.Problems)
	if !plan.Valid() { // the maze is valid, so it is the project's default scene that is not
		return nil, fmt.Errorf("%s is not written; mend the scene in %s", target.Path, cmp.Or(game.File, game.Root))
	}
	return plan, nil
}

func numbered(path string, count int) []string {
	extension := filepath.Ext(path)
	digits := max(2, len(strconv.Itoa(count)))
	paths := make([]string, count)
	for i := range paths {
		paths[i] = fmt.Sprintf("%s_%0*d%s", strings.TrimSuffix(path, extension), digits, i+1, extension)
	}
	return paths
}
