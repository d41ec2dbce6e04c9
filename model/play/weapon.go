package play

import (
	"time"

	"cubber/model"
)

const (
	fireTime = 400 * time.Millisecond // from one shot or strike to the next

	firstAmmunition  = 20
	pickupAmmunition = 10
	maxAmmunition    = 99
)

// Weapon is what the player fights with. Its zero value is no weapon.
type Weapon struct {
	Present    bool
	Ammunition int
	Progress   float64 // of a shot or a strike, from just above 0 to 1; 0 at rest
	Strikes    bool    // the last attack was a strike at arm's length, and no shot
}

// Weapon returns the state of the player's weapon.
func (g Game) Weapon() Weapon {
	w := g.weapon
	if !w.present {
		return Weapon{}
	}
	return Weapon{true, w.ammunition, float64(w.spent) / float64(fireTime), w.strikes}
}

// weapon fires when the player asks for it.
type weapon struct {
	present    bool
	ammunition int
	strikes    bool
	spent      time.Duration // on the attack under way; 0 at rest
}

func (w *weapon) ready() bool { return w.present && w.spent == 0 }

// shoots reports whether the next attack is a shot. A strike needs no ammunition, so no level can get stuck.
func (w *weapon) shoots(g *Game) bool { return g.View == FirstPerson && w.ammunition > 0 }

// pull attacks what is ahead, if the player asks for it and the weapon is ready.
func (w *weapon) pull(g *Game, in Input) {
	if in.Fire && w.ready() && !g.Over() {
		w.fire(g, targetAhead(g, w.shoots(g)))
	}
}

func (w *weapon) fire(g *Game, t target) {
	w.strikes, w.spent = !w.shoots(g), tick
	if !w.strikes {
		w.ammunition--
	} else if g.View == FirstPerson {
		g.report(OutOfAmmunition, g.Pose.Cell())
	}
	g.report(PlayerFired, g.Pose.Cell())
	switch {
	case t.enemy != nil:
		t.enemy.takeHit(g)
	case g.roleAt(t.cell) == model.Enemy:
		g.enemies.wake(g, t.cell).takeHit(g)
	case g.breaks(t.cell):
		g.damage.hitTile(g, t.cell)
	}
}

func (w *weapon) tick(g *Game, in Input) {
	if w.spent > 0 {
		w.spent = (w.spent + tick) % (fireTime + tick)
	}
	w.pull(g, in)
}

func (w *weapon) busy(_ *Game, in Input) bool   { return w.spent > 0 || in.Fire && w.present }
func (w *weapon) looksLike(_, other *Game) bool { return *w == other.weapon }

func (w *weapon) fitLevel(g *Game) {
	if !w.present {
		w.spent = 0
	}
}
