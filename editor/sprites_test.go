package editor

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/canvas"

	"cubber/editor/internal/ui"
)

func TestTheSpritesPageKeepsAndAddsPieces(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", "[sprites]\nplayer_west = 'art/a.xpm'\nwall_top = 'art/a.xpm'\n")
	u.file("art/a.xpm", onePixel)
	u.file("art/front.xpm", onePixel)
	u.openText("a.ber", validBer)
	u.do("game.settings")
	for _, label := range []string{"Sprites", "Facings", "Wall pieces", "Add this piece…"} {
		u.tap(label)
	}
	u.fill("front")
	u.tap("Use")
	u.tap("Standard tiles")
	u.tap("Save to cubber.toml")
	u.waitFor("the new piece", func() bool { return u.Doc().Game().Sprites["wall_edge_s"] == "art/front.xpm" })
	if sprites := u.Doc().Game().Sprites; len(sprites) != 3 || sprites["player_west"] == "" || sprites["wall_top"] == "" {
		t.Errorf("the sprites are %v", sprites)
	}
}

func TestThePaletteShowsWhatATileWrites(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", "[tiles.M]\nrole = 'enemy'\n")
	u.openText("a.ber", validBer)
	for label, letter := range map[string]string{"Wall": "1", "Collectible": "C", "Enemy": "M"} {
		if props := u.button(label).Props(); props.Badge != letter {
			t.Errorf("%s shows %q", label, props.Badge)
		}
	}
}

func TestTheFullestPaletteCutsNoName(t *testing.T) {
	u := newUser(t)
	u.do("game.settings")
	u.tap("Bonus")
	u.tap("Use for this level")
	for _, button := range shown[*ui.Button](u.leftPages.Object) {
		label := button.Props().Label
		isWhole := func(text *canvas.Text) bool { return text.Text == label }
		if button.Props().Badge != "" && !slices.ContainsFunc(shown[*canvas.Text](button), isWhole) {
			t.Errorf("the name %s is cut", label)
		}
	}
}
