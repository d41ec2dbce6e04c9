// Package cub3d measures a cub3D's pictures of a test room against geometry.
package cub3d

import (
	"context"

	"cubber/internal/rehearse/check"
)

// Check reports each wanted check of the pictures exactly once.
func Check(ctx context.Context, g check.Game, want func(check.ID) bool, report func(check.Result)) {
	for _, id := range []check.ID{check.Spawns, check.Walls, check.Colours, check.Mirroring, check.Cropping, check.Projection, check.Movement} {
		if want(id) {
			report(check.Skip(id, "Cubber cannot measure your game's pictures yet."))
		}
	}
}

// Probe learns how the game draws its walls.
func Probe(ctx context.Context, g check.Game) []check.Fact { return nil }
