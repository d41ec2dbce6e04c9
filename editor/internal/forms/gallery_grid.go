package forms

import (
	"maps"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ui"
	"cubber/internal/gallery"
)

const (
	gridColumns           = 7
	cellWidth, cellHeight = 112, 108
	headingHeight         = 26
	gridWidth, gridHeight = gridColumns*cellWidth + 12, 400
)

var groupNames = [...]string{gallery.Suited: "Likely images from your game", gallery.Other: "More from your game", gallery.Builtin: "Built-in"}

// galleryGrid shows entries under the names of their groups. Only those in sight have a cell.
// Fyne's own grid has no headings, and lets nobody else move its cursor.
type galleryGrid struct {
	widget.BaseWidget
	onTap     func(index int)
	onKey     func(*fyne.KeyEvent)
	onRune    func(rune)
	onScroll  func()
	thumbnail func(gallery.Entry) thumbnail

	entries []gallery.Entry
	chosen  []string
	cursor  int
	focused bool

	places   []fyne.Position // of each entry
	headings []fyne.CanvasObject
	cells    map[int]*galleryCell
	height   float32
	content  *fyne.Container
	scroll   *container.Scroll
}

func newGalleryGrid() *galleryGrid {
	g := &galleryGrid{cells: map[int]*galleryCell{}}
	g.content = container.New(placedByGrid{g})
	g.scroll = container.NewVScroll(g.content)
	g.scroll.SetMinSize(fyne.NewSize(gridWidth, gridHeight))
	g.scroll.OnScrolled = func(fyne.Position) { g.onScroll() }
	g.ExtendBaseWidget(g)
	return g
}

// placedByGrid leaves the cells where the grid has put them.
type placedByGrid struct{ grid *galleryGrid }

func (placedByGrid) Layout([]fyne.CanvasObject, fyne.Size)   {}
func (p placedByGrid) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, p.grid.height) }

func (g *galleryGrid) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.scroll) }
func (g *galleryGrid) TypedKey(event *fyne.KeyEvent)       { g.onKey(event) }
func (g *galleryGrid) TypedRune(r rune)                    { g.onRune(r) }
func (g *galleryGrid) FocusGained()                        { g.focused = true; g.render() }
func (g *galleryGrid) FocusLost()                          { g.focused = false; g.render() }

// setEntries lays the entries out, and goes back to the top.
func (g *galleryGrid) setEntries(entries []gallery.Entry) {
	g.entries, g.cursor, g.places, g.headings, g.height = entries, 0, nil, nil, 0
	clear(g.cells)
	column := 0
	for i, entry := range entries {
		if i == 0 || entry.Group != entries[i-1].Group {
			name := groupNames[entry.Group]
			if i == 0 && entry.Group == gallery.Other {
				name = "From your game"
			}
			heading := ui.NewHeading(name)
			heading.Resize(heading.MinSize())
			heading.Move(fyne.NewPos(4, g.height+4))
			g.headings, g.height, column = append(g.headings, heading), g.height+headingHeight, 0
		}
		if column == 0 {
			g.height += cellHeight
		}
		g.places = append(g.places, fyne.NewPos(float32(column*cellWidth), g.height-cellHeight))
		column = (column + 1) % gridColumns
	}
	g.content.Objects, g.scroll.Offset = slices.Clone(g.headings), fyne.Position{}
	g.scroll.Refresh()
}

// inSight returns the first entry that can be seen, and the one after the last.
func (g *galleryGrid) inSight() (from, to int) {
	firstBelow := func(y float32) int {
		i, _ := slices.BinarySearchFunc(g.places, y, func(place fyne.Position, y float32) int { return int(place.Y - y) })
		return i
	}
	return firstBelow(g.scroll.Offset.Y - cellHeight + 1), firstBelow(g.scroll.Offset.Y + gridHeight)
}

func (g *galleryGrid) render() {
	from, to := g.inSight()
	maps.DeleteFunc(g.cells, func(i int, _ *galleryCell) bool { return i < from || i >= to })
	objects := slices.Clone(g.headings)
	for i := from; i < to; i++ {
		entry := g.entries[i]
		if g.cells[i] == nil {
			g.cells[i] = newGalleryCell(entry, func() { g.onTap(i) })
			g.cells[i].Resize(fyne.NewSize(cellWidth-4, cellHeight-4))
			g.cells[i].Move(g.places[i])
		}
		order := slices.Index(g.chosen, entry.Path)
		state := cellState{thumbnail: g.thumbnail(entry), chosen: order >= 0, atCursor: g.focused && i == g.cursor}
		if state.chosen && len(g.chosen) > 1 {
			state.number = strconv.Itoa(order + 1)
		}
		g.cells[i].show(state)
		objects = append(objects, g.cells[i])
	}
	if !slices.Equal(objects, g.content.Objects) {
		g.content.Objects = objects
		g.content.Refresh()
	}
}

// moveTo puts the cursor on an entry, and brings that into sight.
func (g *galleryGrid) moveTo(index int) {
	g.cursor = index
	top := g.places[index].Y
	g.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(g.scroll.Offset.Y, top-headingHeight), top+cellHeight-gridHeight)))
}

// target returns the entry that a key moves the cursor to, or false if the key moves none.
func (g *galleryGrid) target(key fyne.KeyName) (int, bool) {
	const pageRows = gridHeight / cellHeight
	index, moves := map[fyne.KeyName]int{fyne.KeyLeft: g.cursor - 1, fyne.KeyRight: g.cursor + 1, fyne.KeyHome: 0, fyne.KeyEnd: len(g.entries) - 1}[key]
	rows := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -pageRows, fyne.KeyPageDown: pageRows}[key]
	if len(g.entries) == 0 || !moves && rows == 0 {
		return 0, false
	}
	if rows != 0 {
		index = g.rowsAway(rows)
	}
	return max(0, min(index, len(g.entries)-1)), true
}

// rowsAway keeps the cursor's column as far as the rows, of which some are short, allow it.
func (g *galleryGrid) rowsAway(rows int) int {
	columnOf := func(i int) int { return int(g.places[i].X) / cellWidth }
	endOfRow := func(i int) int {
		for i+1 < len(g.places) && columnOf(i+1) > 0 {
			i++
		}
		return i
	}
	start := g.cursor - columnOf(g.cursor)
	for ; rows < 0 && start > 0; rows++ {
		start -= 1 + columnOf(start-1)
	}
	for ; rows > 0 && endOfRow(start)+1 < len(g.places); rows-- {
		start = endOfRow(start) + 1
	}
	return min(start+columnOf(g.cursor), endOfRow(start))
}
