package main

import (
	"bytes"
	"fmt"
	"image"

	"cubber/export"
	"cubber/export/texture"
)

func writeImage(path string, img image.Image, format texture.Format, force bool) error {
	data := new(bytes.Buffer)
	if format == texture.BMP { // Growing the buffer would take twice the memory.
		const header, rowPadding = 256, 3
		size := img.Bounds().Size()
		data.Grow(header + (3*size.X+rowPadding)*size.Y)
	}
	if err := texture.Encode(data, img, format); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if err := refuseExisting(path, force); err != nil { // Another program may have made it while we were drawing.
		return err
	}
	if err := export.WriteFiles([]export.File{{Path: path, Data: data.Bytes()}}); err != nil {
		return err
	}
	fmt.Fprintln(stdout, "wrote", printable(path))
	return nil
}

func checkImageSize(size sizeFlag) error {
	if size.X > texture.MaxSide || size.Y > texture.MaxSide {
		return fmt.Errorf("%d×%d pixels is too large; the limit is 8,192 on each side", size.X, size.Y)
	}
	return nil
}
