package testpack

import (
	"fmt"
	"strings"

	"cubber/model"
)

// disputedTextureRecipes change all four walls, or they would also differ in size from the user's.
func disputedTextureRecipes() []recipe {
	const side, colour = 64, "#AA5533"
	onWalls := func(name, content string) edit { return useTexture(textureFile{name, content}, walls...) }
	intact := plainXPM(side, side, colour)
	return []recipe{
		withProblem(model.TextureSize, "", "the wall textures are 48×20", onWalls("oblong.xpm", plainXPM(48, 20, colour))),
		withProblem(model.TextureFormat, "", "the wall textures have a colour of three digits", onWalls("short-colour.xpm", plainXPM(side, side, "#A53"))),
		withProblem(model.TextureDamaged, "", "a row of the wall textures is too short", onWalls("short-row.xpm", strings.Replace(intact, `aa"`, `"`, 1))),
		withProblem(model.Spacing, "path", "the texture paths have a space in them", onWalls("two words.xpm", intact)),
	}
}

// useTexture points elements to a texture that comes with the pack.
func useTexture(texture textureFile, ids ...model.Element) edit {
	return one(func(d draft) draft {
		d.texture = &texture
		return d.withValue(texture.path(), ids...)
	})
}

func (t textureFile) path() string { return texturesPlaceholder + "/" + t.name }

func plainXPM(width, height int, colour string) string {
	rows := strings.Repeat(",\n\""+strings.Repeat("a", width)+`"`, height)
	return fmt.Sprintf("/* XPM */\nstatic char *wall[] = {\n\"%d %d 1 1\",\n\"a c %s\"%s\n};\n", width, height, colour, rows)
}
