package playtest

import (
	"fmt"
	"strings"

	"cubber/editor/internal/command"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/model/play"
	"cubber/model/solve"
)

// status is what the bars and the end screen tell of a run. Its methods put that into words.
type status struct {
	game play.Game
	situation
}

// situation is the part of a status that is not the game.
type situation struct {
	portraits portraits
	settings  Settings
	keymap    *command.Keymap
	keysShown int // It is the revision of the keymap that the controls show.
	pointer   pointerState
	par       *solve.Route // It is nil until it is known.
	fromStart bool         // The run began on the player's tile, so its moves can be compared with par.
	edited    bool         // The level changed during the run, so they cannot.
	watching  bool         // The solution is playing, or is still being searched for.
	over      bool
	paused    bool
	unfocused bool // Another window has the keyboard.
	hasNext   bool // There is a next level.

	scrolls     bool // From above, the level is too large to be played whole.
	ranDryAt    int  // It is one more than the moves at which the last shot was spent, or 0.
	speedChange int  // The solution plays this many steps faster than is usual in the view.
}

// facts is all that the words of a status depend on. While it stays the same, they are not made again.
type facts struct {
	situation
	has                                             play.Census
	view                                            play.View
	moves, left, picked, points, life, lives, shots int
	armed, atDoor, waits, won                       bool
}

func (s *status) facts() facts {
	game, weapon := &s.game, s.game.Weapon()
	_, atDoor := game.DoorInReach()
	return facts{
		situation: s.situation, has: game.Has, view: game.View,
		moves: game.Moves, left: game.Left, picked: game.Picked, points: game.Score(),
		life: game.Life, lives: game.Lives(), shots: weapon.Ammunition,
		armed: weapon.Present, atDoor: atDoor, waits: s.waitsForFocus(), won: game.Won,
	}
}

func (s *status) waitsForFocus() bool { return s.unfocused && s.inControl() && s.game.Busy() }

func (s *status) inControl() bool { return !s.watching && !s.paused && !s.over }

func (s *status) canWatch() bool { return s.par != nil && s.par.Solvable }

func (s *status) hasScore() bool { return s.game.Has.Pickups > 0 || s.game.Score() > 0 }

// ammunition is left out from above, where the player only strikes.
func (s *status) ammunition() string {
	if weapon := s.game.Weapon(); weapon.Present && s.game.View == play.FirstPerson && !s.watching {
		return words.Counted(weapon.Ammunition, "shot")
	}
	return ""
}

func (s *status) score() string {
	points := words.Counted(s.game.Score(), "point")
	switch {
	case !s.hasScore():
		return ""
	case s.game.PickupsWin() && !s.game.Won:
		return fmt.Sprintf("%s  ·  take %d more to win", points, s.game.Has.Pickups-s.game.Picked)
	}
	return points
}

func (s *status) goal() string {
	switch game := s.game; {
	case game.Left > 0:
		return fmt.Sprintf("Collect %d more", game.Left)
	case game.Level.Format == model.Cub && game.Won:
		return ""
	case game.Level.Format == model.Cub && game.Has.Exits > 0:
		return "Find the exit"
	case game.Has.Exits > 0:
		return "The exit is open"
	case game.Has.Collectibles > 0:
		return "All collected, but there is no exit"
	}
	return ""
}

func (s *status) notice() string {
	switch {
	case s.watching && s.par == nil:
		return "Looking for the solution…"
	case s.watching:
		return "Watching the solution"
	case s.par != nil && !s.par.Solvable && s.fromStart:
		return fmt.Sprintf("You cannot win: %s", s.par.Reason)
	case s.waitsForFocus():
		return "Click in this window to continue"
	}
	return ""
}

func (s *status) title() string {
	switch {
	case s.game.Won:
		return "Level complete!"
	case s.game.Lost():
		return "Game over"
	case s.paused:
		return "Paused"
	}
	return "End of the route"
}

// summary is the text of the end screen, with each sentence on a line of its own.
func (s *status) summary() string {
	lines := []string{s.outcome()}
	reachedExit := s.game.Won && !s.game.PickupsWin()
	if reachedExit && s.canWatch() && (s.watching || s.fromStart && !s.edited) {
		lines = append(lines, s.comparison())
	}
	if s.hasScore() && !s.watching {
		lines = append(lines, fmt.Sprintf("You have %s.", words.Counted(s.game.Score(), "point")))
	}
	return strings.Join(lines, "\n")
}

func (s *status) outcome() string {
	moves := words.Counted(s.game.Moves, "move")
	switch {
	case s.game.Lost() && s.game.Lives() == 1:
		return fmt.Sprintf("You lost your only heart after %s.", moves)
	case s.game.Lost():
		return fmt.Sprintf("You lost your last heart after %s.", moves)
	case !s.over:
		return fmt.Sprintf("You have made %s.", moves)
	case !s.game.Won:
		return fmt.Sprintf("The farthest cell is %s from the start.", moves)
	case s.game.PickupsWin() && s.watching:
		return fmt.Sprintf("This route takes every pickup in %s.", moves)
	case s.game.PickupsWin():
		return fmt.Sprintf("You took every pickup in %s.", moves)
	case s.watching:
		return fmt.Sprintf("The solution takes %s.", moves)
	}
	return fmt.Sprintf("You reached the exit in %s.", moves)
}

func (s *status) comparison() string {
	best := words.Counted(s.par.Moves(), "move")
	switch extra := s.game.Moves - s.par.Moves(); {
	case s.par.Optimal && extra > 0:
		return fmt.Sprintf("The shortest route takes %s.", best)
	case s.par.Optimal:
		return "No route is shorter."
	case s.watching:
		return fmt.Sprintf("A shorter route may exist, but it needs at least %s.", words.Counted(s.par.LowerBound, "move"))
	case extra > 0:
		return fmt.Sprintf("Cubber found a route of %s.", best)
	case extra < 0:
		return fmt.Sprintf("That is better than Cubber's route of %s!", best)
	}
	return "Cubber did not find a shorter route."
}
