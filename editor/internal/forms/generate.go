package forms

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/assets"
	"cubber/editor/internal/kit"
	"cubber/model"
	"cubber/model/edit"
	"cubber/model/generate"
	"cubber/preview"
)

// Generation is what the Generate form starts from, and whom it answers.
type Generation struct {
	Base      *model.Level
	Selection *edit.Selection
	Art       *preview.Art
	Options   *generate.Options // kept for the next time

	Done     func(*model.Level)
	MakePack func()
}

type generateForm struct {
	Generation
	proposal *proposal
	carving  *carving

	algorithms                  *kit.Choice[generate.Algorithm]
	size                        sizeFields
	seed, items, doors, enemies *kit.Number
	corridors                   *kit.Choice[int]
	symmetries                  *kit.Choice[generate.Symmetry]
	irregular, selection        *kit.Check

	description, biasNote, loopsNote *kit.Text
	wholeMap, biasField              *fyne.Container
	watch, pack                      *kit.Button
}

// Generate shows a level live as its settings change.
func Generate(host Host, g Generation) {
	f := &generateForm{Generation: g, proposal: newProposal(host, g.Art, fyne.NewSize(430, 380))}
	f.carving = newCarving(host, f.proposal)
	d := &kit.Dialog{Title: "Generate", Width: 880, OnClose: f.carving.stop}
	f.watch = d.Action("Watch it carve", kit.Plain, func() { f.carving.start(g.Base, *g.Options) })
	f.pack = d.Action("Make a pack…", kit.Plain, func() {
		if f.read() == nil {
			d.Close()
			g.MakePack()
		}
	})
	controls := f.controls()
	if d.Focus = f.size.width.Entry; g.Selection != nil {
		d.Focus = f.seed.Entry
	}
	f.update()
	f.proposal.show(host, d, controls, "Generate", g.Done)
}

func randomSeed() int64 { return rand.Int64N(1_000_000) }

func (f *generateForm) controls() fyne.CanvasObject {
	o := f.Options
	var algorithms []kit.Option[generate.Algorithm]
	for _, a := range generate.Algorithms() {
		algorithms = append(algorithms, kit.Option[generate.Algorithm]{Label: a.Title(), Value: a})
	}
	f.algorithms = kit.NewChoice(o.Algorithm, f.update, algorithms...)
	f.size = newSizeFields(image.Pt(o.Width, o.Height), generate.MinSide, model.MaxSide, f.update)
	f.seed = kit.NewNumber("seed", o.Seed, math.MinInt64, math.MaxInt64, f.update)
	reroll := kit.NewButton(kit.Face{Label: "Reroll", Icon: kit.Icon(assets.IconDice), Weight: kit.Plain}, func() {
		f.seed.SetText(strconv.FormatInt(randomSeed(), 10))
	})
	f.items = kit.NewNumber("number of collectibles", int64(o.Collectibles), 0, model.MaxCells, f.update)
	if f.items.PlaceHolder = "auto"; o.Collectibles == generate.AutoCollectibles {
		f.items.Put("")
	}
	var corridors []kit.Option[int]
	for width := 1; width <= 4; width++ {
		corridors = append(corridors, kit.Option[int]{Label: strconv.Itoa(width), Value: width})
	}
	f.corridors = kit.NewChoice(max(1, o.Corridor), f.update, corridors...)
	type symmetry = kit.Option[generate.Symmetry]
	f.symmetries = kit.NewChoice(o.Symmetry, f.update, symmetry{Label: "None", Value: generate.NoSymmetry},
		symmetry{Label: "Across", Value: generate.Across}, symmetry{Label: "Down", Value: generate.Down}, symmetry{Label: "Both", Value: generate.Both})
	f.irregular = kit.NewCheck("Irregular outline", o.Irregular && f.Base.Format == model.Cub, f.update)
	f.selection = kit.NewCheck("Fill only the selection, and join it to the level around it", f.Selection != nil, f.update)
	f.description, f.biasNote, f.loopsNote = kit.NewNote("", 420), kit.NewText("").In(kit.Muted).Larger(-1), kit.NewText("").In(kit.Muted).Larger(-1)
	slider := func(name string, value *int, note *kit.Text) *fyne.Container {
		return kit.Field(name, kit.Sides(nil, kit.NewSlider(*value, 0, 100, func(percent int) {
			*value = percent
			f.update()
		}), kit.AtLeast(140, 0, note)))
	}
	f.biasField = slider("Runs", &o.Bias, f.biasNote)

	itemsField := kit.Field("Collectibles", kit.Row(0, f.items.Box()))
	kit.SetVisible(itemsField, f.Base.Format == model.Ber || f.Base.Is2020())
	kit.SetVisible(f.irregular, f.Base.Format == model.Cub)
	kit.SetVisible(f.selection, f.Selection != nil)
	f.doors = kit.NewNumber("number of doors", int64(o.Doors), 0, model.MaxCells, f.update)
	f.enemies = kit.NewNumber("number of enemies", int64(o.Enemies), 0, model.MaxCells, f.update)
	ownFields := kit.Row(12)
	for _, own := range []struct {
		name   string
		role   model.Role
		number *kit.Number
	}{{"Doors", model.Door, f.doors}, {"Enemies", model.Enemy, f.enemies}} {
		if f.Base.Legend().Tile(own.role) == model.NoTile {
			own.number.Put("0")
		} else {
			ownFields.Add(kit.Field(own.name, own.number.Box()))
		}
	}
	kit.SetVisible(ownFields, len(ownFields.Objects) > 0)
	f.wholeMap = kit.Column(8, kit.Field("Size", f.size.row("cells")), itemsField, ownFields, kit.Field("Symmetry", f.symmetries.Object), f.irregular)
	return kit.Column(8, container.NewGridWithColumns(4, f.algorithms.Object.Objects...), kit.AtLeast(0, 34, kit.Column(0, f.description)),
		f.selection, f.wholeMap, kit.Field("Seed", kit.Sides(nil, f.seed.Entry, reroll)),
		kit.Field("Corridors", kit.Row(8, f.corridors.Object, kit.NewText("cells wide").In(kit.Muted))),
		slider("Loops", &o.Loops, f.loopsNote), f.biasField)
}

