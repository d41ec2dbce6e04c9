package preview

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	xdraw "golang.org/x/image/draw"

	"cubber/model"
)

// Sizes of a cell, in pixels, at which the drawing changes.
const (
	smallestTile          = 5   // below it, a cell is one flat colour
	smallestWithGridLines = 10  // below it, grid lines would hide the art
	largestCached         = 256 // above it, few cells show and copies would be huge
	maxCachedTiles        = 2048
)

// Top is what a picture from above shows.
type Top struct {
	Level    *model.Level
	Art      *Art
	Viewport Viewport
	Backdrop color.RGBA // around the grid; the checker of empty space is derived from it

	GridLines, ExitOpen, HideSpawns bool

	Reveal bool // secret walls carry a mark

	Player *Actor
	Motion Motion

	PlayerAtStart bool // the Player has not moved yet, so it shows the game's plain sprite and no facing
}

// Actor is a figure that may stand between cells.
type Actor struct {
	X, Y   float64 // of its middle, in cells, as in a model.Pose
	Facing model.Direction
	Frame  int // of the walk cycle, which wraps around; 0 is standing
}

// TopView draws levels from above. Its zero value is ready. It keeps tiles
// between frames, so each goroutine needs its own.
type TopView struct {
	letterArt letterArt
	tiles     tileCache
	flat      flatPicture
}

// Draw fills dst with the picture. The viewport counts from dst's top left corner.
func (t *TopView) Draw(dst *image.RGBA, top Top) {
	frame := atOrigin(dst)
	fill(&frame, frame.Rect, pixelOf(top.Backdrop))
	visible := top.Viewport.extent(top.Level).Intersect(frame.Rect)
	if visible.Empty() || !(top.Viewport.Cell > 0) {
		return
	}
	t.letterArt.prepare(top.Level, top.Art)
	top.Level = t.letterArt.shown
	p := topFrame{top, &t.letterArt}
	t.tiles.prepare(p.style(), top.Viewport.Cell, top.GridLines && top.Viewport.Cell >= smallestWithGridLines)
	if top.Viewport.Cell < smallestTile {
		t.flat.draw(frame, visible, &p)
	} else {
		t.drawTiles(&frame, visible, &p)
	}
	for _, f := range top.Motion.Figures {
		at := f.shownAt()
		t.drawActor(&frame, top.Viewport, at.X, at.Y, p.figureKey(f))
	}
	if a := top.Player; a != nil {
		t.drawActor(&frame, top.Viewport, a.X, a.Y, tileKey{picture: top.Art.tiles.player.frameOf(*a, top.PlayerAtStart, top.Motion.Time)})
	}
}

// Swatch returns one tile as a palette shows it, size pixels a side. It reveals secrets.
func (t *TopView) Swatch(l *model.Level, art *Art, tile model.Tile, size int) *image.RGBA {
	neutral := color.RGBA{0x70, 0x72, 0x7C, 0xFF} // It suits a light and a dark theme.
	t.letterArt.prepare(l, art)
	p := topFrame{Top{Level: l, Art: art, Backdrop: neutral, Reveal: true}, &t.letterArt}
	key := p.keyOf(tile)
	if p.letterArt.appearance(tile).sides == model.NorthSouth {
		key.facing = model.South
	}
	if key.isWall() {
		key.sides = allSides
	}
	return scaled(p.style().compose(key), max(size, 0), max(size, 0))
}

func (t *TopView) drawTiles(frame *image.RGBA, visible image.Rectangle, p *topFrame) {
	first := p.Viewport.CellAt(float64(visible.Min.X), float64(visible.Min.Y))
	last := p.Viewport.CellAt(float64(visible.Max.X-1), float64(visible.Max.Y-1))
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			cell := model.Cell{X: x, Y: y}
			t.drawTile(frame, p.Viewport.Bounds(cell), p.keyAt(cell), draw.Src)
		}
	}
}

func (t *TopView) drawTile(frame *image.RGBA, at image.Rectangle, key tileKey, op draw.Op) {
	if at.Dx() <= largestCached {
		draw.Draw(frame, at, t.tiles.scaled(key, at.Size()), image.Point{}, op)
		return
	}
	fullSize, target := t.tiles.fullSize(key), *frame // With a copy, only this path moves the frame to the heap.
	xdraw.NearestNeighbor.Scale(&target, at, fullSize, fullSize.Rect, op, nil)
}

// drawActor centres a picture on a point of the grid.
func (t *TopView) drawActor(frame *image.RGBA, view Viewport, x, y float64, key tileKey) {
	side := max(int(math.Round(view.Cell)), smallestTile)
	corner := func(origin, middle float64) int { return int(math.Round(origin + middle*view.Cell - float64(side)/2)) }
	at := image.Rect(0, 0, side, side).Add(image.Pt(corner(view.X, x), corner(view.Y, y)))
	key.actor = true
	if at.Overlaps(frame.Rect) {
		t.drawTile(frame, at, key, draw.Over)
	}
}
