// Package stamps keeps pieces of maps to paint with, for levels of any format and game.
package stamps

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"unicode/utf8"

	"cubber/model"
	"cubber/model/edit"
)

// MaxSide is the largest side of a stamp, whose ghost is worked out on every move of the pointer.
const MaxSide = 128

// hole stands for a cell that was not selected. No game can declare it, since it is not ASCII.
const hole = '·'

// Stamp is a piece of a map, with what its letters meant where it was taken. It never changes.
type Stamp struct {
	Rows  []string          `json:"rows"`
	Roles map[string]string `json:"roles"` // By letter, the role's String.
}

// New returns the selected cells of a level.
func New(level *model.Level, selection *edit.Selection) (Stamp, error) {
	bounds, legend := selection.Bounds(), level.Legend()
	if max(bounds.Dx(), bounds.Dy()) > MaxSide {
		return Stamp{}, fmt.Errorf("a stamp can have at most %d×%d cells, and the selection has %d×%d", MaxSide, MaxSide, bounds.Dx(), bounds.Dy())
	}
	s := Stamp{Roles: map[string]string{}}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		var row []rune
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			cell := model.Cell{X: x, Y: y}
			letter := rune(level.At(cell))
			if !selection.Contains(cell) || letter < ' ' || letter > '~' {
				letter = hole
			} else {
				s.Roles[string(letter)] = legend.Role(model.Tile(letter)).String()
			}
			row = append(row, letter)
		}
		s.Rows = append(s.Rows, string(row))
	}
	if len(s.Roles) == 0 {
		return Stamp{}, errors.New("select some cells of the map first")
	}
	return s, nil
}

// Size returns the stamp's width and height.
func (s Stamp) Size() image.Point { return image.Pt(utf8.RuneCountInString(s.Rows[0]), len(s.Rows)) }

// Equal reports whether two stamps paint the same.
func (s Stamp) Equal(other Stamp) bool {
	return slices.Equal(s.Rows, other.Rows) && maps.Equal(s.Roles, other.Roles)
}

// isSound reports whether a stamp that was read is a rectangle of a size that New could have made.
func (s Stamp) isSound() bool {
	if len(s.Rows) == 0 {
		return false
	}
	size := s.Size()
	ragged := slices.ContainsFunc(s.Rows, func(row string) bool { return utf8.RuneCountInString(row) != size.X })
	return !ragged && size.X > 0 && max(size.X, size.Y) <= MaxSide
}

// Piece is a stamp in the letters of one level.
type Piece struct {
	Clip    *edit.Clip
	Map     *model.Level // It is for drawing a thumbnail.
	Lacking []string     // These name what the level has no letter for. Their cells are floor.
}

// For returns the stamp in the letters of a level.
func (s Stamp) For(level *model.Level) Piece {
	var piece Piece
	legend := level.Legend()
	tiles := map[rune]model.Tile{}
	for _, letter := range slices.Sorted(maps.Keys(s.Roles)) {
		sign, _ := utf8.DecodeRuneInString(letter)
		role := roleOf(s.Roles[letter])
		tile, found := tileFor(model.Tile(sign), role, legend)
		if !found && !slices.Contains(piece.Lacking, role.Name()) {
			piece.Lacking = append(piece.Lacking, role.Name())
		}
		tiles[sign] = tile
	}
	// The rows are put together here, since no map that is built has holes.
	cells := &model.Level{Width: s.Size().X}
	for _, text := range s.Rows {
		var row model.Row
		for _, sign := range text {
			tile, known := tiles[sign]
			if !known {
				tile = model.NoTile
			}
			row.Tiles = append(row.Tiles, tile)
		}
		cells.Rows = append(cells.Rows, row)
	}
	piece.Map = level.WithMap(cells)
	piece.Clip = edit.Copy(piece.Map, edit.SelectAll(piece.Map))
	return piece
}

// roleOf undoes Role.String. A role of a later release is Unknown.
func roleOf(key string) model.Role {
	for role := range model.Role(255) {
		if role.String() == key {
			return role
		}
	}
	return model.Unknown
}

// alike gives the roles that can stand in for one that a level lacks.
var alike = map[model.Role][]model.Role{
	model.Collectible: {model.Pickup, model.Sprite},
	model.Pickup:      {model.Collectible, model.Sprite},
	model.Sprite:      {model.Scenery, model.Collectible},
	model.Scenery:     {model.Sprite},
	model.Secret:      {model.Door},
}

// tileFor returns the tile of a legend for a letter that had a role elsewhere, or else floor and false.
func tileFor(letter model.Tile, role model.Role, legend *model.Legend) (model.Tile, bool) {
	switch here := legend.Role(letter); {
	case role == model.Void:
		return legend.Tile(model.Void), true // In a .ber this is NoTile, which leaves the cell as it is.
	case here != model.Unknown && (here == role || role == model.Unknown):
		return letter, true
	}
	for _, r := range append([]model.Role{role}, alike[role]...) {
		if tile := legend.Tile(r); tile != model.NoTile {
			return tile, true
		}
	}
	return legend.Tile(model.Floor), false
}
