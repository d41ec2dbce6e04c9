package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/artset"
	"cubber/internal/learn"
	"cubber/internal/newfile"
	"cubber/model"
)

type artWriter struct {
	set, folder, textureFormat                  string
	size                                        int
	list, ownNames, restore, transparent, force bool
}

func artCommand() *cobra.Command {
	var a artWriter
	cmd := &cobra.Command{
		Use:   "art -o DIR",
		Short: "Write a ready set of sprites and walls, in your game's size and format",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return a.run(cmd) },
	}
	flags := cmd.Flags()
	flags.BoolVar(&a.list, "list", false, "print the names of the sets")
	flags.StringVar(&a.set, "set", artset.All()[0].Name, "the `NAME` of the set")
	flags.StringVarP(&a.folder, "output", "o", "", "write into this `DIR`; with --own-names and --restore, your game's folder (default there: this folder)")
	flags.IntVar(&a.size, "size", 0, "make the images `N`xN pixels (default: as your game needs, or else 64)")
	flags.StringVar(&a.textureFormat, "texture-format", "", "write `xpm` (MiniLibX), png or xpm42 (MLX42) (default: as your game needs, or else xpm)")
	flags.BoolVar(&a.transparent, "transparent", false, "do not draw the floor behind the figures, which MiniLibX on Linux needs")
	flags.BoolVar(&a.ownNames, "own-names", false, "replace the sprites that your so_long's source loads, each in its size and format")
	flags.BoolVar(&a.restore, "restore", false, "bring back the images that a set has replaced in your game")
	addForceFlag(cmd, &a.force)
	return cmd
}

func (a *artWriter) run(cmd *cobra.Command) error {
	if a.list {
		for _, set := range artset.All() {
			fmt.Fprintln(stdout, set.Name)
		}
		return nil
	}
	set, err := artset.Named(a.set)
	if err := cmp.Or(err, a.checkFlags(cmd.Flags().Changed("size"))); err != nil {
		return err
	}
	folder, err := filepath.Abs(a.folder)
	if err != nil {
		return err
	}
	game, found, err := gameForArt(cmd.Context(), folder)
	if err != nil {
		return err
	}
	output := artset.OutputFor(game.Settings)
	output.Transparent = a.transparent
	switch {
	case a.restore:
		return a.bringBack(cmp.Or(game.Root, folder))
	case a.ownNames:
		return a.writeOwnNames(cmd.Context(), set, game, found, output)
	}
	output.TileSize, output.WallSize = cmp.Or(a.size, output.TileSize), cmp.Or(a.size, output.WallSize)
	output.Format = cmp.Or(texture.Format(a.textureFormat), output.Format)
	return a.writePlainNames(set, folder, game, output)
}

func (a *artWriter) checkFlags(hasSize bool) error {
	switch {
	case a.ownNames && a.restore:
		return errors.New("choose either --own-names or --restore")
	case (a.ownNames || a.restore) && (hasSize || a.textureFormat != ""):
		return errors.New("with --own-names and --restore each image keeps its size and format, so leave out --size and --texture-format")
	case a.folder == "" && !a.ownNames && !a.restore:
		return errors.New("name the folder to write into, with -o DIR")
	case hasSize && (a.size < artset.MinSize || a.size > artset.MaxSize):
		return fmt.Errorf("--size must be from %d to %d", artset.MinSize, artset.MaxSize)
	case a.textureFormat != "" && !slices.Contains(texture.GameFormats(), texture.Format(a.textureFormat)):
		return fmt.Errorf("games do not read %q textures; choose xpm, png or xpm42", a.textureFormat)
	}
	return nil
}

// gameForArt finds the game that a folder is in. The folder need not exist yet. Without a game, the project has no Root.
func gameForArt(ctx context.Context, folder string) (game project.Project, found *learn.Findings, err error) {
	file := filepath.Join(folder, "wall")
	game, err = project.Of(file, nil, "")
	if err != nil {
		return game, nil, err
	}
	if game.File != "" {
		found, _ = learn.Game(ctx, game.Root)
	} else {
		found, _ = learn.Around(ctx, file) // Art can be written outside a game too.
		game.Root = ""
	}
	if found != nil {
		game.Root, game.Settings = cmp.Or(game.Root, found.Root), game.Or(found.Settings)
	}
	return game, found, nil
}

func (a *artWriter) writePlainNames(set artset.Set, folder string, game project.Project, output artset.Output) error {
	sprites, err := set.Sprites(folder, output)
	if err != nil {
		return err
	}
	walls, err := set.PlainWalls(folder, output)
	if err != nil {
		return err
	}
	write := export.WriteFiles
	if game.Root != "" {
		write = func(files []export.File) error { return artset.Write(game.Root, files) }
		sayFitted(game, []string{fmt.Sprintf("%d-pixel tiles", output.TileSize), strings.ToUpper(string(output.Format))})
	}
	if err := a.write(append(sprites, walls...), write); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "the colours for a .cub are F %s and C %s\n", set.Floor, set.Ceiling)
	return nil
}

func (a *artWriter) writeOwnNames(ctx context.Context, set artset.Set, game project.Project, found *learn.Findings, output artset.Output) error {
	switch {
	case game.Root == "":
		return errors.New("--own-names needs a so_long: run it in your game's folder, or name that with -o")
	case found != nil && found.Format == model.Cub:
		return errors.New("--own-names is for so_long; a cub3D loads the textures that each level names")
	}
	files, others, err := set.UnderOwnNames(ctx, game, found, output)
	if err != nil {
		return err
	}
	if err := a.write(files, func(files []export.File) error { return artset.Write(game.Root, files) }); err != nil {
		return err
	}
	for _, path := range others {
		fmt.Fprintf(os.Stderr, "the set has no picture for %s\n", printable(fromHere(path)))
	}
	if artset.HasBackups(game.Root) {
		fmt.Fprintf(os.Stderr, "your old images are in %s; art --restore brings them back\n", printable(fromHere(filepath.Join(game.Root, artset.BackupFolder))))
	}
	return nil
}

func (a *artWriter) bringBack(gameFolder string) error {
	files, err := artset.OldImages(gameFolder)
	if err != nil {
		return err
	}
	return a.write(files, func(files []export.File) error { return artset.Restore(gameFolder, files) })
}

// write writes all of the files or, if one would be replaced without --force, lists those and writes none.
func (a *artWriter) write(files []export.File, write func([]export.File) error) error {
	replaced := newfile.Replaced(files)
	if len(replaced) > 0 && !a.force {
		for _, path := range replaced {
			fmt.Fprintln(os.Stderr, "would replace", printable(fromHere(path)))
		}
		return errors.New("nothing was written, because files exist; add --force to replace them")
	}
	if err := write(files); err != nil {
		return err
	}
	for _, file := range files {
		verb := "wrote"
		if slices.Contains(replaced, file.Path) {
			verb = "replaced"
		}
		fmt.Fprintln(stdout, verb, printable(fromHere(file.Path)))
	}
	return nil
}

// fromHere shortens a path that lies in the working folder.
func fromHere(path string) string {
	here, _ := os.Getwd() // Without one, the path stays whole.
	short, _ := export.PathFrom(here, path)
	return short
}
