// Package aim says what the player has to do in a level, for routes and the play-test alike.
package aim

import "cubber/model"

// Aim is what wins a level.
type Aim uint8

// The aims.
const (
	ReachExit   Aim = iota // Take every collectible, then go to an exit.
	TakePickups            // Take everything that can be taken.
	Explore                // Nothing wins, so a route leads to the farthest cell.
)

// For returns the aim of a level that has so many exits, and so many tiles that can be taken.
func For(format model.Format, exits, takeable int) Aim {
	switch {
	case format == model.Ber || exits > 0:
		return ReachExit
	case takeable > 0:
		return TakePickups
	}
	return Explore
}

// Of returns the aim of a level.
func Of(level *model.Level) Aim {
	var exits, takeable int
	legend := level.Legend()
	for _, row := range level.Rows {
		for _, tile := range row.Tiles {
			switch role := legend.Role(tile); {
			case role == model.Exit:
				exits++
			case role.Takeable():
				takeable++
			}
		}
	}
	return For(level.Format, exits, takeable)
}
