package play

import (
	"cmp"
	"math"
	"time"

	"cubber/model"
)

// FullLife is the number of hits that ends a run, unless the game sets another. See Game.Lives.
const FullLife = 5

const (
	safeTime   = time.Second // after a hit
	touchReach = 0.6         // of an enemy that does not fight, in cells from middle to middle
)

// health takes a life when a hazard meets the player.
type health struct {
	lives   int
	safeFor time.Duration
	last    hazard
}

// hazard is a trap or an enemy that hurts the player.
type hazard struct {
	tile   model.Tile
	at     model.Pose
	isTrap bool
}

func livesIn(level *model.Level) int { return cmp.Or(max(level.Rules.Declared().Lives, 0), FullLife) }

// Lives returns the number of lives that the player starts with, and can never exceed.
func (g Game) Lives() int { return g.health.lives }

// Lost reports whether the player has no life left.
func (g Game) Lost() bool { return g.Life == 0 }

// Hurt is 1 at a hit, and falls to 0 while the player is safe from the next.
func (g Game) Hurt() float64 { return float64(g.health.safeFor) / float64(safeTime) }

// HitFrom returns where the last hit came from, in radians clockwise from where the player looks, between -π and π.
// It reports false when Hurt is 0, and for a hit from below, such as a trap's.
func (g Game) HitFrom() (radians float64, ok bool) {
	last := g.health.last
	if g.health.safeFor == 0 || last.isTrap || last.at.X == g.Pose.X && last.at.Y == g.Pose.Y {
		return 0, false
	}
	return bearing(g.Pose, last.at), true
}

func (h *health) tick(g *Game, _ Input) {
	h.safeFor = max(h.safeFor-tick, 0)
	if h.safeFor > 0 || g.Won {
		return
	}
	if met, ok := hazardMet(g); ok {
		g.Life, h.safeFor, h.last = g.Life-1, safeTime, met
		g.events = append(g.events, Event{PlayerHurt, met.at.Cell(), met.tile})
		if g.Lost() {
			g.report(PlayerLost, g.Pose.Cell())
		}
	}
}

func (h *health) busy(g *Game, _ Input) bool {
	_, met := hazardMet(g)
	return met || h.safeFor > 0
}

func (h *health) looksLike(_, other *Game) bool { return *h == other.health }

// fitLevel keeps the number of lives that were lost, but no edit ends a run or brings one back.
func (h *health) fitLevel(g *Game) {
	lost := h.lives - g.Life
	h.lives = livesIn(g.Level)
	if !g.Lost() {
		g.Life = max(h.lives-lost, 1)
	}
}

// hazardMet finds what hurts the player now. Enemies hurt with a blow if the player has a weapon, and otherwise at a touch.
func hazardMet(g *Game) (hazard, bool) {
	at := g.Pose.Cell()
	role := g.roleAt(at)
	if jumpsOver := role == model.Trap && g.posture.airborne(); role.Hurts() && !jumpsOver {
		return hazard{g.Level.At(at), model.PoseAt(at, model.North), role == model.Trap}, true
	}
	for e := range g.enemies.alive() {
		from := g.enemies.place(e)
		if e.lands(g) || !g.weapon.present && math.Hypot(from.X-g.Pose.X, from.Y-g.Pose.Y) < touchReach {
			return hazard{tile: e.tile, at: from}, true
		}
	}
	return hazard{}, false
}
