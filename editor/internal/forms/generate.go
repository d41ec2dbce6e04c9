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
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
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

	algorithms                  *ui.Choice[generate.Algorithm]
	size                        sizeFields
	seed, items, doors, enemies *ui.Number
	corridors                   *ui.Choice[int]
	symmetries                  *ui.Choice[generate.Symmetry]
	irregular, selection        *ui.Check

	description, biasNote, loopsNote *ui.Text
	wholeMap, biasField              *fyne.Container
	watch, pack                      *ui.Button
}

// Generate shows a level live as its settings change.
func Generate(host Host, g Generation) {
	f := &generateForm{Generation: g, proposal: newProposal(host, g.Art, fyne.NewSize(430, 380))}
	f.carving = newCarving(host, f.proposal)
	d := &ui.Dialog{Title: "Generate", Width: 880, OnClose: f.carving.stop}
	f.watch = d.Action("Watch it carve", ui.Plain, func() { f.carving.start(g.Base, *g.Options) })
	f.pack = d.Action("Make a pack…", ui.Plain, func() {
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
	var algorithms []ui.Option[generate.Algorithm]
	for _, a := range generate.Algorithms() {
		algorithms = append(algorithms, ui.Option[generate.Algorithm]{Label: a.Title(), Value: a})
	}
	f.algorithms = ui.NewChoice(o.Algorithm, f.update, algorithms...)
	f.size = newSizeFields(image.Pt(o.Width, o.Height), generate.MinSide, model.MaxSide, f.update)
	f.seed = ui.NewNumber("seed", o.Seed, math.MinInt64, math.MaxInt64, f.update)
	reroll := ui.NewButton(ui.ButtonProps{Label: "Reroll", Icon: ui.Icon(assets.IconDice), Weight: ui.Plain}, func() {
		f.seed.SetText(strconv.FormatInt(randomSeed(), 10))
	})
	f.items = ui.NewNumber("number of collectibles", int64(o.Collectibles), 0, model.MaxCells, f.update)
	if f.items.PlaceHolder = "auto"; o.Collectibles == generate.AutoCollectibles {
		f.items.Put("")
	}
	var corridors []ui.Option[int]
	for width := 1; width <= 4; width++ {
		corridors = append(corridors, ui.Option[int]{Label: strconv.Itoa(width), Value: width})
	}
	f.corridors = ui.NewChoice(max(1, o.Corridor), f.update, corridors...)
	type symmetry = ui.Option[generate.Symmetry]
	f.symmetries = ui.NewChoice(o.Symmetry, f.update, symmetry{Label: "None", Value: generate.NoSymmetry},
		symmetry{Label: "Across", Value: generate.Across}, symmetry{Label: "Down", Value: generate.Down}, symmetry{Label: "Both", Value: generate.Both})
	f.irregular = ui.NewCheck("Irregular outline", o.Irregular && f.Base.Format == model.Cub, f.update)
	f.selection = ui.NewCheck("Fill only the selection, and join it to the level around it", f.Selection != nil, f.update)
	f.description, f.biasNote, f.loopsNote = ui.NewNote("", 420), ui.NewText("").In(ui.Muted).Larger(-1), ui.NewText("").In(ui.Muted).Larger(-1)
	slider := func(name string, value *int, note *ui.Text) *fyne.Container {
		return ui.Field(name, ui.Sides(nil, ui.NewSlider(*value, 0, 100, func(percent int) {
			*value = percent
			f.update()
		}), ui.AtLeast(140, 0, note)))
	}
	f.biasField = slider("Runs", &o.Bias, f.biasNote)

	itemsField := ui.Field("Collectibles", ui.Row(0, f.items.Box()))
	ui.SetVisible(itemsField, f.Base.Format == model.Ber || f.Base.Is2020())
	ui.SetVisible(f.irregular, f.Base.Format == model.Cub)
	ui.SetVisible(f.selection, f.Selection != nil)
	f.doors = ui.NewNumber("number of doors", int64(o.Doors), 0, model.MaxCells, f.update)
	f.enemies = ui.NewNumber("number of enemies", int64(o.Enemies), 0, model.MaxCells, f.update)
	ownFields := ui.Row(12)
	for _, own := range []struct {
		name   string
		role   model.Role
		number *ui.Number
	}{{"Doors", model.Door, f.doors}, {"Enemies", model.Enemy, f.enemies}} {
		if f.Base.Legend().Tile(own.role) == model.NoTile {
			own.number.Put("0")
		} else {
			ownFields.Add(ui.Field(own.name, own.number.Box()))
		}
	}
	ui.SetVisible(ownFields, len(ownFields.Objects) > 0)
	f.wholeMap = ui.Column(8, ui.Field("Size", f.size.row("cells")), itemsField, ownFields, ui.Field("Symmetry", f.symmetries.Object), f.irregular)
	return ui.Column(8, container.NewGridWithColumns(4, f.algorithms.Object.Objects...), ui.AtLeast(0, 34, ui.Column(0, f.description)),
		f.selection, f.wholeMap, ui.Field("Seed", ui.Sides(nil, f.seed.Entry, reroll)),
		ui.Field("Corridors", ui.Row(8, f.corridors.Object, ui.NewText("cells wide").In(ui.Muted))),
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
	f.description.Set(words.Sentence(o.Algorithm.Description()))
	f.biasNote.Set(fmt.Sprintf("%d %% horizontal", o.Bias))
	f.loopsNote.Set(fmt.Sprintf("%d %% of dead ends open", o.Loops))
	ui.SetVisible(f.biasField, o.Algorithm.UsesBias())
	ui.SetVisible(f.wholeMap, !filling)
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
