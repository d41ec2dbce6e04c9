package preview

import (
	"image"

	"cubber/model"
)

// Ray is the line of sight through the middle of one column of a picture. Sprites do not stop it.
type Ray struct {
	DX, DY   float64 // its direction, of a length that leads one cell ahead of the eye
	Distance float64 // ahead of the eye, so the ray ends at the eye plus Distance times its direction

	// The rest is set only if the ray ends on a wall or a door.
	Hit           bool
	Cell          model.Cell
	Heading       model.Direction // the direction that looks straight at the face
	OwnTexture    bool            // the face shows the picture of its tile, and none of the level's four
	TextureColumn int             // from 0, in the image as it was given
	TextureWidth  int
}

// Trace follows the ray that Draw casts for one column of a picture of the given width.
// Beside a door it tells of the wall's own texture, and not of the frame that Draw puts over it.
func (r *Raycaster) Trace(v View, width, column int) Ray {
	r.letterArt.prepare(v.Level, v.Art)
	pr := newProjection(v, &r.letterArt, image.Pt(width, 1))
	line := pr.rayAt(column)
	var seen rayHits
	pr.cast(line, nil, &seen)
	wall := seen.wall
	traced := Ray{DX: line.dx, DY: line.dy, Distance: wall.distance}
	if wall.texture == nil {
		return traced
	}
	tile := r.letterArt.appearance(pr.Level.At(wall.cell))
	traced.Hit, traced.Cell, traced.Heading, traced.OwnTexture = true, wall.cell, wall.heading, len(tile.frames) > 0
	traced.TextureWidth = pr.faceOf(tile, wall.heading).givenWidth
	traced.TextureColumn = columnAt(wall.across, traced.TextureWidth)
	return traced
}
