package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/exporting"
	"cubber/internal/load"
	"cubber/model"
)

// mapOutput holds the flags of the commands that write maps.
type mapOutput struct {
	root, dialect, textureFormat  string
	textureSize                   int
	finalNewline, keepBoth, force bool
	part                          project.Part
	lineEnds                      project.LineEnds
}

func (o *mapOutput) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	addRootFlag(cmd, &o.root)
	addPartFlag(cmd, &o.part)
	addLineEndsFlag(cmd, &o.lineEnds)
	flags.StringVar(&o.dialect, "dialect", "", "the cub3D subject to write for: `2020` or current (default: as your game needs, or else as in the level)")
	flags.StringVar(&o.textureFormat, "texture-format", "", "write textures as `xpm` (MiniLibX), png or xpm42 (MLX42) (default: as your game needs, or else xpm)")
	flags.IntVar(&o.textureSize, "texture-size", 0, "scale textures to `N`xN pixels (default: automatic)")
	flags.BoolVar(&o.finalNewline, "final-newline", false, "end the file with a newline; =false leaves it out (default: like your game's maps, or else like those in that folder)")
	flags.BoolVar(&o.keepBoth, "keep-both", false, "give a texture a new name if a different file already has its name")
	addForceFlag(cmd, &o.force)
}

func addForceFlag(cmd *cobra.Command, force *bool) {
	cmd.Flags().BoolVar(force, "force", false, "replace files that exist")
}

// exporter checks the flags and finds the game to write for. With no --dialect, a .cub is for 2020 if the level or the game is.
func (o *mapOutput) exporter(cmd *cobra.Command, path string, levels ...*model.Level) (*exporting.Exporter, error) {
	format, named := export.FormatOf(path)
	choices := exporting.Choices{Kind: export.Kind{Format: format}, Path: path, Root: o.root, Part: o.part, LineEnds: o.lineEnds,
		TextureFormat: texture.Format(o.textureFormat), TextureSize: o.textureSize, KeepBoth: o.keepBoth}
	if cmd.Flags().Changed("final-newline") {
		choices.FinalNewline = &o.finalNewline
	}
	switch {
	case !named:
		return nil, fmt.Errorf("the name %s must end in .ber or .cub, to choose the format", path)
	case o.dialect != "" && o.dialect != "2020" && o.dialect != "current":
		return nil, fmt.Errorf("there is no dialect %q; choose 2020 or current", o.dialect)
	case o.dialect == "2020" && format != model.Cub:
		return nil, errors.New("--dialect 2020 is for .cub files only")
	case o.textureFormat != "" && !slices.Contains(texture.GameFormats(), choices.TextureFormat):
		return nil, fmt.Errorf("games do not read %q textures; choose xpm, png or xpm42", o.textureFormat)
	case o.textureSize < 0 || o.textureSize > texture.MaxSide:
		return nil, fmt.Errorf("--texture-size must be from 1 to %d", texture.MaxSide)
	}
	e, err := exporting.New(cmd.Context(), load.NewCache(), choices, levels...)
	if err != nil {
		return nil, err
	}
	e.Target.Is2020 = o.dialect == "2020" || o.dialect == "" && (slices.ContainsFunc(levels, (*model.Level).Is2020) || e.Project.Dialect2020)
	if e.Learned {
		hasHeader := func(level *model.Level) bool { return level.Format == model.Cub }
		sayFitted(e.Project, exportDetails(e.Project, e.Target, !slices.ContainsFunc(levels, hasHeader)))
	}
	return e, nil
}

// refuseExisting keeps a command from replacing a file without --force.
func refuseExisting(path string, force bool) error {
	if _, err := os.Lstat(path); err == nil && !force {
		return fmt.Errorf("%s exists; add --force to replace it", path)
	}
	return nil
}

// write writes the files of an export, and names them, but for the textures that were there already.
func write(r exporting.Result, force bool) error {
	var written []string
	for i, f := range r.Plan.Files {
		switch effect, isTexture := r.Effects[i], r.IsTexture(i); {
		case effect == export.Replaces && !force && isTexture:
			return fmt.Errorf("%s exists, and is a different image; add --force to replace it, or --keep-both", f.Path)
		case effect == export.Replaces && !force:
			return refuseExisting(f.Path, force)
		case effect == export.Replaces && isTexture: // Say so, because other levels may use it.
			written = append(written, "replaced "+f.Path)
		case effect != export.Keeps || !isTexture:
			written = append(written, "wrote "+f.Path)
		}
	}
	if err := export.WriteFiles(r.Plan.Files); err != nil {
		return err
	}
	for _, line := range written {
		fmt.Fprintln(stdout, printable(line))
	}
	return nil
}
