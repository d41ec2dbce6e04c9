package draw

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/internal/stamps"
	"cubber/model"
	"cubber/model/edit"
	"cubber/preview"
)

func stampAdvice(keys *command.Keymap) string {
	return "Click or drag to stamp." + keys.Sentence(" Press %s or %s to flip it, %s to rotate it, or %s to stop.",
		command.FlipAcross, command.FlipDown, command.Rotate, command.Cancel)
}

// stampList shows the stored stamps in the art of the level in front.
type stampList struct {
	host  *feature.Host
	needs Needs
	store stamps.Store

	all       []stamps.Stamp
	chosen    stamps.Stamp
	chosenFor letters // The pen has the chosen stamp in these.
	loaded    bool    // The file has been read since another editor last could have changed it.
	trouble   string  // It says why the file cannot be used.

	painter    background.Latest
	asked      thumbnailKey
	version    int // It counts the changes to all.
	thumbnails []thumbnail

	object, rows *fyne.Container
	note         *ui.Text
	shown        []thumbnail
	buttons      []*ui.Button
}

// thumbnailKey is all that the thumbnails depend on.
type thumbnailKey struct {
	version int
	art     *preview.Art
	letters letters
}

// letters is all that decides which letters a level has.
type letters struct {
	kind   export.Kind
	custom *model.Custom
}

func lettersOf(level *model.Level) letters { return letters{export.KindOf(level), level.Rules.Custom} }

type thumbnail struct {
	stamp   stamps.Stamp
	picture *image.RGBA
}

func newStampList(host *feature.Host, needs Needs, store stamps.Store) *stampList {
	l := &stampList{host: host, needs: needs, store: store, painter: background.Latest{Runner: host.Runner}, rows: ui.Column(2), note: ui.NewNote("", noteWidth)}
	l.object = ui.Column(4, l.note, l.rows)
	host.Workspace.On(workspace.DiskChecked, func(*document.Document) { l.loaded = false })
	return l
}

// useStore reads or changes the file, in the user's order, and takes the stamps that it then has.
func (l *stampList) useStore(title string, use func() (stamps.List, error), then func(error)) {
	l.loaded = true
	l.host.Jobs.RunToEnd(title, func(context.Context) func() {
		list, err := use()
		return func() {
			if err == nil && !slices.EqualFunc(list.Stamps, l.all, stamps.Stamp.Equal) {
				l.all = list.Stamps
				l.version++
			}
			then(err)
			if list.SetAside != "" {
				l.host.Ask(ask.Message("The file of stamps was damaged", fmt.Sprintf("Cubber has kept the stamps that it could read. The damaged file is now %s.", list.SetAside)))
			}
		}
	})
}

func (l *stampList) load(then func()) {
	l.useStore("Reading the stamps", l.store.Load, func(err error) {
		l.trouble = ""
		if err != nil {
			l.trouble = words.Sentence(err.Error())
		}
		then()
	})
}

func (l *stampList) sayFailure(err error) {
	if err != nil {
		l.host.Say(words.Sentence(err.Error()))
	}
}

func (l *stampList) keepSelection() {
	edits := l.host.Doc().Edits
	edits.Cancel()
	l.needs.Page.Show()
	if edits.Selection() == nil {
		l.needs.PickTool(edit.Select)
		l.host.Say("First drag over the cells that you want to keep. Then click “Keep the selection”.")
		return
	}
	stamp, err := stamps.New(edits.Level(), edits.Selection())
	if err != nil {
		l.sayFailure(err)
		return
	}
	l.pick(stamp)
	l.useStore("Keeping the stamp", func() (stamps.List, error) { return l.store.Add(stamp) }, l.sayFailure)
}

// pickLast takes the stamp that was used last, or else the newest.
func (l *stampList) pickLast() {
	l.needs.Page.Show()
	l.load(func() {
		if len(l.all) > 0 {
			l.pick(l.all[max(0, slices.IndexFunc(l.all, l.chosen.Equal))])
		}
	})
}

