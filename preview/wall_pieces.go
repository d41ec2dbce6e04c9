package preview

import (
	"cubber/internal/spritename"
	"cubber/model"
)

// wallPieces is the walls of a so_long that has its own. The choices are made beforehand, so a cell costs one look-up.
type wallPieces struct {
	byPlace    [spritename.BottomRight + 1]animation
	byEdges    [256]animation // by spritename.Edges; the plain wall where no piece fits
	neighbours int            // how many of them make a difference: 0, 4 or 8
}

func newWallPieces(sprites spriteSet) *wallPieces {
	w := new(wallPieces)
	for _, place := range spritename.Places() {
		var names []string
		for _, choice := range place.Choices() {
			names = append(names, choice.Name())
		}
		w.byPlace[place] = sprites.first(names...)
	}
	var pieces []spritename.Edges
	for _, piece := range spritename.AllEdges() {
		if sprites[piece.Name()] == nil {
			continue
		}
		pieces, w.neighbours = append(pieces, piece), max(w.neighbours, 4)
		if piece&^spritename.Sides != 0 {
			w.neighbours = 8
		}
	}
	for edges := range w.byEdges {
		w.byEdges[edges] = sprites[spritename.Edges(edges).Best(pieces).Name()]
	}
	return w
}

var neighbourSteps = spritename.Steps()

// ownWallAt returns the game's picture for the wall in a cell, or nil.
func (p *topFrame) ownWallAt(c model.Cell) *frame {
	if p.Level.Format != model.Ber {
		return nil
	}
	walls := p.Art.tiles.walls
	if piece := walls.byPlace[spritename.PlaceOf(c, p.Level.Width, p.Level.Height())]; piece != nil {
		return piece.at(p.Motion.Time)
	}
	var edges spritename.Edges
	for i, step := range neighbourSteps[:walls.neighbours] {
		if p.roleAt(model.Cell{X: c.X + step.X, Y: c.Y + step.Y}) != model.Wall {
			edges |= 1 << i
		}
	}
	return walls.byEdges[edges].at(p.Motion.Time)
}
