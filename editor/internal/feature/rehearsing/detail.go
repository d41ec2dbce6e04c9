package rehearsing

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/internal/rehearse/check"
)

const (
	detailWidth         = 640
	mapWidth, mapHeight = 250, 170
)

// detail shows the chosen finding, and one of its cases.
type detail struct {
	object fyne.CanvasObject
	f      *Feature

	scroll                   *container.Scroll
	body                     fyne.CanvasObject
	waiting                  *ui.Text
	cause, more, place, asks *ui.Text
	shape                    shape
	shown                    caseID

	caseBar, pager, mapButtons fyne.CanvasObject
	previous, next, try        *ui.Button
	names                      *ui.Select[int]
	name, about, line          *ui.Text

	level, seen, expected *figure
	pictures              fyne.CanvasObject
	output, ownOutput     *outputPane
	ending                *ui.Text
	repeatBar             fyne.CanvasObject
	repeat                *ui.Text
}

func newDetail(f *Feature) *detail {
	d := &detail{f: f, waiting: ui.NewText("The results appear here as each check finishes.").In(ui.Muted).Wrapped(detailWidth),
		cause: ui.NewText("").Bold().Larger(2).Wrapped(detailWidth), more: ui.NewText("").Wrapped(detailWidth),
		place: ui.NewText("").In(ui.Bad).Bold().Wrapped(detailWidth), asks: ui.NewNote("", detailWidth),
		name: ui.NewText("").Bold().CutMiddle(), about: ui.NewText("").Wrapped(detailWidth),
		line: ui.NewText("").Monospace().Larger(-1).In(ui.Bad).Wrapped(detailWidth), ending: ui.NewText("").Wrapped(detailWidth),
		repeat: ui.NewText("").Monospace().Larger(-1).CutMiddle(),
		level:  newFigure("The map", mapWidth, mapHeight), seen: newFigure("Your game's picture", 0, 210), expected: newFigure("What Cubber expected", 0, 210)}
	d.addCaseBar()
	d.pictures = container.NewGridWithColumns(2, d.seen.object, d.expected.object)
	d.output, d.ownOutput = d.newOutputPane("Output"), d.newOutputPane("Output of your own run")
	facts := ui.Column(8, ui.Column(3, d.cause, d.more, d.place, d.asks), d.caseBar, d.about, d.line, d.mapButtons, d.ending)
	d.body = ui.Column(12, ui.Sides(nil, facts, ui.Row(0, ui.Space(8, 0), d.level.object)), d.pictures, d.output.object, d.ownOutput.object)
	d.scroll = ui.NewVScroll(ui.Pad(12, 12, ui.Column(0, d.waiting, d.body)))
	d.repeatBar = ui.Column(0, ui.Divider(), ui.Pad(12, 7, ui.Sides(ui.NewText("To repeat it:").In(ui.Muted), well(d.repeat),
		d.button(ui.ButtonProps{Label: "Copy", Icon: theme.ContentCopyIcon(), Side: 14, Hint: "Copies the command that repeats this case."}, f.copyCommand))))
	d.object = ui.Ends(nil, d.scroll, d.repeatBar)
	return d
}

func (d *detail) addCaseBar() {
	c := &d.f.choice
	d.previous = d.button(ui.ButtonProps{Icon: theme.NavigateBackIcon(), Hint: "Previous case (Left)"}, func() { c.pickCase(c.at - 1) })
	d.next = d.button(ui.ButtonProps{Icon: theme.NavigateNextIcon(), Hint: "Next case (Right)"}, func() { c.pickCase(c.at + 1) })
	d.names = ui.NewSelect(0, ui.Option[int]{})
	d.names.OnChanged = func(string) {
		c.pickCase(d.names.SelectedIndex())
		d.f.host.FocusLevel()
		d.f.host.Changed()
	}
	d.pager = ui.Row(4, d.previous, d.next)
	d.try = d.button(ui.ButtonProps{Hint: "Starts your game with this map, and shows what it prints."}, d.f.tryCase)
	d.mapButtons = ui.Row(6, d.button(ui.ButtonProps{Label: "Open the map", Weight: ui.Plain}, d.f.openMap), d.try)
	d.caseBar = ui.Column(8, ui.Space(0, 0), ui.Sides(d.pager, container.NewStack(d.name, d.names), ui.Space(0, 0)))
}

