package preview

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	xdraw "golang.org/x/image/draw"

	"cubber/assets"
	"cubber/model"
)

// Sizes of a cell, in pixels, at which the drawing changes.
const (
	smallestTile   = 5   // below it, a cell is one flat colour
	smallestRuled  = 10  // below it, grid lines would hide the art
	largestCached  = 256 // above it, few cells show and copies would be huge
	maxCachedTiles = 2048
)

// Top is what a picture from above shows.
type Top struct {
	Level    *model.Level
	Art      *Art
	Viewport Viewport
	Backdrop color.RGBA // around the grid; the void's checker is derived from it

	GridLines, ExitOpen, HideSpawns bool

	Player *Actor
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
	legends legendCache
	tiles   tileCache
	columns []int // for tiny cells: the cell under each column of pixels
}

// Draw fills dst with the picture. The viewport counts from dst's top left corner.
func (t *TopView) Draw(dst *image.RGBA, top Top) {
	frame := atOrigin(dst)
	fill(&frame, frame.Rect, pixelOf(top.Backdrop))
	visible := top.Viewport.extent(top.Level).Intersect(frame.Rect)
	if visible.Empty() || !(top.Viewport.Cell > 0) {
		return
	}
	p := plan{top, t.legends.of(top.Level)}
	t.tiles.prepare(p.style(), top.Viewport.Cell, top.GridLines && top.Viewport.Cell >= smallestRuled)
	if top.Viewport.Cell < smallestTile {
		t.drawSamples(&frame, visible, &p)
	} else {
		t.drawTiles(&frame, visible, &p)
	}
	if top.Player != nil {
		t.drawActor(&frame, &p)
	}
}

// Swatch returns one tile as a palette shows it, size pixels a side.
func (t *TopView) Swatch(l *model.Level, art *Art, tile model.Tile, size int) *image.RGBA {
	neutral := color.RGBA{0x70, 0x72, 0x7C, 0xFF} // suits a light and a dark palette
	p := plan{Top{Level: l, Art: art, Backdrop: neutral}, t.legends.of(l)}
	key := p.keyOf(tile)
	if key.role == model.Wall {
		key.sides = allSides
	}
	return scaled(p.style().compose(key), max(size, 0), max(size, 0))
}

func (t *TopView) drawTiles(frame *image.RGBA, visible image.Rectangle, p *plan) {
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
	master, target := t.tiles.master(key), *frame // a copy, so that only this path moves it to the heap
	xdraw.NearestNeighbor.Scale(&target, at, master, master.Rect, op, nil)
}

// drawSamples costs the same for each pixel, however many cells show.
func (t *TopView) drawSamples(frame *image.RGBA, visible image.Rectangle, p *plan) {
	const square = 8 // of the void's checker, in pixels
	view, style := p.Viewport, p.style()
	t.columns = t.columns[:0]
	for x := visible.Min.X; x < visible.Max.X; x++ {
		t.columns = append(t.columns, view.index(view.X, x))
	}
	var colours [model.Unknown + 1]pixel
	for role := range colours {
		colours[role] = style.flatColour(p.shownAs(model.Role(role)))
	}
	void, corner := style.voidColours(), view.extent(p.Level).Min
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		tiles := p.Level.Rows[view.index(view.Y, y)].Tiles
		row := rowOf(frame, y, visible.Min.X, visible.Max.X)
		for i, x := range t.columns {
			role := model.Void
			if x < len(tiles) {
				role = p.legend.Role(tiles[x])
			}
			colour := colours[role]
			if role == model.Void {
				colour = void[((visible.Min.X+i-corner.X)/square+(y-corner.Y)/square)&1]
			}
			colour.store(row[4*i : 4*i+4])
		}
	}
}

func (t *TopView) drawActor(frame *image.RGBA, p *plan) {
	view, actor := p.Viewport, p.Player
	side := max(int(math.Round(view.Cell)), smallestTile)
	corner := func(origin, middle float64) int { return int(math.Round(origin + middle*view.Cell - float64(side)/2)) }
	at := image.Rect(0, 0, side, side).Add(image.Pt(corner(view.X, actor.X), corner(view.Y, actor.Y)))
	key := tileKey{actor: true, facing: actor.Facing % 4, variant: uint8(uint(actor.Frame) % assets.WalkFrames)}
	t.drawTile(frame, at, key, draw.Over)
}
