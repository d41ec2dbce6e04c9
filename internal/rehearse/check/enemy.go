package check

import "cubber/model"

// WithEnemy adds rows below a level in which the game's Enemy is walled in, if it needs one.
// The enemy can take a step there, since some search until they find one. The level does not become square.
func (g Game) WithEnemy(level *model.Level) *model.Level {
	if g.Enemy == 0 {
		return level
	}
	below, height := level.Height(), level.Height()+2
	if height == level.Width {
		height++
	}
	return model.Build(level.Format, level.Width, height, func(c model.Cell) model.Tile {
		switch {
		case c.Y < below:
			return level.At(c)
		case c == model.Cell{X: 1, Y: below}:
			return g.Enemy
		case c == model.Cell{X: 2, Y: below}:
			return '0'
		}
		return '1'
	}).WithRules(g.Project.RulesFor(g.Project.Part()))
}
