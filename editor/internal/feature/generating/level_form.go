package generating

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

	"cubber/assets"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/internal/fit"
	"cubber/model"
	"cubber/model/edit"
	"cubber/model/generate"
	"cubber/preview"
)

// levelForm shows a generated level while its settings change.
type levelForm struct {
	base      *model.Level
	options   *generate.Options // The form changes them.
	selected  *edit.Selection
	game      *projects.Game // It is nil for a pack, whose export adds what the game needs.
	addLetter func()         // It opens the game's bonus tiles, and is nil for a pack.
	dialog    *ui.Dialog
	proposal  *forms.Proposal
	carving   *carving

	presets                            *presetRow
	algorithms                         *ui.PictureChoice[generate.Algorithm]
	size                               forms.SizeFields
	seed, collectibles, doors, enemies *ui.Number
	corridors                          *ui.Choice[int]
	symmetries                         *ui.Choice[generate.Symmetry]
	irregular, selection               *ui.Check
	loops, bias                        *ui.Slider

	description, biasNote, loopsNote *ui.Text
	wholeMap, biasField              *fyne.Container
	wholeMapButtons                  []*ui.Button
	remark                           string // It is shown under a whole map.
}

func newLevelForm(host *feature.Host, base *model.Level, art *preview.Art, options *generate.Options, selected *edit.Selection) *levelForm {
	f := &levelForm{base: base, options: options, selected: selected, proposal: forms.NewProposal(host, art, fyne.NewSize(430, 290))}
	f.carving = newCarving(host, f.proposal)
	f.dialog = &ui.Dialog{Width: 880, OnClose: f.carving.stop}
	f.addWholeMapButton("Watch it being made", func() { f.carving.start(base, *options) })
	return f
}

// addWholeMapButton adds a button that works only while the settings are for a whole map, and right.
func (f *levelForm) addWholeMapButton(label string, action func()) {
	f.wholeMapButtons = append(f.wholeMapButtons, f.dialog.Action(label, ui.Plain, action))
}

func (f *levelForm) showForLevel(replace, openInTab func(*model.Level), makePack func()) {
	f.addWholeMapButton("Make a pack…", func() {
		f.dialog.Close()
		makePack()
	})
	f.dialog.Action("Open in a new tab", ui.Plain, func() { f.proposal.Accept(f.dialog, openInTab) })
	f.remark = "Generate replaces your map, and Undo brings the old one back. The same settings always give the same level."
	f.show("Generate a level", "Generate", replace)
}

func (f *levelForm) showForPack(done func()) {
	f.remark = "This is an example of the largest level. All levels of the pack will be made again."
	f.show("Settings of the pack", "Use for the pack", func(*model.Level) { done() })
}

func (f *levelForm) show(title, verb string, done func(*model.Level)) {
	controls := f.controls()
	f.presets = newPresetRow(f.usePreset, f.addLetter)
	f.proposal.Heading = ui.Column(8, f.presets.object, f.algorithms.Object, ui.Space(0, 0))
	f.dialog.Title, f.dialog.Focus = title, f.size.Width.Entry
	if f.selected != nil {
		f.dialog.Focus = f.seed.Entry
	}
	f.update()
	f.proposal.Show(f.dialog, controls, verb, done)
}

func randomSeed() int64 { return rand.Int64N(1_000_000) }

