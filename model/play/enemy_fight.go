package play

import (
	"time"

	"cubber/model"
)

// Action is what an enemy does in a fight. Enemies fight only a player who has a weapon.
type Action uint8

// The actions.
const (
	Idle      Action = iota // it stands or walks
	WindingUp               // it will hit if the player stays beside it
	Hitting                 // it has just hit, or missed
	Flinching               // it has been hit, which ends a wind-up
	Dying                   // it no longer blocks or hurts
)

// actionTimes make a wind-up longer than fireTime, so that a player who strikes first and keeps on is not hit.
var actionTimes = [...]time.Duration{
	WindingUp: 600 * time.Millisecond,
	Hitting:   500 * time.Millisecond,
	Flinching: 250 * time.Millisecond,
	Dying:     600 * time.Millisecond,
}

func (e *enemy) begin(action Action) { e.action, e.acted = action, 0 }

func (e *enemy) actionProgress() float64 {
	if e.action == Idle {
		return 0
	}
	return float64(e.acted) / float64(actionTimes[e.action])
}

func (e *enemy) isGone() bool { return e.action == Dying && e.acted >= actionTimes[Dying] }

// fight lets one tick of a fight pass.
func (e *enemy) fight(g *Game) {
	if e.action != Idle {
		e.acted += tick
	}
	switch {
	case e.acted < actionTimes[e.action] || e.action == Dying:
	case e.action == WindingUp:
		e.begin(Hitting)
	case e.reaches(g):
		e.begin(WindingUp)
		e.aim, _ = directionTo(g.enemies.place(e).Cell(), g.Pose.Cell())
		e.report(g, EnemyWoundUp)
	default:
		e.begin(Idle)
	}
}

// reaches reports whether the player is in one of the four cells beside the enemy.
func (e *enemy) reaches(g *Game) bool { return distance(g.enemies.place(e).Cell(), g.Pose.Cell()) == 1 }

// lands reports whether the enemy's blow meets the player in this tick.
func (e *enemy) lands(g *Game) bool { return e.action == Hitting && e.acted == 0 && e.reaches(g) }

func (e *enemy) takeHit(g *Game) {
	dies := g.damage.add(e.home, e.tile, g.legend.Life(e.tile))
	if dies {
		e.begin(Dying)
		e.report(g, EnemyDied)
	} else {
		e.begin(Flinching)
		e.report(g, EnemyHit)
	}
}

func (e *enemy) report(g *Game, kind EventKind) {
	g.events = append(g.events, Event{kind, g.enemies.place(e).Cell(), e.tile})
}

// directionTo returns the step from a cell to its neighbour.
func directionTo(from, to model.Cell) (model.Direction, bool) {
	for _, d := range model.Directions() {
		if from.Step(d) == to {
			return d, true
		}
	}
	return model.North, false
}
