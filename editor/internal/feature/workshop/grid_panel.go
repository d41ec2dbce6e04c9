package workshop

import (
	"cmp"
	"fmt"
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/texture"
	"cubber/internal/sheet"
)

// gridPanel lets the user correct the grid.
type gridPanel struct {
	object         fyne.CanvasObject
	numbers        [3][2]*ui.Number // The tile, the margin and the spacing, across and down.
	remark         *ui.Text
	guessed, whole *ui.Button
	err            error // Why the typed grid is not in use.
}

func newGridPanel(f *Feature) *gridPanel {
	p := &gridPanel{remark: ui.NewNote("", 200)}
	rows := ui.Column(4, ui.NewHeading("Grid"))
	for i, name := range []string{"Tile", "Margin", "Spacing"} {
		for axis := range 2 {
			least := []int64{1, 0, 0}[i]
			p.numbers[i][axis] = ui.NewNumber([]string{"size of a tile", "margin", "spacing"}[i], least, least, texture.MaxSide,
				f.change(func(s *openSheet) { p.typed(s, i, axis) }))
		}
		rows.Add(ui.Sides(ui.AtLeast(58, 0, ui.NewText(name).In(ui.Muted)), container.NewGridWithColumns(2, p.numbers[i][0].Entry, p.numbers[i][1].Entry), nil))
	}
	preset := func(label, hint string, grid func(*openSheet) sheet.Grid) *ui.Button {
		return f.host.Hints.Button(ui.ButtonProps{Label: label, Hint: hint, Weight: ui.Plain}, f.change(func(s *openSheet) {
			s.setGrid(grid(s))
			p.put(s.grid)
		}))
	}
	p.guessed = preset("As guessed", "Goes back to the grid that the sheet opened with.", func(s *openSheet) sheet.Grid { return s.guessed })
	p.whole = preset("One tile", "Uses the whole image as one tile.", func(s *openSheet) sheet.Grid { return sheet.Grid{Tile: s.size()} })
	rows.Add(container.NewGridWithColumns(2, p.guessed, p.whole))
	rows.Add(p.remark)
	p.object = rows
	return p
}

// typed lets the second field of a row follow the first while they are equal, since most grids are square.
func (p *gridPanel) typed(s *openSheet, row, axis int) {
	old := [3]image.Point{s.grid.Tile, s.grid.Margin, s.grid.Spacing}[row]
	if axis == 0 && old.X == old.Y {
		p.numbers[row][1].Put(p.numbers[row][0].Text)
	}
	var values [3]image.Point
	p.err = nil
	for i, pair := range p.numbers {
		x, badX := pair[0].Value()
		y, badY := pair[1].Value()
		values[i], p.err = image.Pt(int(x), int(y)), cmp.Or(p.err, badX, badY)
	}
	grid := sheet.Grid{Tile: values[0], Margin: values[1], Spacing: values[2]}
	p.err = cmp.Or(p.err, grid.Check(s.size()))
	if p.err == nil {
		s.setGrid(grid)
	}
}

func (p *gridPanel) put(grid sheet.Grid) {
	p.err = nil
	for i, value := range []image.Point{grid.Tile, grid.Margin, grid.Spacing} {
		p.numbers[i][0].Put(strconv.Itoa(value.X))
		p.numbers[i][1].Put(strconv.Itoa(value.Y))
	}
}

func (p *gridPanel) render(s *openSheet, isNew bool) {
	if isNew {
		p.put(s.grid)
	}
	p.guessed.SetSelected(s.grid == s.guessed)
	p.whole.SetSelected(s.grid == sheet.Grid{Tile: s.size()})
	if count := s.grid.Count(s.size()); p.err == nil {
		p.remark.In(ui.Muted).Set(fmt.Sprintf("The sheet has %s in %s.", words.Counted(count.X*count.Y, "tile"), words.Counted(count.Y, "row")))
	} else {
		p.remark.In(ui.Bad).Set(words.Sentence(p.err.Error()))
	}
}
