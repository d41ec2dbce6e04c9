package artsets

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/internal/artset"
)

const (
	imagesPerLine = 15
	kindWidth     = 84
	lineHeight    = previewSide + 6
)

// sorter is the dialog that shows a game's images in one row for each of a set's pictures.
// A wrong guess stands out there before it is written, and the user can move it.
type sorter struct {
	*artset.Sorting
	folder string // the game's

	rows    map[artset.Kind]*fyne.Container
	moves   map[artset.Kind]*ui.Button
	buttons map[string]*ui.Button // by the image's path
	content *fyne.Container
	status  *ui.Text
	replace *ui.Button
}

// newSorter returns a dialog that calls replace when the user is content.
func newSorter(set artset.Set, sorting *artset.Sorting, folder string, replace func()) *ui.Dialog {
	s := &sorter{Sorting: sorting, folder: folder, content: ui.Column(2), status: ui.NewText("").CutMiddle(),
		rows: map[artset.Kind]*fyne.Container{}, moves: map[artset.Kind]*ui.Button{}, buttons: map[string]*ui.Button{}}
	for _, kind := range artset.Kinds() {
		s.content.Add(s.newRow(set, kind))
		s.content.Add(ui.Divider())
	}
	d := &ui.Dialog{Title: "Replace your images with the picture at the start of their row?", Width: confirmWidth, Content: s.content,
		Note: ui.Column(4, s.status, backupNote(folder))}
	d.Button("Cancel", ui.Plain, nil)
	s.replace = d.Button("Replace", ui.Primary, replace)
	s.fillRows()
	return d
}

func (s *sorter) newRow(set artset.Set, kind artset.Kind) fyne.CanvasObject {
	s.rows[kind] = ui.Column(0)
	s.moves[kind] = ui.NewButton(ui.ButtonProps{Label: "Move here", Weight: ui.Plain}, func() {
		s.MoveTo(kind)
		s.fillRows()
	})
	picture, arrow := ui.Space(previewSide, previewSide), fyne.CanvasObject(widget.NewIcon(theme.NavigateBackIcon()))
	if kind == artset.Kept {
		arrow = ui.Space(arrow.MinSize().Width, 0)
	} else {
		picture = thumbnail(set.PictureOf(kind))
	}
	atTop := func(object fyne.CanvasObject) fyne.CanvasObject {
		return ui.Column(0, ui.AtLeast(0, lineHeight, container.NewCenter(object)))
	}
	name := ui.AtLeast(kindWidth, 0, ui.Pad(0, 6, ui.NewText(kind.Name).Bold()))
	return ui.Sides(atTop(ui.Row(4, name, picture, arrow)), s.rows[kind], atTop(ui.Pad(8, 0, s.moves[kind])))
}

func (s *sorter) fillRows() {
	for kind, row := range s.rows {
		row.Objects = nil
		for images := range slices.Chunk(s.Of(kind), imagesPerLine) {
			line := ui.Row(2)
			for _, own := range images {
				line.Add(s.newButton(own))
			}
			row.Objects = append(row.Objects, line)
		}
	}
	s.render()
	s.content.Refresh()
}

func (s *sorter) newButton(own artset.OwnImage) *ui.Button {
	button := ui.NewButton(ui.ButtonProps{Picture: own.Thumbnail, Side: previewSide, Weight: ui.Plain}, func() {
		s.Toggle(own)
		s.render()
	})
	button.OnHover = func(inside bool) {
		s.render()
		if inside && !s.IsSelected(own) {
			s.status.Set(fmt.Sprintf("This is %s.", s.nameOf(own)))
		}
	}
	s.buttons[own.Path] = button
	return button
}

func (s *sorter) nameOf(own artset.OwnImage) string {
	name, _ := export.PathFrom(s.folder, own.Path)
	return name
}

func (s *sorter) render() {
	for _, own := range s.Images {
		s.buttons[own.Path].SetSelected(s.IsSelected(own))
	}
	for kind, move := range s.moves {
		move.SetEnabled(s.CanMoveTo(kind))
	}
	replaced := len(s.Images) - len(s.Of(artset.Kept))
	s.replace.SetEnabled(replaced > 0)
	s.replace.SetLabel("Replace " + words.Counted(replaced, "image"))
	s.status.Set(s.nextStep())
}

func (s *sorter) nextStep() string {
	selected := s.Selected()
	switch {
	case len(selected) == 0:
		return "Cubber has guessed what each image shows. If one is in the wrong row, click it, and then click Move here in the right row."
	case !slices.ContainsFunc(artset.Kinds(), s.CanMoveTo):
		return fmt.Sprintf("Cubber cannot replace %s, because it is too large, outside your game's folder, or not XPM or PNG.", s.nameOf(selected[0]))
	case len(selected) == 1:
		return fmt.Sprintf("Click Move here in the row where %s belongs.", s.nameOf(selected[0]))
	}
	return fmt.Sprintf("Click Move here in the row where these %d images belong. To leave one out, click it again.", len(selected))
}
