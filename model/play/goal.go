package play

import "cubber/model"

const pickupPoints = 100

// ExitOpen reports whether entering the exit wins.
func (g Game) ExitOpen() bool { return g.Left == 0 }

// PickupsWin reports whether taking every pickup wins, as it does in a .cub, which has no exit.
func (g Game) PickupsWin() bool {
	return g.Level.Format == model.Cub && g.Has.Pickups > 0
}

// Score returns the points for the pickups taken.
func (g Game) Score() int { return g.Picked * pickupPoints }

// visit applies what a cell does to a player who arrives there.
func (g *Game) visit(c model.Cell) {
	role := g.roleAt(c)
	if role.Takeable() {
		g.report(TileTaken, c)
		g.removeTiles(c)
	}
	if role == model.Exit && g.ExitOpen() || g.PickupsWin() && g.Picked == g.Has.Pickups {
		g.Won = true
		g.report(PlayerWon, c)
	}
}
