package play

import (
	"math"
	"time"

	"cubber/model"
)

// FullLife is the number of hits that ends a run.
const FullLife = 5

const (
	shieldTime = time.Second
	enemyReach = 0.6 // cells, from middle to middle
)

// Lost reports whether the player has no life left.
func (g Game) Lost() bool { return g.Life == 0 }

// Hurt is 1 at a hit, and falls to 0 while the player is safe from the next.
func (g Game) Hurt() float64 { return float64(g.shield) / float64(shieldTime) }

func (g *Game) tickHarm() {
	if g.shield = max(g.shield-tick, 0); g.shield == 0 && !g.Won && g.endangered() {
		g.Life--
		g.shield = shieldTime
	}
}

func (g *Game) endangered() bool {
	if role := g.roleAt(g.Pose.Cell()); role == model.Enemy || role == model.Trap && !g.body.airborne() {
		return true
	}
	for _, e := range g.crowd.enemies {
		if x, y := e.place(g.crowd.progress()); math.Hypot(x-g.Pose.X, y-g.Pose.Y) < enemyReach {
			return true
		}
	}
	return false
}
