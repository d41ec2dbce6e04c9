package testpack

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"cubber/export"
	"cubber/export/texture"
	"cubber/model"
)

const plainSide, plainColour = 64, "#AA5533"

// disputedTextureRecipes change all four walls, or they would also differ in size from the user's.
// The files have the format and the side of the user's own, since a game may load only those, and then fail for the wrong reason.
func disputedTextureRecipes(scene model.Scene, side int) []recipe {
	format, _ := texture.FormatOf(scene[model.NorthTexture])
	if !slices.Contains(texture.GameFormats(), format) {
		format = texture.XPM
	}
	onWalls := func(name, content string) edit {
		return useTexture(textureFile{name + "." + string(format), content}, walls...)
	}
	intact := plainTexture(side, side, format)
	recipes := []recipe{
		withProblem(model.TextureSize, "", "the wall textures are 48×20", onWalls("oblong", plainTexture(48, 20, format))),
		withProblem(model.Spacing, "path", "the texture paths have a space in them", onWalls("two words", intact)),
	}
	if format != texture.XPM {
		return recipes
	}
	return append(recipes,
		withProblem(model.TextureFormat, "", "the wall textures have a colour of three digits", onWalls("short-colour", plainXPM(side, side, "#A53"))),
		withProblem(model.TextureDamaged, "", "a row of the wall textures is too short", onWalls("short-row", strings.Replace(intact, `aa"`, `"`, 1))))
}

// wallSide returns the side of a level's north wall, unless that is no usual square.
func wallSide(source export.Source, level *model.Level) int {
	const smallest, largest = 16, 1024
	north, _ := level.Value(model.NorthTexture)
	if wall := source.Pictures([]string{north})[north]; wall.Content != nil {
		if size := wall.Content.Image.Rect.Size(); size.X == size.Y && smallest <= size.X && size.X <= largest {
			return size.X
		}
	}
	return plainSide
}

// plainTexture is a file of one colour.
func plainTexture(width, height int, format texture.Format) string {
	if format == texture.XPM {
		return plainXPM(width, height, plainColour)
	}
	var file bytes.Buffer
	picture := image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{color.NRGBA{0xAA, 0x55, 0x33, 0xFF}})
	_ = texture.Encode(&file, picture, format) // It can write every format that a game loads.
	return file.String()
}

// useTexture points elements to a texture that comes with the pack.
func useTexture(file textureFile, ids ...model.Element) edit {
	return one(func(d draft) draft {
		d.texture = &file
		return d.withValue(file.path(), ids...)
	})
}

func (t textureFile) path() string { return texturesPlaceholder + "/" + t.name }

func plainXPM(width, height int, colour string) string {
	rows := strings.Repeat(",\n\""+strings.Repeat("a", width)+`"`, height)
	return fmt.Sprintf("/* XPM */\nstatic char *wall[] = {\n\"%d %d 1 1\",\n\"a c %s\"%s\n};\n", width, height, colour, rows)
}
