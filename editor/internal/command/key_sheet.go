package command

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ui"
)

// Binding is one line of the sheet of keys.
type Binding struct{ Input, Action string }

// Section is a group of bindings.
type Section struct {
	Name     string
	Bindings []Binding
}

// Sections lists the commands that have a key, by menu.
func (t Table) Sections() (sections []Section) {
	for _, group := range t {
		section := Section{Name: group.Name}
		for _, c := range group.All() {
			if key := c.KeyText(); key != "" {
				section.Bindings = append(section.Bindings, Binding{key, c.Name()})
			}
		}
		if len(section.Bindings) > 0 {
			sections = append(sections, section)
		}
	}
	return sections
}

// KeySheet returns the dialog that shows the sections side by side.
func KeySheet(sections []Section) *ui.Dialog {
	const columns, width = 4, 1120
	grid := container.NewGridWithColumns(columns)
	for range columns {
		grid.Add(ui.Column(2))
	}
	for _, section := range sections {
		column := slices.MinFunc(grid.Objects, func(a, b fyne.CanvasObject) int {
			return cmp.Compare(a.MinSize().Height, b.MinSize().Height)
		}).(*fyne.Container)
		column.Add(ui.NewHeading(section.Name))
		for _, b := range section.Bindings {
			column.Add(ui.Sides(ui.AtLeast(112, 0, ui.NewText(b.Input).In(ui.Accent).Larger(-1)), ui.NewText(b.Action).Larger(-1).Cut(), nil))
		}
		column.Add(ui.Space(0, 10))
	}
	d := &ui.Dialog{Title: "Keys", Width: width, Content: grid}
	d.Button("Close", ui.Primary, nil)
	return d
}
