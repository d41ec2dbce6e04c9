package solve

import (
	"context"

	"cubber/model"
)

// follower walks with its right hand on a wall.
type follower struct {
	*grid
	at, goal spot
	facing   model.Direction
}

func followWall(ctx context.Context, g *grid, from, to spot) (explored, path []spot, outcome Outcome) {
	f := follower{grid: g, at: from, goal: to, facing: model.North}
	seen := make([]bool, len(g.roles))
	var touching bool
	var first follower // the first step along the wall: each step follows from one other only, so a circle closes here
	for {
		if path = append(path, f.at); !seen[f.at] {
			seen[f.at] = true
			explored = append(explored, f.at)
		}
		if f.at == to {
			return explored, path, Found
		}
		if len(path)%heedEvery == 0 && ctx.Err() != nil {
			return nil, nil, NoWay
		}
		if touching = touching || f.touchWall(); touching {
			switch {
			case !f.turnAlongWall():
				return explored, path, NoWay
			case f == first:
				return explored, path, Circling
			case first == follower{}:
				first = f
			}
		}
		f.at += g.steps[f.facing]
	}
}

func (f *follower) isOpen(d model.Direction) bool { return f.admits(f.at+f.steps[d], f.goal) }

// touchWall turns until a wall is on the right, if there is one within reach.
func (f *follower) touchWall() bool {
	for range 4 {
		if !f.isOpen(f.facing.Turn(1)) {
			return true
		}
		f.facing = f.facing.Turn(1)
	}
	return false
}

// turnAlongWall faces the first open way of right, ahead, left and back.
func (f *follower) turnAlongWall() bool {
	for _, quarters := range [...]int{1, 0, 3, 2} {
		if d := f.facing.Turn(quarters); f.isOpen(d) {
			f.facing = d
			return true
		}
	}
	return false
}
