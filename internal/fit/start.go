package fit

import (
	"fmt"
	"slices"

	"cubber/model"
)

// StartingAt returns the level with its only player in the cell of a pose, facing the nearest compass
// direction. It refuses if that would cost a tile, or give the level an error by the rules that it did not have.
func StartingAt(level *model.Level, pose model.Pose, rules model.Rules) (*model.Level, error) {
	cell, legend := pose.Cell(), level.Legend()
	switch role := legend.Role(level.WithSpacesAsFloor().At(cell)); {
	case !level.Contains(cell) || role == model.Void:
		return nil, fmt.Errorf("cell %v is outside the map; move the camera to a floor cell", cell)
	case role == model.Wall:
		return nil, fmt.Errorf("cell %v is a wall; move the camera to a floor cell", cell)
	case role != model.Floor && role != model.Spawn:
		return nil, fmt.Errorf("the player would replace the %s in cell %v; move the camera to an empty floor cell", role.Name(), cell)
	}
	var changes []model.Change
	for old := range level.Find(model.Spawn) {
		changes = append(changes, model.Change{Cell: old, Tile: legend.Tile(model.Floor)})
	}
	moved := level.Paint(append(changes, model.Change{Cell: cell, Tile: legend.SpawnTile(pose.Facing())})...)

	before := errorsOf(level, rules)
	for _, problem := range errorsOf(moved, rules) {
		if !slices.ContainsFunc(before, func(old model.Problem) bool { return old.Code == problem.Code }) {
			return nil, fmt.Errorf("with the player in cell %v, the level would not be valid: %s", cell, problem.Message)
		}
	}
	return moved, nil
}

func errorsOf(level *model.Level, rules model.Rules) []model.Problem {
	return slices.DeleteFunc(model.Validate(level.WithRules(rules)).Problems, func(p model.Problem) bool { return p.Severity() != model.Error })
}
