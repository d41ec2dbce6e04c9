package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"cubber/export"
	"cubber/export/project"
	"cubber/model"
)

type converter struct {
	mapOutput
	allowInvalid bool
}

func convertCommand() *cobra.Command {
	var c converter
	cmd := &cobra.Command{
		Use:   "convert IN OUT",
		Short: "Export a level as .ber or .cub for your game, with its textures",
		Args:  arguments(2, 2),
		RunE:  func(cmd *cobra.Command, args []string) error { return c.convert(cmd, args[0], args[1]) },
	}
	c.addFlags(cmd)
	cmd.Flags().BoolVar(&c.allowInvalid, "allow-invalid", false, "convert the level even if it has errors")
	return cmd
}

func (c *converter) convert(cmd *cobra.Command, in, out string) error {
	finder := gameFinder{root: c.root}
	m, err := finder.open(cmd.Context(), in)
	if err != nil {
		return err
	}
	level, game := m.Checked(), m.Project
	exporter, err := c.exporter(cmd, out, level)
	if err != nil {
		return err
	}
	if err := refuseExisting(out, c.force); err != nil {
		return err
	}
	result, err := exporter.Level(export.Source{Level: level, Root: sourceRoot(in, level, game), Scene: game.Scene})
	if err != nil {
		return err
	}
	plan := result.Plan
	if plan.OfResult {
		newReporter(os.Stderr).problems(out, plan.Level, plan.Problems)
	} else {
		newReporter(os.Stderr).problems(in, level, plan.Problems)
	}
	if !plan.Valid() && !c.allowInvalid {
		printError(fmt.Errorf("%s is not written; fix the errors, or add --allow-invalid", out))
		return statusInvalid
	}
	for _, change := range plan.Changes {
		fmt.Fprintln(stdout, printable(change))
	}
	return write(result, c.force)
}

// sourceRoot returns the folder that the level's texture paths start from. --root may name another
// game than the level's: if none of the textures is there, the level's own game folder is used.
func sourceRoot(path string, level *model.Level, game project.Project) string {
	scene := level.Scene()
	if level.Format == model.Cub && slices.ContainsFunc(model.Elements(), func(id model.Element) bool {
		_, err := os.Stat(export.Resolve(scene[id], game.Root))
		return id.IsTexture() && scene[id] != "" && err == nil
	}) {
		return game.Root
	}
	if own, err := project.Of(path, scene, ""); err == nil && own.File == game.File {
		return own.Root
	}
	return game.Root
}
