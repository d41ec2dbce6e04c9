package artsets

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/internal/artset"
	"cubber/model"
)

const (
	posterSide   = 128
	aboutWidth   = 150
	pictureWidth = 560
	chooserWidth = 880
)

// chooser is the dialog that shows the sets. It serves the level that was in front when it opened.
type chooser struct {
	host *feature.Host
	doc  *document.Document

	posters        []*ui.Button // in the order of artset.All
	ownNames       *ui.Check
	note           *ui.Text
	undress, write *ui.Button // a .cub has no undress, since Undo does that
}

func showChooser(w writer, posters []image.Image, picture fyne.CanvasObject, hasBackups bool, closed func()) {
	c := &chooser{host: w.host, doc: w.doc, note: ui.NewNote("", chooserWidth)}
	cards := ui.Column(4)
	for i, set := range artset.All() {
		poster := ui.NewButton(ui.ButtonProps{Picture: posters[i], Side: posterSide}, func() { c.dress(set) })
		c.posters = append(c.posters, poster)
		about := ui.Column(2, ui.NewText(set.Title).Bold(), ui.NewNote(c.about(set), aboutWidth))
		cards.Add(container.NewStack(ui.NewTapArea(poster.OnTap), ui.Sides(poster, ui.Pad(6, 4, about), nil)))
	}
	c.ownNames = ui.NewCheck("Replace the images that my game loads, so that its code needs no change", true, c.render)
	ui.SetVisible(c.ownNames, c.isSoLong() && loadsSprites(c.doc))

	d := &ui.Dialog{Title: "Ready art sets", Width: chooserWidth, Content: ui.Column(10, ui.Sides(nil, cards, picture), c.ownNames), Note: c.note, OnClose: closed}
	if hasBackups {
		d.Button("Bring back my images…", ui.Plain, w.restore)
	}
	if c.isSoLong() {
		c.undress = d.Action("Show no set", ui.Plain, func() {
			c.doc.ArtSet = nil
			c.changed()
		})
	}
	d.Button("Close", ui.Plain, nil)
	label := "Write into my game"
	if c.isSoLong() { // Only a so_long's images are sorted in a second dialog.
		label += "…"
	}
	c.write = d.Button(label, ui.Primary, func() {
		set, _ := c.chosen()
		w.write(set, c.ownNames.Checked)
	})
	c.render()
	w.host.Dialogs.Show(d)
}

func (c *chooser) isSoLong() bool { return c.doc.Level().Format == model.Ber }

func (c *chooser) about(set artset.Set) string {
	if c.isSoLong() {
		return set.About
	}
	return set.AboutWalls
}

// chosen returns the set that the level is shown in.
func (c *chooser) chosen() (artset.Set, bool) {
	for _, set := range artset.All() {
		if c.isSoLong() && c.doc.ArtSet != nil && *c.doc.ArtSet == set || !c.isSoLong() && set.IsIn(c.doc.Level()) {
			return set, true
		}
	}
	return artset.Set{}, false
}

func (c *chooser) dress(set artset.Set) {
	if c.isSoLong() {
		c.doc.ArtSet = &set
	} else {
		dressHeader(c.doc, set)
	}
	c.changed()
}

func dressHeader(doc *document.Document, set artset.Set) {
	doc.Edits.Apply(fmt.Sprintf("Use the set %s", set.Title), set.Dress(doc.Level(), doc.Game().Settings))
}

func (c *chooser) changed() {
	c.render()
	c.host.Changed()
}

func (c *chooser) render() {
	chosen, isDressed := c.chosen()
	for i, set := range artset.All() {
		c.posters[i].SetSelected(set == chosen)
	}
	c.write.SetEnabled(isDressed)
	if c.undress != nil {
		c.undress.SetEnabled(isDressed)
	}
	switch {
	case !isDressed:
		c.note.Set("Click a set to see your level in it. No file changes yet.")
	case !c.isSoLong():
		c.note.Set("The level's header now names the set's walls, and Undo takes that back. Writing puts the four walls into your game, in its size and format.")
	case c.ownNames.Visible() && c.ownNames.Checked:
		c.note.Set("Only this tab shows the set, until you close it. Before Cubber replaces your images, it shows them and asks you, and it keeps a copy of each.")
	default:
		c.note.Set("Only this tab shows the set, until you close it. Writing puts its images into a folder of their own in your game, for your code to load.")
	}
}
