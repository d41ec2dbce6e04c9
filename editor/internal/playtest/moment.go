package playtest

import (
	"fmt"

	"cubber/editor/internal/words"
	"cubber/model/play"
	"cubber/model/solve"
)

// moment is all that the bars and the curtain tell of a run, and puts it in words.
type moment struct {
	game      play.Game
	par       *solve.Route // nil until it is known
	fromSpawn bool         // only then can the player's moves be compared with par
	watching  bool         // the solution, or waiting for it
	edited    bool         // in mid-run, which also spoils that comparison
	over      bool
	paused    bool
	away      bool // the keyboard is elsewhere
	hasNext   bool // level
}

func (m moment) inControl() bool { return !m.watching && !m.paused && !m.over }

func (m moment) score() string {
	switch game := m.game; {
	case game.Has.Pickups == 0:
		return ""
	case !game.PickupsWin():
		return words.Counted(game.Score(), "point")
	case game.Won:
		return words.Counted(game.Score(), "point") + "  ·  all taken"
	default:
		return fmt.Sprintf("%s  ·  take %d more to win", words.Counted(game.Score(), "point"), game.Has.Pickups-game.Picked)
	}
}

func (m moment) goal() string {
	switch game := m.game; {
	case game.Left > 0:
		return fmt.Sprintf("%d of %d left", game.Left, game.Has.Collectibles)
	case game.Has.Exits > 0:
		return "The exit is open"
	case game.Has.Collectibles > 0:
		return "All collected, but there is no exit"
	}
	return ""
}

func (m moment) canWatch() bool { return m.par != nil && m.par.Solvable }

func (m moment) badge() string {
	switch {
	case m.watching && m.par == nil:
		return "Working out the solution…"
	case m.watching:
		return "Watching the solution"
	case m.par != nil && !m.par.Solvable && m.fromSpawn:
		return "Cannot be won: " + m.par.Reason
	case m.away && m.inControl() && m.game.Busy():
		return "Click the picture to go on"
	}
	return ""
}

func (m moment) title() string {
	switch {
	case m.game.Won:
		return "Level complete!"
	case m.game.Lost():
		return "Game over"
	case m.paused:
		return "Paused"
	}
	return "End of the route"
}

func (m moment) summary() string {
	moves := words.Counted(m.game.Moves, "move")
	tally := moves
	if m.game.Has.Pickups > 0 {
		tally += ", with " + words.Counted(m.game.Score(), "point")
	}
	switch {
	case m.game.Lost():
		return "You ran out of life after " + tally + "."
	case !m.over:
		return "So far " + tally + "."
	case m.game.Won && m.game.PickupsWin() && m.watching:
		return "This route takes every pickup in " + moves + "."
	case m.game.Won && m.game.PickupsWin():
		return "You took every pickup in " + tally + "."
	case !m.game.Won:
		return "The farthest cell is " + moves + " from the start."
	case m.watching && m.par.Optimal:
		return "The solution takes " + moves + ".\nNo route is shorter."
	case m.watching:
		return fmt.Sprintf("The best known route takes %s.\nNone can take fewer than %d.", moves, m.par.LowerBound)
	case m.fromSpawn && !m.edited && m.canWatch():
		return "You reached the exit in " + tally + ".\n" + m.comparison()
	}
	return "You reached the exit in " + tally + "."
}

func (m moment) comparison() string {
	par := m.par.Moves()
	switch over := m.game.Moves - par; {
	case m.par.Optimal && over > 0:
		return fmt.Sprintf("That is %d over the par of %d.", over, par)
	case m.par.Optimal:
		return "That is par: no route is shorter."
	case over > 0:
		return fmt.Sprintf("That is %d more than the best known route of %d.", over, par)
	case over < 0:
		return fmt.Sprintf("That beats the best known route of %d!", par)
	}
	return "That equals the best known route."
}
