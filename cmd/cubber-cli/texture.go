package main

import (
	"fmt"
	"image"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"cubber/export/texture"
)

type textureConverter struct {
	size  sizeFlag
	over  string
	force bool
}

func textureCommand() *cobra.Command {
	var t textureConverter
	cmd := &cobra.Command{
		Use:   "texture IN OUT",
		Short: "Convert an image (XPM, XPM42, PNG, JPEG, GIF, BMP, WebP) to XPM, XPM42 or PNG",
		Args:  arguments(2, 2),
		RunE:  func(_ *cobra.Command, args []string) error { return t.convert(args[0], args[1]) },
	}
	cmd.Flags().Var(&t.size, "size", "scale to this size, without blur")
	cmd.Flags().StringVar(&t.over, "over", "", "draw it on top of this `IMAGE`, such as the floor, because MiniLibX has no transparency")
	addForceFlag(cmd, &t.force)
	return cmd
}

func (t *textureConverter) convert(in, out string) error {
	format, _ := texture.FormatOf(out)
	if !slices.Contains(texture.GameFormats(), format) {
		return fmt.Errorf("the name %s must end in .xpm, .xpm42 or .png, to choose the format", out)
	}
	if err := checkImageSize(t.size); err != nil {
		return err
	}
	if err := refuseExisting(out, t.force); err != nil {
		return err
	}
	img, err := loadImage(in)
	if err != nil {
		return err
	}
	if t.size != (sizeFlag{}) {
		img = texture.Scale(img, t.size.X, t.size.Y)
	}
	if t.over != "" {
		floor, err := loadImage(t.over)
		if err != nil {
			return err
		}
		img = texture.Over(img, floor)
	}
	return writeImage(out, img, format, t.force)
}

func loadImage(path string) (*image.NRGBA, error) {
	loaded, err := texture.Load(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	for _, damage := range loaded.Damage {
		fmt.Fprintln(os.Stderr, printable(fmt.Sprintf("%s: warning: %s", path, damage)))
	}
	return loaded.Image, nil
}
