package generate

import (
	"image"

	"cubber/model/internal/rect"
)

// A carver works on a draft in which passages are one cell wide. Stretching
// it gives them their width, and the level its exact size.

// ruler says where each line of a draft begins on the level, and where the last one ends.
type ruler []int

func newRuler(lines int, thickness func(line int) int) ruler {
	r := make(ruler, lines+1)
	for i := range lines {
		r[i+1] = r[i] + thickness(i)
	}
	return r
}

func (r ruler) length() int { return r[len(r)-1] }

// thicken makes one line a cell thicker.
func (r ruler) thicken(line int) {
	for i := line + 1; i < len(r); i++ {
		r[i]++
	}
}

func (j *job) stretch(draft *grid, columns, rows ruler) *grid {
	if columns.length() == draft.width && rows.length() == draft.height {
		return draft
	}
	g := newGrid(columns.length(), rows.length(), j.keepsOrder)
	for from := range draft.dug() {
		if j.cancelled() {
			break
		}
		for c := range rect.Cells(image.Rect(columns[from.X], rows[from.Y], columns[from.X+1], rows[from.Y+1])) {
			g.dig(c)
		}
	}
	return g
}