// read takes the form into the options, unless a field is faulty.
func (f *generateForm) read() error {
	size, badSize := f.size.value()
	seed, badSeed := f.seed.Value()
	count, badCount := f.items.Value()
	if strings.TrimSpace(f.items.Text) == "" {
		count, badCount = generate.AutoCollectibles, nil
	}
	if badSeed != nil {
		badSeed = errors.New("the seed must be a whole number")
	}
	o := f.Options
	o.Algorithm, o.Corridor, o.Symmetry, o.Irregular = f.algorithms.Value(), f.corridors.Value(), f.symmetries.Value(), f.irregular.Checked
	doors, badDoors := f.doors.Value()
	enemies, badEnemies := f.enemies.Value()
	err := cmp.Or(badSize, badSeed, badCount, badDoors, badEnemies)
	if err == nil {
		o.Doors, o.Enemies = int(doors), int(enemies)
		o.Width, o.Height, o.Seed, o.Collectibles = size.X, size.Y, seed, int(count)
	}
	return err
}

func (f *generateForm) update() {
	f.carving.stop()
	err := f.read()
	o, base, selection, filling := *f.Options, f.Base, f.Selection, f.selection.Checked
	f.description.Set(kit.Sentence(o.Algorithm.Description()))
	f.biasNote.Set(fmt.Sprintf("%d %% horizontal", o.Bias))
	f.loopsNote.Set(fmt.Sprintf("%d %% of dead ends open", o.Loops))
	kit.SetVisible(f.biasField, o.Algorithm.UsesBias())
	kit.SetVisible(f.wholeMap, !filling)
	f.watch.SetEnabled(!filling && err == nil)
	f.pack.SetEnabled(!filling && err == nil)

	f.proposal.make(func(ctx context.Context) (level *model.Level, remark string, _ error) {
		switch err := err; {
		case err != nil:
			return nil, "", err
		case filling:
			level, err = generate.Fill(ctx, base, selection.Bounds(), selection.Contains, o)
			return level, "Nothing outside the selection changes.", err
		default:
			level, err = generate.Level(ctx, base, o)
			return level, "It replaces this level's map, as one undo step. The same settings always give the same level.", err
		}
	})
}