func (d *detail) button(props ui.ButtonProps, action func()) *ui.Button {
	props.Weight = ui.Plain
	return d.f.host.Hints.Button(props, func() {
		action()
		d.f.host.Changed()
	})
}

func well(content fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(ui.NewCard(ui.Well, ui.Rule), ui.Pad(8, 6, content))
}

func (d *detail) scrollBy(pages float32) {
	room := d.scroll.Size().Height
	d.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(d.scroll.Offset.Y+pages*room*0.8, d.scroll.Content.Size().Height-room))))
}

func (d *detail) render() {
	e, ok := d.f.choice.finding()
	c := d.f.choice.shownCase()
	ui.SetVisible(d.waiting, !ok)
	ui.SetVisible(d.body, ok)
	cause, more := firstSentence(cmp.Or(c.Cause, e.Cause))
	if d.cause.Value() != cause || d.shown != idOf(c) {
		d.shown = idOf(c)
		d.scroll.ScrollToTop()
	}
	d.cause.Set(cause)
	d.more.Say(more)
	d.place.Say(sentence("Look in your source at %s.", e.Place))
	asks := ""
	if len(e.Checks) == 1 || len(e.Checks) > 1 && e.Cases != nil {
		asks = e.Asks()
	}
	d.asks.Say(sentence("What the subject asks: %s", asks))
	d.renderCaseBar(e, c)
	d.about.Say(c.About)
	d.line.Say(d.f.picture.Line)
	d.renderPictures(c)
	d.renderOutput(c)
	ui.SetVisible(d.repeatBar, c.Repeat != "")
	d.repeat.Set(strings.ReplaceAll(c.Repeat, "\n", " "))
	d.shape.layOutIfChanged(d.object, fmt.Sprint(cause, d.shown, len(e.Cases), d.line.Value(), d.level.object.Visible(), d.ending.Value()))
}

// sentence is empty if its value is.
func sentence(format, value string) string {
	if value == "" {
		return ""
	}
	return fmt.Sprintf(format, value)
}

func (d *detail) renderCaseBar(e entry, c check.Case) {
	at, several := d.f.choice.at, len(e.Cases) > 1
	ui.SetVisible(d.caseBar, c.Name != "")
	ui.SetVisible(d.pager, several)
	ui.SetVisible(d.names, several)
	ui.SetVisible(d.name, !several)
	ui.SetVisible(d.mapButtons, c.File != "")
	d.previous.SetEnabled(at > 0)
	d.next.SetEnabled(at < len(e.Cases)-1)
	d.name.Set(c.Name)
	var names []string
	for i, each := range e.Cases {
		names = append(names, fmt.Sprintf("%d of %d:  %s", i+1, len(e.Cases), words.Output(each.Name, 1, 0)))
	}
	if several && (d.names.Selected != names[at] || !slices.Equal(names, d.names.Options)) {
		d.names.Options, d.names.Selected = names, names[at]
		d.names.Refresh()
	}
}

func (d *detail) renderPictures(c check.Case) {
	var level image.Image
	if picture := d.f.picture.Picture; picture != nil {
		level = picture
	}
	d.level.show(level)
	d.seen.show(c.Seen)
	d.expected.show(c.Expected)
	ui.SetVisible(d.pictures, c.Seen != nil || c.Expected != nil)
}

// renderOutput keeps the rehearsal's output beside the user's own run, which has no backtrace from gdb or valgrind.
func (d *detail) renderOutput(c check.Case) {
	t, ending, label := &d.f.trial, "", "Run my game on it"
	if t.isOf(c) {
		ending = t.runner.Last.Status
		if t.runner.Running() {
			label = "Stop my game"
		}
	}
	d.try.SetLabel(label)
	d.ending.Say(ending)
	d.output.render(c.Output, c.Output != "" || c.Repeat != "")
	d.ownOutput.render(t.runner.Last.Output, t.isOf(c))
}
