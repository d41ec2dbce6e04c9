package playtest

import (
	"fmt"

	"cubber/model/play"
	"cubber/model/solve"
)

// moment is all that the bars and the win screen tell of a run, and puts it in words.
type moment struct {
	game      play.Game
	par       *solve.Route // nil until it is known
	fromSpawn bool         // only then can the player's moves be compared with par
	watching  bool         // the solution, or waiting for it
	over      bool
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
	}
	return ""
}

func (m moment) title() string {
	if m.game.Won {
		return "Level complete!"
	}
	return "End of the route"
}

func (m moment) summary() string {
	moves := count(m.game.Moves, "move")
	switch {
	case !m.game.Won:
		return "The farthest cell is " + moves + " from the start."
	case m.watching && m.par.Optimal:
		return "The solution takes " + moves + ".\nNo route is shorter."
	case m.watching:
		return fmt.Sprintf("The best known route takes %s.\nNone can take fewer than %d.", moves, m.par.LowerBound)
	case m.fromSpawn && m.canWatch():
		return "You reached the exit in " + moves + ".\n" + m.comparison()
	}
	return "You reached the exit in " + moves + "."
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
