// Package draw is the Draw panel: walls from typed text and from a picture, and the stamps.
package draw

import (
	"fyne.io/fyne/v2"

	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/internal/stamps"
	"cubber/model/edit"
)

const (
	fromText    command.ID = "map.from-text"
	fromPicture command.ID = "map.from-picture"
	keepStamp   command.ID = "stamp.keep"
)

// noteWidth is where text wraps in the panel on the left, until that is laid out.
const noteWidth = feature.LeftPanelWidth - 16

// Needs is what the feature is given besides its host.
type Needs struct {
	Page           *ui.Page
	Folder         string // The stamps are stored here.
	Paste, Replace command.ID
	StartPaste     func(*edit.Clip)
	PickStamp      func(*edit.Clip)
	PickTool       func(edit.Tool)
	Pen            func() edit.Pen
}

// Feature is the panel with its dialogs.
type Feature struct {
	feature.Base
	host   *feature.Host
	needs  Needs
	stamps *stampList

	lastText  string // The dialog for text starts with it.
	lastScale int
}

// New fills the page, and adds the commands.
func New(host *feature.Host, needs Needs) *Feature {
	f := &Feature{host: host, needs: needs, stamps: newStampList(host, needs, stamps.Store{Folder: needs.Folder}), lastText: "HELLO", lastScale: 1}
	host.Commands.Add(command.MapGenerate,
		&command.Command{ID: fromText, Label: "Walls from text…", Hint: "Writes a word or your name in walls, in a new level or in this one.",
			Keys: command.Ctrl(fyne.KeyL), Run: f.showText},
		&command.Command{ID: fromPicture, Label: "Walls from a picture…", Hint: "Imports an image, such as a logo or a maze. Its dark parts become walls.",
			Run: f.choosePicture})
	host.Commands.Add(command.ToolsBrush,
		&command.Command{ID: keepStamp, Label: "Keep the selection as a stamp", Hint: "Lets you paint with the selected cells, in any level, and also next time.",
			Keys: command.Bare(fyne.KeyK), Run: f.stamps.keepSelection},
		&command.Command{ID: "stamp.paint", Label: "Paint with a stamp", Hint: "Shows your stamps, and takes the one that you used last.",
			Keys: command.Bare(fyne.KeyS), Run: f.stamps.pickLast})

	button := host.Buttons.Labelled
	heading := func(text string) fyne.CanvasObject { return ui.Pad(3, 3, ui.NewHeading(text)) }
	needs.Page.SetContent(ui.NewVScroll(ui.Pad(8, 6, ui.Column(4,
		heading("Make walls"), button(fromText, "From text…"), button(fromPicture, "From a picture…"), button(needs.Paste, "Paste # art"),
		heading("Change tiles"), button(needs.Replace, "Replace a tile…"),
		heading("Stamps"), button(keepStamp, "Keep the selection"), f.stamps.object))))
	return f
}

// Update implements feature.Feature.
func (f *Feature) Update() { f.stamps.update() }

// Render implements feature.Feature.
func (f *Feature) Render() { f.stamps.render() }
