package forms

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/kit"
	"cubber/model"
	"cubber/model/generate"
	"cubber/preview"
)

// Generate shows a maze live as its settings change. They are kept in options for the next time.
func Generate(host Host, base *model.Level, art *preview.Art, options *generate.Options, done func(*model.Level)) {
	p := newProposal(host, art, fyne.NewSize(400, 300))
	var update func()
	changed := func() { update() }
	size := newSizeFields(image.Pt(options.Width, options.Height), generate.MinSide, model.MaxSide, changed)
	seed := kit.NewNumber("seed", options.Seed, math.MinInt64, math.MaxInt64, changed)
	reroll := kit.NewButton(kit.Face{Label: "Reroll", Icon: kit.Icon(assets.IconDice), Weight: kit.Plain}, func() {
		seed.SetText(strconv.Itoa(rand.IntN(1_000_000)))
	})
	items := kit.NewNumber("number of collectibles", int64(options.Collectibles), 0, model.MaxCells, changed)
	if items.PlaceHolder = "auto"; options.Collectibles == generate.AutoCollectibles {
		items.Put("")
	}
	bias := kit.NewSlider(options.Bias, 0, 100, func(percent int) { options.Bias = percent; update() })
	loops := kit.NewSlider(options.Loops, 0, 100, func(percent int) { options.Loops = percent; update() })
	biasNote, loopsNote := kit.NewNote("", 240), kit.NewNote("", 240)

	update = func() {
		biasNote.Set(fmt.Sprintf("%d %% vertical, %d %% horizontal", 100-options.Bias, options.Bias))
		if loopsNote.Set(fmt.Sprintf("%d %% of dead ends opened", options.Loops)); options.Loops == 0 {
			loopsNote.Set("None: a perfect maze")
		}
		size, badSize := size.value()
		seed, badSeed := seed.Value()
		count, badCount := items.Value()
		if strings.TrimSpace(items.Text) == "" {
			count, badCount = generate.AutoCollectibles, nil
		}
		if badSeed != nil {
			badSeed = fmt.Errorf("the seed must be a whole number")
		}
		err := cmp.Or(badSize, badSeed, badCount)
		if err == nil {
			options.Width, options.Height, options.Seed, options.Collectibles = size.X, size.Y, seed, int(count)
		}
		options := *options
		p.make(func(ctx context.Context) (*model.Level, string, error) {
			if err != nil {
				return nil, "", err
			}
			level, err := generate.Level(ctx, base, options)
			return level, "It replaces this level's map, as one undo step. The same settings always give the same maze.", err
		})
	}
	update()

	itemsField := kit.Field("Collectibles", kit.Row(0, items.Box()))
	kit.SetVisible(itemsField, base.Format == model.Ber || base.Is2020())
	p.show(host, &kit.Dialog{Title: "Generate a Sidewinder maze", Width: 760, Focus: size.width.Entry}, kit.Column(10,
		kit.Field("Size", size.row("cells")),
		kit.Field("Seed", kit.Sides(nil, seed.Entry, reroll)),
		itemsField,
		kit.Field("Runs", kit.Column(0, bias, biasNote)),
		kit.Field("Loops", kit.Column(0, loops, loopsNote)),
	), "Generate", done)
}
