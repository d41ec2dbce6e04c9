package testpack

import (
	"fmt"
	"strings"

	"cubber/model"
)

// disputedTextureRecipes change all four walls, or they would also differ in size from the user's.
func disputedTextureRecipes() []recipe {
	const side, colour = 64, "#AA5533"
	onWalls := func(name, content string) edit { return show(prop{name, content}, walls...) }
	sound := plainXPM(side, side, colour)
	return []recipe{
		disputed(model.TextureSize, "", "the wall textures are 48×20", onWalls("oblong.xpm", plainXPM(48, 20, colour))),
		disputed(model.TextureFormat, "", "the wall textures have a colour of three digits", onWalls("short-colour.xpm", plainXPM(side, side, "#A53"))),
		disputed(model.TextureDamaged, "", "a row of the wall textures is too short", onWalls("short-row.xpm", strings.Replace(sound, `aa"`, `"`, 1))),
		disputed(model.Spacing, "path", "the texture paths have a space in them", onWalls("two words.xpm", sound)),
	}
}

// show points elements to a texture that comes with the pack.
func show(texture prop, ids ...model.Element) edit {
	return one(func(d draft) draft {
		d.prop = &texture
		return d.withValue(propFolder+"/"+texture.name, ids...)
	})
}

func plainXPM(width, height int, colour string) string {
	rows := strings.Repeat(",\n\""+strings.Repeat("a", width)+`"`, height)
	return fmt.Sprintf("/* XPM */\nstatic char *wall[] = {\n\"%d %d 1 1\",\n\"a c %s\"%s\n};\n", width, height, colour, rows)
}
