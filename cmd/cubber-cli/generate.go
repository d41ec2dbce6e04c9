package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"cubber/export"
	"cubber/export/project"
	"cubber/internal/exporting"
	"cubber/internal/fit"
	"cubber/model"
	"cubber/model/generate"
	"cubber/model/pack"
)

type generator struct {
	mapOutput
	options generate.Options
	size    sizeFlag
	count   int
	grow    bool
	list    bool
	path    string
}

func generateCommand() *cobra.Command {
	g := generator{options: generate.Defaults()}
	g.size = sizeFlag{g.options.Width, g.options.Height}
	cmd := &cobra.Command{
		Use:   "generate -o FILE",
		Short: "Generate a valid level, or a pack of them, as .ber or .cub",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return g.run(cmd) },
	}
	flags := cmd.Flags()
	flags.StringVarP(&g.path, "output", "o", "", "the `FILE` to write; its extension gives the format")
	flags.StringVar((*string)(&g.options.Algorithm), "algorithm", string(g.options.Algorithm), "the `NAME` of the algorithm")
	flags.BoolVar(&g.list, "list", false, "print the names of the algorithms")
	flags.Var(&g.size, "size", "the size in cells, including the outer walls; the default shrinks to fit the screen at your game's tile size")
	flags.Int64Var(&g.options.Seed, "seed", 0, "the same `N` gives the same level (default: a new one, which is printed)")
	flags.IntVar(&g.options.Collectibles, "collectibles", 0, "place `N` collectibles (default: depends on the size)")
	flags.IntVar(&g.options.Doors, "doors", 0, "place `N` doors; your game must have a bonus letter for them")
	flags.IntVar(&g.options.Enemies, "enemies", 0, "place `N` enemies that do not block the way; your game must have a bonus letter for them")
	flags.IntVar(&g.options.Bias, "bias", g.options.Bias, "the `PERCENT` of passages that are horizontal, for sidewinder and binary-tree")
	flags.IntVar(&g.options.Loops, "loops", 0, "the `PERCENT` of dead ends to open")
	flags.IntVar(&g.options.Corridor, "corridor", 1, "make passages `N` cells wide")
	flags.StringVar((*string)(&g.options.Symmetry), "symmetry", "none", "mirror the walls: `none`, across, down or both")
	flags.BoolVar(&g.options.Irregular, "irregular", false, "give a .cub map a shape that is not a rectangle")
	flags.IntVar(&g.count, "count", 1, "write `N` levels whose shortest routes get longer: a.ber becomes a_01.ber and so on")
	flags.BoolVar(&g.grow, "grow", false, "with --count, start small and grow to --size")
	g.addFlags(cmd)
	return cmd
}

func (g *generator) run(cmd *cobra.Command) error {
	if g.list {
		for _, algorithm := range generate.Algorithms() {
			fmt.Fprintln(stdout, algorithm)
		}
		return nil
	}
	given := cmd.Flags().Changed
	if err := g.completeOptions(given); err != nil {
		return err
	}
	paths := []string{g.path}
	if given("count") {
		paths = pack.FileNames(g.path, g.count)
	}
	for _, path := range paths {
		if err := refuseExisting(path, g.force); err != nil {
			return err
		}
	}
	if g.options.Doors > 0 || g.options.Enemies > 0 {
		g.part = cmp.Or(g.part, project.BonusPart)
	}
	exporter, err := g.exporter(cmd, g.path)
	if err != nil {
		return err
	}
	target, game := exporter.Target, exporter.Project
	if target.Kind == (export.Kind{Format: model.Cub}) && g.options.Collectibles > 0 {
		fmt.Fprintln(os.Stderr, "no collectibles are placed: only a .ber, or a .cub for the 2020 subject, can have them")
	}
	if !given("size") { // The default size fits the screen, but grows to what the other flags need.
		size := fit.Size(target.Format, game, image.Point(g.size))
		width, height := g.options.MinSize()
		g.options.Width, g.options.Height = max(width, size.X), max(height, size.Y)
	}
	base := fit.Dress(&model.Level{Format: target.Format, Rules: target.Rules}, target.Kind, game, nil)
	out := levelWriter{base: base, exporter: exporter, force: g.force}
	if !given("count") {
		return out.write(cmd.Context(), g.path, g.options)
	}
	return out.writePack(cmd.Context(), paths, pack.Plan{Options: g.options, Count: g.count, Grow: g.grow})
}

