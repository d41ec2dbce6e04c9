package play

import (
	"cubber/internal/aim"
	"cubber/model"
)

const pickupPoints = 100

// ExitOpen reports whether entering the exit wins.
func (g Game) ExitOpen() bool { return g.Left == 0 }

// PickupsWin reports whether taking every pickup and collectible wins, as it does in a .cub that has no exit.
func (g Game) PickupsWin() bool {
	return aim.For(g.Level.Format, g.Has.Exits, g.Has.Pickups+g.Has.Collectibles) == aim.TakePickups
}

// Score returns the points for the pickups taken.
func (g Game) Score() int { return g.scored * pickupPoints }

// visit applies what a cell does to a player who arrives there.
func (g *Game) visit(c model.Cell) {
	role := g.roleAt(c)
	if role.Takeable() {
		g.report(TileTaken, c)
		switch g.legend.Gives(g.Level.At(c)) {
		case model.GivesLife:
			g.Life = min(g.Life+1, g.Lives())
		case model.GivesAmmunition:
			g.weapon.ammunition = min(g.weapon.ammunition+pickupAmmunition, maxAmmunition)
		}
		g.removeTiles(c)
	}
	if role == model.Exit && g.ExitOpen() || g.PickupsWin() && g.Picked == g.Has.Pickups && g.Left == 0 {
		g.Won = true
		g.report(PlayerWon, c)
	}
}
