package testpack

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"cubber/export/texture"
	"cubber/model"
)

const plainSide, plainColour = 64, "#AA5533"

// disputedTextureRecipes change all four walls, or they would also differ in size from the user's.
// The files have the format of the user's own, since a game loads only one.
func disputedTextureRecipes(scene model.Scene) []recipe {
	format, _ := texture.FormatOf(scene[model.NorthTexture])
	if !slices.Contains(texture.GameFormats(), format) {
		format = texture.XPM
	}
	onWalls := func(name, content string) edit {
		return useTexture(textureFile{name + "." + string(format), content}, walls...)
	}
	intact := plainTexture(plainSide, plainSide, format)
	recipes := []recipe{
		withProblem(model.TextureSize, "", "the wall textures are 48×20", onWalls("oblong", plainTexture(48, 20, format))),
		withProblem(model.Spacing, "path", "the texture paths have a space in them", onWalls("two words", intact)),
	}
	if format != texture.XPM {
		return recipes
	}
	return append(recipes,
		withProblem(model.TextureFormat, "", "the wall textures have a colour of three digits", onWalls("short-colour", plainXPM(plainSide, plainSide, "#A53"))),
		withProblem(model.TextureDamaged, "", "a row of the wall textures is too short", onWalls("short-row", strings.Replace(intact, `aa"`, `"`, 1))))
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
