package generate

import (
	"image"

	"cubber/model/internal/rect"
)

// A carver works on a draft in which passages are one cell wide. Stretching
// it gives them their width, and the level its exact size.

// lineOffsets says where each line of a draft begins on the level, and where the last one ends.
type lineOffsets []int

func newLineOffsets(lines int, thickness func(line int) int) lineOffsets {
	offsets := make(lineOffsets, lines+1)
	for i := range lines {
		offsets[i+1] = offsets[i] + thickness(i)
	}
	return offsets
}

func (offsets lineOffsets) length() int { return offsets[len(offsets)-1] }

// thicken makes one line a cell thicker.
func (offsets lineOffsets) thicken(line int) {
	for i := line + 1; i < len(offsets); i++ {
		offsets[i]++
	}
}

func (j *job) stretch(draft *grid, columns, rows lineOffsets) *grid {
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
