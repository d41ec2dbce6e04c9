package play

import (
	"math"
	"time"

	"cubber/model"
)

// FullLife is the number of hits that ends a run.
const FullLife = 5

const (
	safeTime   = time.Second // after a hit
	enemyReach = 0.6         // in cells, from middle to middle
)

// health takes a life when a hazard touches the player.
type health struct{ safeFor time.Duration }

// Lost reports whether the player has no life left.
func (g Game) Lost() bool { return g.Life == 0 }

// Hurt is 1 at a hit, and falls to 0 while the player is safe from the next.
func (g Game) Hurt() float64 { return float64(g.health.safeFor) / float64(safeTime) }

func (h *health) tick(g *Game, _ Input) {
	h.safeFor = max(h.safeFor-tick, 0)
	if h.safeFor > 0 || g.Won {
		return
	}
	if hazard, touched := g.touchedHazard(); touched {
		g.Life, h.safeFor = g.Life-1, safeTime
		g.events = append(g.events, Event{PlayerHurt, g.Pose.Cell(), hazard})
		if g.Lost() {
			g.report(PlayerLost, g.Pose.Cell())
		}
	}
}

func (h *health) busy(g *Game, _ Input) bool {
	_, touched := g.touchedHazard()
	return touched || h.safeFor > 0
}

func (h *health) looksLike(_, other *Game) bool { return *h == other.health }
func (h *health) fitLevel(*Game)                {}

func (g *Game) touchedHazard() (model.Tile, bool) {
	at := g.Pose.Cell()
	role := g.roleAt(at)
	if jumpsOver := role == model.Trap && g.posture.airborne(); role.Hurts() && !jumpsOver {
		return g.Level.At(at), true
	}
	for _, e := range g.enemies.awake {
		if x, y := e.position(g.enemies.progress()); math.Hypot(x-g.Pose.X, y-g.Pose.Y) < enemyReach {
			return e.tile, true
		}
	}
	return model.NoTile, false
}
