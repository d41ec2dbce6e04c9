package play

import (
	"slices"
	"time"

	"cubber/model"
)

const (
	fallTime  = 500 * time.Millisecond // of a tile that is broken
	maxRubble = 64                     // the oldest heap goes when there are more
)

// damage remembers the hits that enemies and breakable tiles have taken.
// Its lists are shared with earlier games, so they are never written to.
type damage struct {
	wounds []wound
	rubble []heap        // oldest first
	clock  time.Duration // runs only while something falls
}

// wound is the hits on one tile of the designed level. An enemy's stay with the cell that it came from.
type wound struct {
	cell model.Cell
	tile model.Tile
	hits int
}

type heap struct {
	cell   model.Cell
	tile   model.Tile
	landed time.Duration // on the clock
}

// Rubble is what is left of a broken wall or decoration.
type Rubble struct {
	Cell   model.Cell
	Tile   model.Tile
	Fallen float64 // from 0, just broken, to 1, a heap on the floor
}

// Rubble returns the tiles that were broken last.
func (g Game) Rubble() []Rubble {
	var all []Rubble
	for _, h := range g.damage.rubble {
		all = append(all, Rubble{h.cell, h.tile, 1 - float64(max(h.landed-g.damage.clock, 0))/float64(fallTime)})
	}
	return all
}

// Cracked returns the share of its hits that a breakable tile has taken, from 0 to 1.
func (g Game) Cracked(c model.Cell) float64 {
	hits := g.damage.hitsAt(c)
	if hits == 0 || !g.breaks(c) {
		return 0
	}
	return min(float64(hits)/float64(g.legend.Hits(g.Level.At(c))), 1)
}

func (g *Game) breaks(c model.Cell) bool { return g.legend.Hits(g.Level.At(c)) > 0 }

func (d *damage) hitsAt(c model.Cell) int {
	if i := slices.IndexFunc(d.wounds, func(w wound) bool { return w.cell == c }); i >= 0 {
		return d.wounds[i].hits
	}
	return 0
}

// add counts a hit, and reports whether it was the last of those that the tile can take.
func (d *damage) add(c model.Cell, tile model.Tile, takes int) (last bool) {
	hits := d.hitsAt(c) + 1
	d.wounds = slices.DeleteFunc(slices.Clone(d.wounds), func(w wound) bool { return w.cell == c })
	if hits < takes {
		d.wounds = append(d.wounds, wound{c, tile, hits})
	}
	return hits >= takes
}

func (d *damage) hitTile(g *Game, c model.Cell) {
	tile := g.Level.At(c)
	broken := d.add(c, tile, g.legend.Hits(tile))
	if !broken {
		g.report(TileCracked, c)
		return
	}
	g.report(TileBroken, c)
	g.removeTiles(c)
	kept := d.rubble[max(0, len(d.rubble)+1-maxRubble):]
	d.rubble = append(slices.Clip(kept), heap{c, tile, d.clock + fallTime})
}

func (d *damage) falling() bool {
	return len(d.rubble) > 0 && d.rubble[len(d.rubble)-1].landed > d.clock
}

func (d *damage) tick(*Game, Input) {
	if d.falling() {
		d.clock += tick
	}
}

func (d *damage) busy(*Game, Input) bool { return d.falling() }

func (d *damage) looksLike(_, other *Game) bool {
	return d.clock == other.damage.clock && slices.Equal(d.wounds, other.damage.wounds) && slices.Equal(d.rubble, other.damage.rubble)
}

func (d *damage) fitLevel(g *Game) {
	d.wounds = slices.DeleteFunc(slices.Clone(d.wounds), func(w wound) bool { return g.designed.At(w.cell) != w.tile })
	d.rubble = slices.DeleteFunc(slices.Clone(d.rubble), func(h heap) bool {
		return g.designed.At(h.cell) != h.tile || g.Level.At(h.cell) == h.tile
	})
}
