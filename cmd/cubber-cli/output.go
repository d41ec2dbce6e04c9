package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/model"
)

// mapOutput holds the flags of the commands that write maps.
type mapOutput struct {
	root, dialect, textureFormat  string
	textureSize                   int
	finalNewline, keepBoth, force bool
}

func (o *mapOutput) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	addRootFlag(cmd, &o.root)
	flags.StringVar(&o.dialect, "dialect", "", "the cub3D subject to write for: `2020` or current (default: the project's, else the level's)")
	flags.StringVar(&o.textureFormat, "texture-format", "", "write textures as `xpm` (MiniLibX, the default), png or xpm42 (MLX42)")
	flags.IntVar(&o.textureSize, "texture-size", 0, "scale textures to `N` pixels a side (default: a size that is fit already, else 64)")
	flags.BoolVar(&o.finalNewline, "final-newline", false, "end the file with a newline, or not with =false (default: as the maps in that folder, else true)")
	flags.BoolVar(&o.keepBoth, "keep-both", false, "give a texture another name if a different file has its own")
	addForceFlag(cmd, &o.force)
}

func addForceFlag(cmd *cobra.Command, force *bool) {
	cmd.Flags().BoolVar(force, "force", false, "replace files that exist")
}

// target works out where and how to write a map. With no --dialect, a .cub is for 2020 if the level or the project is.
func (o *mapOutput) target(cmd *cobra.Command, path string, is2020 bool) (export.Target, project.Project, error) {
	game, err := project.Of(path, nil, o.root)
	t := export.Target{Path: path, Root: game.Root, Rules: game.Rules, FinalNewline: game.FinalNewline, TextureSize: o.textureSize, KeepBoth: o.keepBoth,
		TexturesFolder: game.TexturesFolder, TextureFormat: texture.Format(cmp.Or(o.textureFormat, game.TextureFormat, string(texture.XPM)))}
	if cmd.Flags().Changed("final-newline") {
		t.FinalNewline = &o.finalNewline
	}
	var named bool
	t.Format, named = export.FormatOf(path)
	t.Is2020 = o.dialect == "2020" || o.dialect == "" && (is2020 || game.Dialect2020)
	switch {
	case !named:
		err = fmt.Errorf("the name %s must end in .ber or .cub, which says what to write", path)
	case o.dialect != "" && o.dialect != "2020" && o.dialect != "current":
		err = fmt.Errorf("there is no dialect %q; choose 2020 or current", o.dialect)
	case o.dialect == "2020" && t.Format != model.Cub:
		err = errors.New("--dialect 2020 is for .cub files only")
	case t.TextureFormat != texture.XPM && t.TextureFormat != texture.PNG && t.TextureFormat != texture.XPM42:
		err = fmt.Errorf("games do not read %q textures; choose xpm, png or xpm42", t.TextureFormat)
	case o.textureSize < 0 || o.textureSize > texture.MaxSide:
		err = fmt.Errorf("--texture-size must be from 1 to %d", texture.MaxSide)
	}
	return t, game, err
}

// refuseExisting keeps a command from replacing a file without --force.
func refuseExisting(path string, force bool) error {
	if _, err := os.Lstat(path); err == nil && !force {
		return fmt.Errorf("%s exists; add --force to replace it", path)
	}
	return nil
}

// write writes the files and names those that were not there already.
func write(files []export.File, force bool) error {
	var written []string
	for i, f := range files {
		isTexture := i < len(files)-1 // what was asked for comes last
		switch effect := f.Effect(); {
		case effect == export.Replaces && !force && isTexture:
			return fmt.Errorf("%s exists, and is another picture; add --force to replace it, or --keep-both", f.Path)
		case effect == export.Replaces && !force:
			return refuseExisting(f.Path, force)
		case effect == export.Replaces && isTexture: // other maps may show it
			written = append(written, "replaced "+f.Path)
		case effect != export.Keeps || !isTexture:
			written = append(written, "wrote "+f.Path)
		}
	}
	if err := export.WriteFiles(files); err != nil {
		return err
	}
	for _, line := range written {
		fmt.Fprintln(stdout, printable(line))
	}
	return nil
}
