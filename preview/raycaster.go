package preview

import (
	"image"

	"cubber/model"
)

// stripWidth is how many columns are filled together, row by row. Writing down
// single columns would miss the cache at every pixel.
const stripWidth = 32

// Raycaster draws first-person views. Its zero value is ready. It keeps its
// buffers between frames, so each goroutine needs its own.
type Raycaster struct {
	legends legendCache
	strip   [stripWidth]column
	lit     [stripWidth][]pixel // each column's texels after lighting
	sprites []spriteHit
}

// Draw fills dst with the view.
func (r *Raycaster) Draw(dst *image.RGBA, v View) {
	if dst.Rect.Empty() {
		return
	}
	frame := atOrigin(dst)
	l := newLens(v, r.legends.of(v.Level), frame.Rect.Size())
	l.drawFloorAndCeiling(&frame)
	for left := 0; left < l.size.X; left += stripWidth {
		strip := r.strip[:min(stripWidth, l.size.X-left)]
		r.castStrip(&l, left, strip)
		if v.Highlight != nil {
			l.highlightFloor(&frame, left, len(strip))
		}
		drawWalls(&frame, left, strip)
		for i := len(r.sprites) - 1; i >= 0; i-- {
			l.drawSprite(&frame, r.sprites[i])
		}
	}
}

func (r *Raycaster) castStrip(l *lens, left int, strip []column) {
	r.sprites = r.sprites[:0]
	for i := range strip {
		hit, sprites, found := l.cast(l.rayAt(left+i), r.sprites)
		if r.sprites = sprites; !found {
			strip[i] = column{top: l.size.Y / 2, bottom: l.size.Y / 2}
			continue
		}
		strip[i] = l.wallColumn(hit)
		if lighting := l.wallLighting(hit); !lighting.changesNothing() {
			lit := r.lit[i][:0]
			for _, texel := range strip[i].texels {
				lit = append(lit, lighting.apply(texel))
			}
			r.lit[i], strip[i].texels = lit, lit
		}
	}
}

func (l *lens) drawFloorAndCeiling(frame *image.RGBA) {
	for y := range l.size.Y {
		colour := l.Art.floor
		if y < l.size.Y/2 {
			colour = l.Art.ceiling
		}
		fillRow(rowOf(frame, y, 0, l.size.X), colour.dimmed(l.lightAt(l.distanceAt(y))))
	}
}

// highlightFloor tints the rows in which each ray is over the highlighted cell.
// Walls are drawn afterwards and hide what lies behind them.
func (l *lens) highlightFloor(frame *image.RGBA, left, columns int) {
	cornerX, cornerY := float64(l.Highlight.X)-l.Eye.X, float64(l.Highlight.Y)-l.Eye.Y
	for x := left; x < left+columns; x++ {
		r := l.rayAt(x)
		west, east, north, south := cornerX/r.dx, (cornerX+1)/r.dx, cornerY/r.dy, (cornerY+1)/r.dy
		enters := max(min(west, east), min(north, south), nearestWall)
		leaves := min(max(west, east), max(north, south))
		if enters < leaves {
			rows := image.Rect(x, l.rowAt(l.yOf(0, leaves)), x+1, l.rowAt(l.yOf(0, enters)))
			recolour(frame, rows, func(_, _ int, p pixel) pixel { return highlight(p) })
		}
	}
}

// drawWalls fills the rows that every column of the strip covers without a
// test per pixel, and then the ragged ends above and below.
func drawWalls(frame *image.RGBA, left int, strip []column) {
	top, bottom := 0, frame.Rect.Dy()
	for i := range strip {
		top, bottom = max(top, strip[i].top), min(bottom, strip[i].bottom)
	}
	for y := top; y < bottom; y++ {
		row := rowOf(frame, y, left, left+len(strip))
		for i := range strip {
			strip[i].at(y).store(row[4*i : 4*i+4])
		}
	}
	for i := range strip {
		c := &strip[i]
		c.drawRows(frame, left+i, c.top, min(top, c.bottom))
		c.drawRows(frame, left+i, max(bottom, c.top), c.bottom)
	}
}

func (c *column) drawRows(frame *image.RGBA, x, top, bottom int) {
	for y := top; y < bottom; y++ {
		c.at(y).store(frame.Pix[y*frame.Stride+4*x:])
	}
}

func (l *lens) drawSprite(frame *image.RGBA, hit spriteHit) {
	c := l.spriteColumn(hit)
	lighting := lighting{l.lightAt(hit.distance), l.highlights(hit.cell)}
	for y := c.top; y < c.bottom; y++ {
		if texel := c.at(y); texel.alpha() > 0 {
			pix := frame.Pix[y*frame.Stride+4*hit.x:]
			lighting.apply(texel).over(load(pix)).store(pix)
		}
	}
}

// legendCache saves making a legend for every frame of the same level.
type legendCache struct {
	level  *model.Level
	legend *model.Legend
}

func (c *legendCache) of(level *model.Level) *model.Legend {
	if c.level != level {
		c.level, c.legend = level, level.Legend()
	}
	return c.legend
}
