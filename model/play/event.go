package play

import "cubber/model"

// EventKind says what happened.
type EventKind uint8

// The kinds of event. More may be added, so ignore those that you do not know.
const (
	PlayerMoved EventKind = iota // the player entered the cell
	TileTaken                    // the player took a collectible or a pickup
	DoorOpened                   // a door or secret wall began to slide open
	DoorClosed                   // a door is fully shut again
	PlayerHurt                   // the trap or enemy in the cell took a life
	PlayerWon
	PlayerLost
	PlayerFired     // the player shot or struck; Game.Weapon tells which
	OutOfAmmunition // the player wanted to shoot, and can only strike
	EnemyWoundUp    // an enemy is about to hit
	EnemyHit        // an enemy lost a life, and has more
	EnemyDied
	TileCracked // a breakable tile was hit, and still stands
	TileBroken
)

// Event is something that happened during a run.
type Event struct {
	Kind EventKind
	Cell model.Cell // where it came from, which gives a hit its direction and a sound its place
	Tile model.Tile // the enemy, if one took part, or else what was in the cell at that moment
}

// Events returns, in order, what happened during the call that returned this game.
// Every method that returns a Game or a Replay starts a new list, so no event is reported twice.
func (g Game) Events() []Event { return g.events }

func (g *Game) report(kind EventKind, c model.Cell) {
	g.events = append(g.events, Event{kind, c, g.Level.At(c)})
}
