package learn

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cubber/model"
)

func TestWhatALoadedImageShows(t *testing.T) {
	for _, c := range []struct {
		name, statement, images string
		want                    model.Role // of the first image
	}{
		{"four ways to walk", `load("%s");`, "up1 down1 left1 right1", model.Spawn},
		{"at rest beside those", `load("%s");`, "immobile back front left right", model.Spawn},
		{"an enemy's four ways", `g->enemy = load("%s");`, "up down left right", model.Enemy},
		{"the sides of a frame", `load("%s");`, "left right top bot", model.Unknown},
		{"drawn onto the background", `put(g->bg, "%s");`, "zork blip quux floor wall", model.Unknown},
		{"the background", `g->bg = load("%s");`, "zork", model.Floor},
		{"a counter's digit", `if (c == '1') put("%s");`, "units_1", model.Unknown},
	} {
		root, code, images := t.TempDir(), "", strings.Fields(c.images)
		for _, name := range images {
			write(t, root, name+".xpm", []byte(`"64 64 1 1"`))
			code += fmt.Sprintf(c.statement, name+".xpm")
		}
		write(t, root, "Makefile", []byte("so_long:\n\tcc main.c -o so_long\n"))
		write(t, root, "main.c", []byte("void start(void) { "+code+" }"))
		found, err := Game(t.Context(), root)
		if err != nil {
			t.Fatal(err)
		}
		i := slices.IndexFunc(found.Loaded, func(image LoadedImage) bool { return image.File == images[0]+".xpm" })
		if i < 0 || found.Loaded[i].Role != c.want {
			t.Errorf("%s: %s is no %v in %v", c.name, images[0], c.want, found.Loaded)
		}
	}
}
