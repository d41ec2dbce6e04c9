package forms

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"cubber/assets"
	"cubber/editor/internal/background"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/model/pack"
	"cubber/preview"
)

const (
	packWidth    = 960
	maxPackCount = 50
)

// Pack is a set of levels of rising difficulty. It is kept when its form closes, so that
// one level can be opened and the rest exported afterwards.
type Pack struct {
	Base    *model.Level
	Art     *preview.Art
	Plan    pack.Plan
	Entries []pack.Entry // nil until they are made
}

// PackActions are what the pack form leads to.
type PackActions struct {
	Open     func(index int)
	Edited   func(index int) *model.Level // what the user has made of it in a tab, or nil
	Export   func(done func())
	Settings func()
}

type packForm struct {
	*Pack
	host    Host
	actions PackActions
	dialog  *ui.Dialog
	worker  background.Latest
	top     preview.TopView

	count   *ui.Number
	grow    *ui.Check
	remark  *ui.Text
	gallery *fyne.Container
	export  *ui.Button
}

// ShowPack shows a pack as thumbnails, and makes it first if need be.
func ShowPack(host Host, p *Pack, actions PackActions) {
	f := &packForm{Pack: p, host: host, actions: actions, worker: background.Latest{Runner: host.Runner},
		remark: ui.NewNote("", packWidth), gallery: container.NewGridWithColumns(5)}
	f.count = ui.NewNumber("number of levels", int64(p.Plan.Count), 1, maxPackCount, f.make)
	f.grow = ui.NewCheck("Start small and grow", p.Plan.Grow, f.make)
	reroll := ui.NewButton(ui.ButtonProps{Label: "Reroll all", Icon: ui.Icon(assets.IconDice), Weight: ui.Plain}, func() {
		p.Plan.Options.Seed = randomSeed()
		f.make()
	})
	f.dialog = &ui.Dialog{Title: "Generate a pack", Width: packWidth, Focus: f.count.Entry, OnClose: f.worker.Stop,
		Content: ui.Column(8, ui.Row(10, ui.NewText("Levels").In(ui.Muted), f.count.Box(), f.grow, reroll), f.remark,
			ui.AtLeast(0, 392, container.NewVScroll(ui.Column(0, f.gallery))))}
	f.dialog.Button("Change the settings…", ui.Plain, actions.Settings)
	f.dialog.Button("Close", ui.Plain, nil)
	f.export = f.dialog.Action("Export all…", ui.Primary, func() { actions.Export(f.dialog.Close) })
	if p.Entries == nil {
		f.make()
	} else {
		f.display()
	}
	host.Dialogs.Show(f.dialog)
}

func (f *packForm) make() {
	f.Entries = nil
	f.display()
	count, err := f.count.Value()
	if err != nil {
		f.worker.Stop()
		f.fail(err)
		return
	}
	f.Plan.Count, f.Plan.Grow = int(count), f.grow.Checked
	base, plan := f.Base, f.Plan
	f.remark.In(ui.Muted).Set("Generating…")
	f.worker.Start(func(ctx context.Context) func() {
		entries, err := pack.Make(ctx, base, plan, func(done int) {
			f.host.Runner.Post(func() {
				if ctx.Err() == nil {
					f.remark.Set(fmt.Sprintf("Generating: %d of %d…", done, plan.Count))
				}
			})
		})
		return func() {
			if err != nil {
				f.fail(err)
				return
			}
			f.Entries = entries
			f.display()
		}
	})
}

func (f *packForm) fail(err error) { f.remark.In(ui.Bad).Set(words.Sentence(err.Error())) }

func (f *packForm) reroll(i int) {
	base, entries := f.Base, slices.Clone(f.Entries)
	f.remark.In(ui.Muted).Set(fmt.Sprintf("Rerolling level %d…", i+1))
	f.worker.Start(func(ctx context.Context) func() {
		entry, err := pack.Reroll(ctx, base, entries, i)
		return func() {
			if err != nil {
				f.fail(err)
				return
			}
			f.Entries[i] = entry
			f.display()
		}
	})
}

// display keeps the cards that there are, so that the keyboard stays on the button that was pressed.
func (f *packForm) display() {
	o, par := f.Plan.Options, "the fewest moves that win"
	if f.Base.Format == model.Cub {
		par = "the moves to the farthest cell"
	}
	f.remark.In(ui.Muted).Set(fmt.Sprintf("%s, up to %d×%d, from seed %d, in order of par: %s.", o.Algorithm.Title(), o.Width, o.Height, o.Seed, par))
	f.export.SetEnabled(f.Entries != nil)
	for i := len(f.gallery.Objects); i < len(f.Entries); i++ {
		f.gallery.Objects = append(f.gallery.Objects, newPackCard(f, i))
	}
	f.gallery.Objects = f.gallery.Objects[:len(f.Entries)]
	f.dialog.Content.Refresh()
}

// packCard is one level's thumbnail, with its par and its buttons.
type packCard struct {
	widget.BaseWidget
	form  *packForm
	index int
}

func newPackCard(f *packForm, index int) *packCard {
	c := &packCard{form: f, index: index}
	c.ExtendBaseWidget(c)
	return c
}

func (c *packCard) entry() pack.Entry {
	if c.index >= len(c.form.Entries) {
		return pack.Entry{Level: new(model.Level)}
	}
	entry := c.form.Entries[c.index]
	entry.Level = cmp.Or(c.form.actions.Edited(c.index), entry.Level)
	return entry
}

func (c *packCard) CreateRenderer() fyne.WidgetRenderer {
	f, caption := c.form, ui.NewText("").Larger(-1).Cut()
	picture := newLevelPicture(&f.top, f.Art, fyne.NewSize(0, 128), func() *model.Level { return c.entry().Level })
	present := func(action func()) func() {
		return func() {
			if c.index < len(f.Entries) {
				action()
			}
		}
	}
	reroll := ui.NewButton(ui.ButtonProps{Label: "Reroll"}, present(func() { f.reroll(c.index) }))
	open := ui.NewButton(ui.ButtonProps{Label: "Open"}, present(func() {
		f.dialog.Close()
		f.actions.Open(c.index)
	}))
	card := container.NewStack(ui.NewCard(ui.Well, ui.Rule), ui.Pad(6, 6, ui.Column(3, picture, caption, container.NewGridWithColumns(2, reroll, open))))
	return ui.NewRenderer(card, func() {
		entry, about := c.entry(), ""
		if !entry.Proven {
			about = "about "
		}
		remark := fmt.Sprint("par ", about, entry.Par)
		if c.index < len(f.Entries) && f.actions.Edited(c.index) != nil {
			remark = "edited"
		}
		caption.Set(fmt.Sprintf("%d.   %d×%d   ·   %s", c.index+1, entry.Level.Width, entry.Level.Height(), remark))
	})
}