// completeOptions checks the flags that the generator cannot, and fills in what was not given.
func (g *generator) completeOptions(given func(flag string) bool) error {
	switch {
	case g.path == "":
		return errors.New("name the file to write, such as -o maze.ber")
	case g.count < 1 || g.count > pack.MaxCount:
		return fmt.Errorf("--count must be from 1 to %d", pack.MaxCount)
	case g.grow && !given("count"):
		return errors.New("--grow is for several levels; add --count")
	case g.options.Collectibles < 0:
		return errors.New("--collectibles cannot be negative")
	case g.options.Corridor < 1:
		return errors.New("--corridor must be at least 1")
	}
	if g.options.Symmetry == "none" {
		g.options.Symmetry = generate.NoSymmetry
	}
	g.options.Width, g.options.Height = g.size.X, g.size.Y
	if !given("collectibles") {
		g.options.Collectibles = generate.AutoCollectibles
	}
	if !given("seed") {
		g.options.Seed = rand.Int64N(1_000_000)
		fmt.Fprintln(os.Stderr, "seed", g.options.Seed)
	}
	return nil
}

// levelWriter generates levels and writes them one at a time, so that only one is ever in memory.
type levelWriter struct {
	base     *model.Level
	exporter *exporting.Exporter
	force    bool
}

func (w *levelWriter) write(ctx context.Context, path string, o generate.Options) error {
	level, err := generate.Level(ctx, w.base, o)
	if err != nil {
		return err
	}
	game := w.exporter.Project
	w.exporter.Target.Path = path
	level = fit.Dress(level, w.exporter.Target.Kind, game, nil) // Its doors and enemies may need header lines.
	result, err := w.exporter.Level(export.Source{Level: level, Root: game.Root})
	if err != nil {
		return err
	}
	newReporter(os.Stderr).problems(path, result.Plan.Level, result.Plan.Problems)
	if !result.Plan.Valid() { // A generated map is valid, so the error is in the game's default scene.
		return fmt.Errorf("%s is not written; fix the scene in %s", path, cmp.Or(game.File, game.Root))
	}
	return write(result, w.force)
}

func (w *levelWriter) writePack(ctx context.Context, paths []string, plan pack.Plan) error {
	show, erase := packProgress(plan.Count)
	entries, err := pack.Choose(ctx, w.base, plan, show)
	erase()
	if err != nil {
		return err
	}
	repeats := 0
	for i, entry := range entries {
		if err := w.write(ctx, paths[i], entry.Options); err != nil {
			return err
		}
		fmt.Fprintln(stdout, " ", describeEntry(entry, plan.Options))
		if i > 0 && entry.Options == entries[i-1].Options {
			repeats++
		}
	}
	if repeats > 0 {
		fmt.Fprintf(os.Stderr, "only %d different levels were found, so some repeat; try a larger --size\n", len(entries)-repeats)
	}
	return nil
}

// describeEntry gives the par, and the values that make the same level again.
func describeEntry(e pack.Entry, asked generate.Options) string {
	par := fmt.Sprint("par ", e.Par)
	if !e.Proven {
		par += " (not proven)"
	}
	text := fmt.Sprintf("%s, size %dx%d, seed %d", par, e.Options.Width, e.Options.Height, e.Options.Seed)
	if e.Options.Collectibles != asked.Collectibles {
		text += fmt.Sprint(", collectibles ", e.Options.Collectibles)
	}
	if e.Options.Doors != asked.Doors {
		text += fmt.Sprint(", doors ", e.Options.Doors)
	}
	if e.Options.Enemies != asked.Enemies {
		text += fmt.Sprint(", enemies ", e.Options.Enemies)
	}
	return text
}

// packProgress shows a count on one line of a terminal, once the work has taken a while.
func packProgress(total int) (show func(done int), erase func()) {
	const delay = 500 * time.Millisecond
	onTerminal := term.IsTerminal(int(os.Stderr.Fd()))
	start, line := time.Now(), ""
	show = func(done int) {
		if next := fmt.Sprintf("choosing levels: %d of %d", done, total); onTerminal && next != line && time.Since(start) > delay {
			line = next
			fmt.Fprint(os.Stderr, "\r", line)
		}
	}
	erase = func() {
		if line != "" {
			fmt.Fprintf(os.Stderr, "\r%*s\r", len(line), "")
		}
	}
	return show, erase
}
