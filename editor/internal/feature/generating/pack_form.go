package generating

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
	"cubber/editor/internal/forms"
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

type packForm struct {
	*levelPack
	owner  *Feature
	dialog *ui.Dialog
	worker background.Latest
	top    preview.TopView

	count     *ui.Number
	grow      *ui.Check
	remark    *ui.Text
	gallery   *fyne.Container
	exportAll *ui.Button
}

// showPack shows a pack as thumbnails, and makes it first if need be.
func (owner *Feature) showPack(p *levelPack) {
	host := owner.host
	f := &packForm{levelPack: p, owner: owner, worker: background.Latest{Runner: host.Runner},
		remark: ui.NewNote("", packWidth), gallery: container.NewGridWithColumns(5)}
	f.count = ui.NewNumber("number of levels", int64(p.plan.Count), 1, maxPackCount, f.make)
	f.grow = ui.NewCheck("Start with small maps", p.plan.Grow, f.make)
	reroll := ui.NewButton(ui.ButtonProps{Label: "New random levels", Icon: ui.Icon(assets.IconDice), Weight: ui.Plain}, func() {
		p.plan.Options.Seed = randomSeed()
		f.make()
	})
	f.dialog = &ui.Dialog{Title: "Generate a pack", Width: packWidth, Focus: f.count.Entry, OnClose: f.worker.Stop,
		Content: ui.Column(8, ui.Row(10, ui.NewText("Levels").In(ui.Muted), f.count.Box(), f.grow, reroll), f.remark,
			ui.AtLeast(0, 392, ui.NewVScroll(ui.Column(0, f.gallery))))}
	f.dialog.Action("Change the settings…", ui.Plain, func() { owner.changeSettings(p, f.make) })
	f.dialog.Button("Close", ui.Plain, nil)
	f.exportAll = f.dialog.Action("Export all…", ui.Primary, func() { owner.exportPack(p, f.dialog.Close) })
	if p.entries == nil {
		f.make()
	} else {
		f.render()
	}
	host.Dialogs.Show(f.dialog)
}

func (f *packForm) make() {
	f.entries = nil
	f.render()
	count, err := f.count.Value()
	if err != nil {
		f.worker.Stop()
		f.fail(err)
		return
	}
	f.plan.Count, f.plan.Grow = int(count), f.grow.Checked
	base, plan := f.source.Level, f.plan
	f.remark.In(ui.Muted).Set("Generating…")
	f.worker.Start(func(ctx context.Context) func() {
		entries, err := pack.Make(ctx, base, plan, func(done int) {
			f.worker.Report(ctx, func() { f.remark.Set(fmt.Sprintf("Generating: %d of %d…", done, plan.Count)) })
		})
		return func() {
			if err != nil {
				f.fail(err)
				return
			}
			f.entries = entries
			f.render()
		}
	})
}

func (f *packForm) fail(err error) { f.remark.In(ui.Bad).Set(words.Sentence(err.Error())) }

func (f *packForm) reroll(i int) {
	base, entries := f.source.Level, slices.Clone(f.entries)
	f.remark.In(ui.Muted).Set(fmt.Sprintf("Making another level %d…", i+1))
	f.worker.Start(func(ctx context.Context) func() {
		entry, err := pack.Reroll(ctx, base, entries, i)
		return func() {
			if err != nil {
				f.fail(err)
				return
			}
			f.entries[i] = entry
			f.render()
		}
	})
}

// render keeps the cards that there are, so that the keyboard stays on the button that was pressed.
func (f *packForm) render() {
	o, order := f.plan.Options, "The levels are sorted by the moves that you need to win."
	if f.source.Level.Format == model.Cub {
		order = "The levels are sorted by the moves to the farthest cell."
	}
	f.remark.In(ui.Muted).Set(fmt.Sprintf("%s, up to %d×%d, seed %d. %s", o.Algorithm.Title(), o.Width, o.Height, o.Seed, order))
	f.exportAll.SetEnabled(f.entries != nil)
	for i := len(f.gallery.Objects); i < len(f.entries); i++ {
		f.gallery.Objects = append(f.gallery.Objects, newPackCard(f, i))
	}
	f.gallery.Objects = f.gallery.Objects[:len(f.entries)]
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
	if c.index >= len(c.form.entries) {
		return pack.Entry{Level: new(model.Level)}
	}
	entry := c.form.entries[c.index]
	entry.Level = cmp.Or(c.edited(), entry.Level)
	return entry
}

// edited returns what the user has made of the level, or nil.
func (c *packCard) edited() *model.Level {
	if c.index >= len(c.form.entries) {
		return nil
	}
	return c.form.owner.edited(c.form.level(c.index)).Level
}

func (c *packCard) CreateRenderer() fyne.WidgetRenderer {
	f, caption := c.form, ui.NewText("").Larger(-1).Cut()
	picture := forms.NewLevelPicture(&f.top, fyne.NewSize(0, 128), func() (*model.Level, *preview.Art) { return c.entry().Level, f.art })
	present := func(action func()) func() {
		return func() {
			if c.index < len(f.entries) {
				action()
			}
		}
	}
	reroll := ui.NewButton(ui.ButtonProps{Label: "Try another", Weight: ui.Plain}, present(func() { f.reroll(c.index) }))
	open := ui.NewButton(ui.ButtonProps{Label: "Open", Weight: ui.Plain}, present(func() {
		f.dialog.Close()
		f.owner.open(f.level(c.index), func() { f.owner.host.Say("To see the other levels again, use Map > Generate a pack.") })
	}))
	card := container.NewStack(ui.NewCard(ui.Well, ui.Rule), ui.Pad(6, 6, ui.Column(3, picture, caption, container.NewGridWithColumns(2, reroll, open))))
	return ui.NewRenderer(card, func() {
		entry := c.entry()
		remark := words.Counted(entry.Par, "move")
		if c.edited() != nil {
			remark = "edited"
		} else if !entry.Proven {
			remark = fmt.Sprintf("about %s", remark)
		}
		caption.Set(fmt.Sprintf("%d.   %d×%d   ·   %s", c.index+1, entry.Level.Width, entry.Level.Height(), remark))
	})
}
