// Package texture reads, writes and reshapes the images that the games draw.
//
// It reads XPM, XPM42, PNG, JPEG, GIF, BMP and WebP generously, and writes XPM and
// XPM42 in the narrow form that MiniLibX and MLX42 read correctly.
package texture

import (
	"image"
	"path/filepath"
	"strings"
)

// Format is a kind of image file.
type Format string

// The formats that can be read. All but JPEG, GIF and WebP can be written too.
const (
	XPM   Format = "xpm"
	PNG   Format = "png"
	XPM42 Format = "xpm42"
	JPEG  Format = "jpeg"
	GIF   Format = "gif"
	BMP   Format = "bmp"
	WebP  Format = "webp"
)

// GameFormats lists the formats that games can load: XPM with MiniLibX, and the others with MLX42.
func GameFormats() []Format { return []Format{XPM, PNG, XPM42} }

// The limits of what is read.
const (
	MaxSide  = 8192     // pixels of width or height
	MaxBytes = 64 << 20 // length of a file
)

// Texture is a decoded image file.
type Texture struct {
	// Image has its origin at (0, 0).
	Image *image.NRGBA
	// Format is told by the file's content, not by its name.
	Format Format
	// Damage says where the file is broken, if it could be read only in part.
	Damage []string
	// Unportable says why MiniLibX would misread this XPM file, or MLX42 this
	// XPM42 or PNG file, even if it is sound. It is empty for the other formats.
	Unportable []string
	// OnlySlow says that Unportable is only about the time that loading takes.
	OnlySlow bool
	// Remarks say what another version of MiniLibX would get wrong, though
	// the usual library for the format reads the file rightly.
	Remarks []string
}

// FormatOf tells the format that the extension of path stands for, in any case.
func FormatOf(path string) (Format, bool) {
	extension := strings.TrimPrefix(filepath.Ext(path), ".")
	switch format := Format(strings.ToLower(extension)); format {
	case XPM, PNG, XPM42, JPEG, GIF, BMP, WebP:
		return format, true
	case "jpg":
		return JPEG, true
	}
	return "", false
}

// name is the format as messages spell it.
func (f Format) name() string {
	if f == WebP {
		return "WebP"
	}
	return strings.ToUpper(string(f))
}