func (l *stampList) pick(stamp stamps.Stamp) {
	level := l.host.Doc().Level()
	piece := stamp.For(level)
	l.chosen, l.chosenFor = stamp, lettersOf(level)
	l.needs.PickStamp(piece.Clip)
	if len(piece.Lacking) > 0 {
		l.host.Say(fmt.Sprintf("The stamp paints floor in place of what this level has no letter for: %s.", strings.Join(piece.Lacking, ", ")))
	} else {
		l.host.Say(stampAdvice(&l.host.Commands.Keymap))
	}
}

func (l *stampList) askToDelete(stamp stamps.Stamp) {
	remove := func() {
		if l.isInHand(stamp) {
			l.needs.PickTool(edit.Brush)
		}
		l.useStore("Deleting the stamp", func() (stamps.List, error) { return l.store.Delete(stamp) }, l.sayFailure)
	}
	l.host.Ask(ask.Question{Title: "Delete this stamp?", Text: "Undo cannot bring it back. What you have painted with it stays.",
		Answers: []ask.Answer{ask.Cancel(), {Label: "Delete", Then: remove, Enter: true}}})
}

func (l *stampList) isInHand(stamp stamps.Stamp) bool {
	return l.needs.Pen().Tool == edit.Stamp && stamp.Equal(l.chosen)
}

func (l *stampList) update() {
	if l.isInHand(l.chosen) && l.chosenFor != lettersOf(l.host.Doc().Level()) { // The stamp has been taken to a level of another game.
		l.pick(l.chosen)
	}
	if !l.needs.Page.Shown() {
		l.loaded = false // The file is read again when the panel comes back.
		return
	}
	if !l.loaded {
		l.load(func() {})
	}
	all, level, art := l.all, l.host.Doc().Level(), l.host.Doc().Art()
	key := thumbnailKey{l.version, art, lettersOf(level)}
	if key == l.asked {
		return
	}
	l.asked = key
	l.painter.Start(func(context.Context) func() {
		thumbnails := drawThumbnails(all, level, art)
		return func() { l.thumbnails = thumbnails }
	})
}

// thumbnailSide is the size of a thumbnail on the screen. It has twice the pixels, for dense screens.
const thumbnailSide = 56

func drawThumbnails(all []stamps.Stamp, level *model.Level, art *preview.Art) (thumbnails []thumbnail) {
	var top preview.TopView
	for _, stamp := range all {
		cells, picture := stamp.For(level).Map, image.NewRGBA(image.Rect(0, 0, 2*thumbnailSide, 2*thumbnailSide))
		top.Draw(picture, preview.Top{Level: cells, Art: art, Viewport: preview.Fit(cells, picture.Rect.Size()), Reveal: true})
		thumbnails = append(thumbnails, thumbnail{stamp, picture})
	}
	return thumbnails
}

func (l *stampList) render() {
	switch {
	case l.trouble != "":
		l.note.In(ui.Bad).Say(l.trouble)
	case len(l.all) == 0:
		l.note.In(ui.Muted).Say("Select a part of your map and keep it. You can then paint with it in any level.")
	default:
		l.note.Say("")
	}
	if !slices.EqualFunc(l.shown, l.thumbnails, func(a, b thumbnail) bool { return a.picture == b.picture }) {
		l.shown, l.buttons, l.rows.Objects = l.thumbnails, nil, nil
		for _, t := range l.shown {
			l.addRow(t)
		}
		l.object.Refresh()
	}
	for i, button := range l.buttons {
		button.SetSelected(l.isInHand(l.shown[i].stamp))
	}
}

func (l *stampList) addRow(t thumbnail) {
	size := t.stamp.Size()
	props := ui.ButtonProps{Label: fmt.Sprintf("%d×%d", size.X, size.Y), Detail: " ", Picture: t.picture, Side: thumbnailSide, Hint: "Paint with this stamp"}
	button := l.host.Hints.Button(props, func() {
		l.pick(t.stamp)
		l.host.FocusLevel()
		l.host.Changed()
	})
	remove := l.host.Hints.Button(ui.ButtonProps{Icon: theme.DeleteIcon(), IconColour: ui.Muted, Hint: "Delete this stamp"}, func() { l.askToDelete(t.stamp) })
	l.buttons = append(l.buttons, button)
	l.rows.Objects = append(l.rows.Objects, ui.Flush(nil, button, remove))
}
