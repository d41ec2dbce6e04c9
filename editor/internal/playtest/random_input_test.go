package playtest

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"cubber/assets"
	"cubber/export"
	"cubber/internal/sound"
	"cubber/model"
	"cubber/preview"
)

var randomSteps = flag.Int("steps", 600, "random inputs for each level of TestRandomPlay")

// TestRandomPlay fights with sound in both views, while the level is edited under the player.
func TestRandomPlay(t *testing.T) {
	moves := []fyne.KeyName{fyne.KeyW, fyne.KeyA, fyne.KeyS, fyne.KeyD, fyne.KeyLeft, fyne.KeyRight, fyne.KeyX, fyne.KeyE, fyne.KeySpace}
	others := []fyne.KeyName{fyne.KeyTab, fyne.KeyM, fyne.KeyReturn, fyne.KeyR, fyne.KeyP, fyne.KeyN, fyne.KeyO, fyne.KeyU, fyne.KeyB, fyne.KeyK,
		fyne.KeyC, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyMinus, fyne.KeyPlus, fyne.Key0, fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5}
	keys := append(slices.Repeat(moves, 6), others...)
	for format, text := range map[model.Format][]byte{model.Ber: assets.SampleBonusBer(), model.Cub: assets.SampleBonus()} {
		t.Run(fmt.Sprint(format), func(t *testing.T) {
			level, err := export.Decode(text, format)
			if err != nil {
				t.Fatal(err)
			}
			level = level.WithRules(armedRules(3))
			player := sound.NewPlayer(make(speaker))
			defer player.Close()
			opened, err := Open(test.NewTempApp(t), func(func()) {}, "a", level, preview.NewArt(preview.Look{}), Options{Sound: player})
			if err != nil {
				t.Fatal(err)
			}
			SetSounds(opened, steadyMusic(), nil)
			r, random, shots := opened.(window).run, rand.New(rand.NewPCG(1, 1)), 0
			for range *randomSteps {
				event := &fyne.KeyEvent{Name: keys[random.IntN(len(keys))]}
				switch n := random.IntN(20); {
				case n < 6:
					r.gameView.KeyDown(event)
				case n < 16:
					r.gameView.KeyUp(event)
				case n == 16:
					SetLevel(opened, withRandomTile(r.level, random), r.art)
				case n == 17:
					r.setUnfocused(random.IntN(4) == 0)
				default:
					r.gameView.paint(image.NewRGBA(image.Rect(0, 0, 1+random.IntN(400), 1+random.IntN(300))), 1)
				}
				before := r.game.Weapon()
				r.step(time.Duration(random.IntN(100)) * time.Millisecond)
				if r.game.Weapon() != before {
					shots++
				}
			}
			if shots == 0 {
				t.Error("the weapon was never used")
			}
		})
	}
}

func withRandomTile(level *model.Level, random *rand.Rand) *model.Level {
	const tiles = "01XXTDB"
	changed, tile := model.Cell{X: random.IntN(level.Width), Y: random.IntN(level.Height())}, model.Tile(tiles[random.IntN(len(tiles))])
	return level.WithMap(model.Build(level.Format, level.Width, level.Height(), func(c model.Cell) model.Tile {
		if c == changed {
			return tile
		}
		return level.At(c)
	}))
}
