package forms

import (
	"slices"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
)

// behaviour is a role with the details that a game can add to it.
type behaviour struct {
	role     model.Role
	movement model.Movement
	walkable bool
	between  model.Sides
}

// RoleSelect returns a drop-down that keeps a tile's role, and the details of that, current.
func RoleSelect(tile *model.CustomTile) fyne.CanvasObject {
	type option = ui.Option[behaviour]
	details := []option{
		{Label: "Door: between two walls", Value: behaviour{role: model.Door, between: model.AnySides}},
		{Label: "Door: walls left, right", Value: behaviour{role: model.Door, between: model.WestEast}},
		{Label: "Door: walls above, below", Value: behaviour{role: model.Door, between: model.NorthSouth}},
		{Label: "Enemy that patrols", Value: behaviour{role: model.Enemy, movement: model.Patrols}},
		{Label: "Enemy that chases", Value: behaviour{role: model.Enemy, movement: model.Chases}},
		{Label: "Decoration, not solid", Value: behaviour{role: model.Decoration, walkable: true}},
	}
	var options []option
	for _, role := range model.CustomRoles() {
		options = append(options, option{Label: words.Capital(role.Name()), Value: behaviour{role: role}})
		for _, detail := range details {
			if detail.Value.role == role {
				options = append(options, detail)
			}
		}
	}
	current := behaviour{tile.Role, tile.Movement, tile.Walkable, tile.Between}
	if !slices.ContainsFunc(options, func(o option) bool { return o.Value == current }) {
		current = behaviour{role: tile.Role}
	}
	roles := ui.NewSelect(current, options...)
	roles.OnChanged = func(string) {
		b := roles.Value()
		if b.role != tile.Role { // These belong to the role that it had.
			tile.Hits, tile.Life, tile.Gives = 0, 0, model.GivesPoints
		}
		tile.Role, tile.Movement, tile.Walkable, tile.Between = b.role, b.movement, b.walkable, b.between
	}
	return roles
}
