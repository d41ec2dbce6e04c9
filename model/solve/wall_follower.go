package solve

import (
	"context"

	"cubber/model"
)

// wallFollower walks with its right hand on a wall.
type wallFollower struct {
	*grid
	at, goal cellIndex
	facing   model.Direction
}

func followWall(ctx context.Context, g *grid, from, to cellIndex) (explored, path []cellIndex, outcome Outcome) {
	f := wallFollower{grid: g, at: from, goal: to, facing: model.North}
	seen := make([]bool, len(g.roles))
	var touching bool
	var first wallFollower // the first step along the wall; a walk that goes in circles always comes back to it
	for {
		path = append(path, f.at)
		if !seen[f.at] {
			seen[f.at] = true
			explored = append(explored, f.at)
		}
		if f.at == to {
			return explored, path, Found
		}
		if len(path)%cancelCheckEvery == 0 && ctx.Err() != nil {
			return nil, nil, NoWay
		}
		touching = touching || f.touchWall()
		if touching {
			turned := f.turnAlongWall()
			switch {
			case !turned:
				return explored, path, NoWay
			case f == first:
				return explored, path, Circling
			case first == wallFollower{}:
				first = f
			}
		}
		f.at += g.steps[f.facing]
	}
}

func (f *wallFollower) isOpen(d model.Direction) bool { return f.canUse(f.at+f.steps[d], f.goal) }

// touchWall turns until a wall is on the right, if there is one within reach.
func (f *wallFollower) touchWall() bool {
	for range 4 {
		if !f.isOpen(f.facing.Turn(1)) {
			return true
		}
		f.facing = f.facing.Turn(1)
	}
	return false
}

// turnAlongWall faces the first open way of right, ahead, left and back.
func (f *wallFollower) turnAlongWall() bool {
	for _, quarters := range [...]int{1, 0, 3, 2} {
		if d := f.facing.Turn(quarters); f.isOpen(d) {
			f.facing = d
			return true
		}
	}
	return false
}
