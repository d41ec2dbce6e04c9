package play

import (
	"slices"

	"cubber/model"
)

const pickupPoints = 100

// ExitOpen reports whether entering the exit wins.
func (g Game) ExitOpen() bool { return g.Left == 0 }

// PickupsWin reports whether taking every pickup wins, as it does in a .cub for want of an exit.
func (g Game) PickupsWin() bool {
	return g.Level.Format == model.Cub && g.Has.Pickups > 0
}

// Score returns the worth of the pickups taken.
func (g Game) Score() int { return g.Picked * pickupPoints }

// visit applies what a cell does to a player who arrives there.
func (g *Game) visit(c model.Cell) {
	switch role := g.roleAt(c); role {
	case model.Collectible, model.Pickup:
		g.taken = append(slices.Clip(g.taken), model.Change{Cell: c, Tile: g.Level.At(c)})
		g.Level = g.Level.Paint(g.vacate(c))
		g.credit(role)
	case model.Exit:
		g.Won = g.ExitOpen()
	}
	if g.PickupsWin() && g.Picked == g.Has.Pickups {
		g.Won = true
	}
}

func (g *Game) credit(taken model.Role) {
	if taken == model.Pickup {
		g.Picked++
	} else {
		g.Left--
	}
}

func (g *Game) vacate(c model.Cell) model.Change {
	return model.Change{Cell: c, Tile: g.legend.Tile(model.Floor)}
}
