package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"

	"github.com/spf13/cobra"

	"cubber/export"
	"cubber/internal/drawing"
	"cubber/internal/fit"
)

type importer struct {
	mapOutput
	size    sizeFlag
	tracing drawing.Tracing
}

func importCommand() *cobra.Command {
	var i importer
	cmd := &cobra.Command{
		Use:   "import IMAGE OUT",
		Short: "Make a valid .ber or .cub level from a picture: dark is wall",
		Args:  arguments(2, 2),
		RunE:  func(cmd *cobra.Command, args []string) error { return i.run(cmd, args[0], args[1]) },
	}
	flags := cmd.Flags()
	flags.Var(&i.size, "size", "the size in cells, including the outer walls (default: the picture's shape, small enough for the screen)")
	flags.IntVar(&i.tracing.Threshold, "threshold", drawing.UsualThreshold, "a cell with less than this `PERCENT` of white is dark")
	flags.BoolVar(&i.tracing.Invert, "invert", false, "make walls of the light parts instead")
	i.addFlags(cmd)
	return cmd
}

func (i *importer) run(cmd *cobra.Command, in, out string) error {
	if err := refuseExisting(out, i.force); err != nil {
		return err
	}
	exporter, err := i.exporter(cmd, out)
	if err != nil {
		return err
	}
	picture, err := loadImage(in)
	if err != nil {
		return err
	}
	target, game := exporter.Target, exporter.Project
	i.tracing.Size = image.Point(i.size)
	if !cmd.Flags().Changed("size") {
		i.tracing.Size = drawing.SizeFor(picture, fit.Size(target.Format, game, drawing.UsualLimit()))
	}
	walls, err := drawing.FromPicture(cmd.Context(), picture, i.tracing)
	if err != nil {
		return err
	}
	level, shut, err := walls.Playable(target.Format)
	if errors.Is(err, drawing.ErrNoRoom) {
		return fmt.Errorf("cannot make a level of %s: %w; try --invert, another --threshold or a larger --size", in, err)
	}
	if err != nil {
		return err
	}
	level = fit.Dress(level.WithRules(target.Rules), target.Kind, game, nil)
	result, err := exporter.Level(export.Source{Level: level, Root: game.Root})
	if err != nil {
		return err
	}
	newReporter(os.Stderr).problems(out, result.Plan.Level, result.Plan.Problems)
	if !result.Plan.Valid() { // The map is valid by the subject, so the game's settings ask for something else.
		return fmt.Errorf("%s is not written, because it is not valid by the settings in %s", out, cmp.Or(game.File, game.Root))
	}
	if shut > 0 {
		fmt.Fprintf(os.Stderr, "walls shut off %d of the cells that are not wall; nothing that the player needs is there\n", shut)
	}
	return write(result, i.force)
}
