package workshop

import (
	"image"
	"image/color"

	"cubber/editor/internal/feature"
	"cubber/editor/internal/recovery"
	"cubber/export"
	"cubber/internal/sheet"
)

// paletteSize is how many of a sheet's colours are offered.
const paletteSize = 24

type tool uint8

const (
	tilePicker tool = iota
	pencil
	eraser
	bucket
	colourPicker
	clearPicker // It takes the colour that is to be clear.
)

// openSheet is a sheet with all that the user has chosen for it.
type openSheet struct {
	tab          *feature.Tab
	id           recovery.ID
	name, folder string
	onFile       func(path string)

	history *sheet.History
	saved   *sheet.Picture // It is nil for restored work.
	file    export.File    // What the last save wrote.
	colours []color.NRGBA

	grid, guessed sheet.Grid
	picked        []image.Point
	options       sheet.Options
	overFloor     *bool // Nil follows the game.
	sizeText      string
	target        string // The label of what it was last used as.

	tool     tool
	drag     *drag
	viewport viewport
}

// drag is what the held button has done so far.
type drag struct {
	stroke *sheet.Picture // It is nil while tiles are picked.
	ink    color.NRGBA
	last   image.Point // The pixel where the stroke ends.

	first  image.Point   // The tile where the range starts.
	before []image.Point // The tiles that were picked.
	adds   bool
}

// newSheet and guessedSheet may be slow.
func newSheet(picture *sheet.Picture, grid sheet.Grid, name, folder string) *openSheet {
	s := &openSheet{name: name, folder: folder, onFile: func(string) {}, history: sheet.NewHistory(picture), saved: picture,
		colours: picture.Colours(paletteSize), guessed: grid, options: sheet.Options{SkipEmpty: true}}
	s.setGrid(grid)
	return s
}

func guessedSheet(picture *sheet.Picture, name, folder string) *openSheet {
	return newSheet(picture, sheet.Guess(picture), name, folder)
}

// picture includes a stroke in progress.
func (s *openSheet) picture() *sheet.Picture {
	if s.drag != nil && s.drag.stroke != nil {
		return s.drag.stroke
	}
	return s.history.Now()
}

func (s *openSheet) size() image.Point { return s.history.Now().Size() }

func (s *openSheet) modified() bool { return s.history.Now() != s.saved }

func (s *openSheet) title() string {
	if s.modified() {
		return s.name + " •"
	}
	return s.name
}

// setGrid takes a grid that has been checked. A single row is most likely an animation, so all of it is picked.
func (s *openSheet) setGrid(grid sheet.Grid) {
	if grid == s.grid {
		return
	}
	s.cancel()
	s.grid, s.picked = grid, nil
	if grid.Count(s.size()).Y == 1 {
		s.pickAll()
	}
}

func (s *openSheet) pickAll() {
	s.picked = sheet.Range(image.Point{}, s.grid.Count(s.size()).Sub(image.Pt(1, 1)))
}

func (s *openSheet) tileAt(pixel image.Point) image.Point { return s.grid.Nearest(pixel, s.size()) }

func (s *openSheet) beginPicking(pixel image.Point, adds bool) {
	s.drag = &drag{first: s.tileAt(pixel), before: s.picked, adds: adds}
	s.dragTo(pixel)
}

func (s *openSheet) beginStroke(pixel image.Point, ink color.NRGBA) {
	s.drag = &drag{stroke: s.history.Now(), ink: ink, last: pixel, before: s.picked}
	s.dragTo(pixel)
}

func (s *openSheet) dragTo(pixel image.Point) {
	switch d := s.drag; {
	case d.stroke != nil:
		d.stroke, d.last = d.stroke.WithLine(d.last, pixel, d.ink), pixel
	case d.adds:
		s.picked = sheet.Toggled(d.before, sheet.Range(d.first, s.tileAt(pixel)))
	default:
		s.picked = sheet.Range(d.first, s.tileAt(pixel))
	}
}

func (s *openSheet) endDrag() {
	s.history.Add(s.picture())
	s.drag = nil
}

func (s *openSheet) cancel() bool {
	switch {
	case s.drag != nil:
		s.picked, s.drag = s.drag.before, nil
	case s.tool == clearPicker:
		s.tool = tilePicker
	default:
		return false
	}
	return true
}
