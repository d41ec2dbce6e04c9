// Package rayinfo tells what a raycaster computes for one column of its picture,
// so that students can compare it with the numbers of their own.
package rayinfo

import (
	"fmt"
	"math"

	"cubber/model"
	"cubber/preview"
)

// Ray is the ray of one column, with the place that it is cast from.
type Ray struct {
	preview.Ray
	Eye             model.Pose
	Column, Columns int
}

// At casts the ray of a column, in a picture that has so many columns.
func At(raycaster *preview.Raycaster, view preview.View, column, columns int) Ray {
	return Ray{raycaster.Trace(view, columns, column), view.Eye, column, columns}
}

// End returns the point where the ray meets its wall, or else a point far along it.
func (r Ray) End() (x, y float64) { return r.Eye.X + r.DX*r.Distance, r.Eye.Y + r.DY*r.Distance }

// Facts are a ray's values in words. Those of the wall are empty if it meets none.
type Facts struct {
	Column, Start, Direction, Cell                   string
	Side, Perpendicular, StraightLine, TextureColumn string
}

// Facts describes a ray that was cast in a level with a game's skin.
func (r Ray) Facts(level *model.Level, skin model.Skin) Facts {
	cameraX := 2*(float64(r.Column)+0.5)/float64(r.Columns) - 1
	facts := Facts{
		Column:    fmt.Sprintf("%d of %d (camera x %s)", r.Column, r.Columns, decimal(cameraX)),
		Start:     point(r.Eye.X, r.Eye.Y),
		Direction: point(r.DX, r.DY),
		Cell:      "The ray meets no wall.",
	}
	if !r.Hit {
		return facts
	}
	facts.Cell = fmt.Sprintf("x %d, y %d", r.Cell.X, r.Cell.Y)
	facts.Side = fmt.Sprintf("%d: %v face; looking %v shows %s", r.side(), r.Heading.Turn(2), r.Heading, r.texture(level, skin))
	facts.Perpendicular = decimal(r.Distance)
	facts.StraightLine = decimal(r.Distance * math.Hypot(r.DX, r.DY))
	facts.TextureColumn = fmt.Sprintf("%d of %d", r.TextureColumn, r.TextureWidth)
	if skin.MirroredWalls[r.Heading] {
		facts.TextureColumn = fmt.Sprintf("%d of %d (mirrored)", r.TextureColumn, r.TextureWidth)
	}
	return facts
}

// side is the variable of that name in the usual DDA: 0 if its last step was along x, and 1 if along y.
func (r Ray) side() int {
	if r.Heading == model.East || r.Heading == model.West {
		return 0
	}
	return 1
}

// texture names the header line that gives the face its texture, or else the tile that has its own.
func (r Ray) texture(level *model.Level, skin model.Skin) string {
	line := skin.Walls[r.Heading]
	if r.OwnTexture {
		tile, _ := level.Legend().Custom(level.At(r.Cell))
		line = tile.Header
		if level.Paths()[line] == nil {
			return fmt.Sprintf("tile %c", tile.Letter)
		}
	}
	return string(line)
}

func point(x, y float64) string { return fmt.Sprintf("x %s, y %s", decimal(x), decimal(y)) }

// decimal never writes a minus before zero.
func decimal(value float64) string {
	if math.Abs(value) < 0.0005 {
		value = 0
	}
	return fmt.Sprintf("%.3f", value)
}