func (f *levelForm) controls() fyne.CanvasObject {
	o := f.options
	f.algorithms = newAlgorithmChoice(o.Algorithm, f.update)
	f.size = forms.NewSizeFields(image.Pt(o.Width, o.Height), generate.MinSide, model.MaxSide, f.update)
	f.seed = ui.NewNumber("seed", o.Seed, math.MinInt64, math.MaxInt64, f.update)
	reroll := ui.NewButton(ui.ButtonProps{Label: "Random", Icon: ui.Icon(assets.IconDice), Weight: ui.Plain}, func() {
		f.seed.SetText(strconv.FormatInt(randomSeed(), 10))
	})
	f.collectibles = ui.NewNumber("number of collectibles", int64(o.Collectibles), 0, model.MaxCells, f.update)
	f.collectibles.PlaceHolder = "Auto"
	if o.Collectibles == generate.AutoCollectibles {
		f.collectibles.Put("")
	}
	var corridors []ui.Option[int]
	for width := 1; width <= 4; width++ {
		corridors = append(corridors, ui.Option[int]{Label: strconv.Itoa(width), Value: width})
	}
	f.corridors = ui.NewChoice(max(1, o.Corridor), f.update, corridors...)
	type symmetry = ui.Option[generate.Symmetry]
	f.symmetries = ui.NewChoice(o.Symmetry, f.update, symmetry{Label: "None", Value: generate.NoSymmetry},
		symmetry{Label: "Left/right", Value: generate.Across}, symmetry{Label: "Up/down", Value: generate.Down}, symmetry{Label: "Both", Value: generate.Both})
	f.irregular = ui.NewCheck("Not a rectangle", o.Irregular && f.base.Format == model.Cub, f.update)
	f.selection = ui.NewCheck("Fill only the selection, and connect it to the rest of the map", f.selected != nil, f.update)
	f.description, f.biasNote, f.loopsNote = ui.NewNote("", 420), ui.NewText("").In(ui.Muted).Larger(-1), ui.NewText("").In(ui.Muted).Larger(-1)
	f.loops, f.bias = ui.NewSlider(o.Loops, 0, 100, func(int) { f.update() }), ui.NewSlider(o.Bias, 0, 100, func(int) { f.update() })
	sliderField := func(name string, slider *ui.Slider, note *ui.Text) *fyne.Container {
		return ui.Field(name, ui.Sides(nil, slider, ui.AtLeast(156, 0, note)))
	}
	f.biasField = sliderField("Direction", f.bias, f.biasNote)

	collectiblesField := ui.Field("Collectibles", ui.Row(0, f.collectibles.Box()))
	ui.SetVisible(collectiblesField, f.base.Format == model.Ber || f.base.Is2020())
	ui.SetVisible(f.irregular, f.base.Format == model.Cub)
	ui.SetVisible(f.selection, f.selected != nil)
	f.doors = ui.NewNumber("number of doors", int64(o.Doors), 0, model.MaxCells, f.update)
	f.enemies = ui.NewNumber("number of enemies", int64(o.Enemies), 0, model.MaxCells, f.update)
	ownFields := ui.Row(12)
	for _, own := range []struct {
		name   string
		role   model.Role
		number *ui.Number
	}{{"Doors", model.Door, f.doors}, {"Enemies", model.Enemy, f.enemies}} {
		if f.base.Legend().Tile(own.role) == model.NoTile {
			own.number.Put("0")
		} else {
			ownFields.Add(ui.Field(own.name, own.number.Box()))
		}
	}
	ui.SetVisible(ownFields, len(ownFields.Objects) > 0)
	f.wholeMap = ui.Column(8, ui.Field("Size", f.size.Row("cells")), collectiblesField, ownFields, ui.Field("Symmetry", f.symmetries.Object), f.irregular)
	return ui.Column(8, f.description, f.selection, f.wholeMap, ui.Field("Seed", ui.Sides(nil, f.seed.Entry, reroll)),
		ui.Field("Corridors", ui.Row(8, f.corridors.Object, ui.NewText("cells wide").In(ui.Muted))),
		sliderField("Loops", f.loops, f.loopsNote), f.biasField)
}

// read takes the form into the options, unless a field is wrong.
func (f *levelForm) read() error {
	size, badSize := f.size.Value()
	seed, badSeed := f.seed.Value()
	count, badCount := f.collectibles.Value()
	if strings.TrimSpace(f.collectibles.Text) == "" {
		count, badCount = generate.AutoCollectibles, nil
	}
	if badSeed != nil {
		badSeed = errors.New("the seed must be a whole number")
	}
	o := f.options
	o.Algorithm, o.Corridor, o.Symmetry, o.Irregular = f.algorithms.Value(), f.corridors.Value(), f.symmetries.Value(), f.irregular.Checked
	o.Loops, o.Bias = int(f.loops.Value), int(f.bias.Value)
	doors, badDoors := f.doors.Value()
	enemies, badEnemies := f.enemies.Value()
	err := cmp.Or(badSize, badSeed, badCount, badDoors, badEnemies)
	if err == nil {
		o.Doors, o.Enemies = int(doors), int(enemies)
		o.Width, o.Height, o.Seed, o.Collectibles = size.X, size.Y, seed, int(count)
	}
	return err
}

func (f *levelForm) update() {
	f.carving.stop()
	err := f.read()
	o, base, selection, filling := *f.options, f.base, f.selected, f.selection.Checked
	f.description.Set(words.Sentence(o.Algorithm.Description()))
	f.biasNote.Set(fmt.Sprintf("%d %% horizontal", o.Bias))
	f.loopsNote.Set(fmt.Sprintf("Opens %d %% of dead ends", o.Loops))
	ui.SetVisible(f.biasField, o.Algorithm.UsesBias())
	ui.SetVisible(f.wholeMap, !filling)
	ui.SetVisible(f.presets.object, !filling)
	f.presets.render(o, base, f.baseOfProgram())
	for _, button := range f.wholeMapButtons {
		button.SetEnabled(!filling && err == nil)
	}

	f.proposal.Make(func(ctx context.Context) (level *model.Level, remark string, _ error) {
		switch err := err; {
		case err != nil:
			return nil, "", err
		case filling:
			level, err = generate.Fill(ctx, base, selection.Bounds(), selection.Contains, o)
			return level, "Nothing outside the selection changes.", err
		default:
			level, err = generate.Level(ctx, base, o)
			if err == nil && f.game != nil && o.Doors+o.Enemies > 0 { // Their letters may need header lines.
				level = fit.Dress(level, export.KindOf(level), f.game.Project, f.game.DefaultScene)
			}
			return level, f.remark, err
		}
	})
}
