package preview

// A vector has two halves, and the processor moves pixels within a half much faster than between them.
const halfSide = blockSide / 2

// magnifiedGroup is a second form of a group whose texels are several pixels wide and high, as those of most walls are.
// Each half of a solid block then shows at most two columns of four texels, so that a kernel can paint it row by row.
type magnifiedGroup struct {
	// These are the lowest 32 bits of each column's own. A start has secondColumn added if
	// the column shows the texels of its half's last column, and not of its first.
	start, step [blockSide]uint32

	// In a solid row y, no column's place is before lowStart + y×lowStep.
	lowStart, lowStep int64
	first, last       [2]*pixel // the texels of each half's outer columns
}

// secondColumn is the bit that is left free by a place within four texels.
const secondColumn = halfSide * oneTexel

// set reports whether the group can take this form in its solid rows.
func (m *magnifiedGroup) set(g *columnGroup, solid rowRange) bool {
	top, bottom := int(solid.top), int(solid.bottom)
	if bottom-top < blockSide {
		return false
	}
	m.first, m.last = [2]*pixel{&g.texels[0][0], &g.texels[halfSide][0]}, [2]*pixel{&g.texels[halfSide-1][0], &g.texels[blockSide-1][0]}
	// Places are linear in the row, so a column is farthest from column 0 in the first row or in the last.
	var behind, ahead, step int64
	for i := range blockSide {
		m.start[i], m.step[i] = uint32(g.start[i]), uint32(g.step[i])
		switch &g.texels[i][0] {
		case m.first[i/halfSide]:
		case m.last[i/halfSide]:
			m.start[i] += secondColumn
		default:
			return false
		}
		atTop, atBottom := g.placeAt(i, top)-g.placeAt(0, top), g.placeAt(i, bottom)-g.placeAt(0, bottom)
		behind, ahead, step = min(behind, atTop, atBottom), max(ahead, atTop, atBottom), max(step, g.step[i])
	}
	m.lowStart, m.lowStep = g.start[0]+behind, g.step[0]
	// A block may begin at the very end of its first texel, which leaves three.
	return ahead-behind+(blockSide-1)*step <= (halfSide-1)*oneTexel
}
