package cub3d

import (
	"fmt"

	"cubber/internal/rehearse/check"
	"cubber/model"
)

// sighting is a texture that was seen on the faces of one way of looking.
type sighting struct {
	way, side model.Direction
	view      view
}

// sightings lists what the four spawns show. Those of faces straight ahead come first.
func (t *tester) sightings(attempt int) (all []sighting) {
	const leastSamples = 80
	var oblique []sighting
	for _, spawn := range model.Directions() {
		v := t.lookFrom(spawn, attempt)
		var counts [4][4]counter
		for strip := range v.strips() {
			for _, s := range strip {
				for _, side := range model.Directions() {
					counts[s.way][side].add(s.side == side)
				}
			}
		}
		for _, way := range model.Directions() {
			for _, side := range model.Directions() {
				switch count := counts[way][side]; {
				case count.all < leastSamples:
				case way == v.camera.Facing() && count.share() > 0.7:
					all = append(all, sighting{way, side, v})
				case count.share() > 0.95 && count.all >= 2*leastSamples:
					oblique = append(oblique, sighting{way, side, v})
				}
			}
		}
	}
	return append(all, oblique...)
}

func (t *tester) walls() []check.Case {
	return []check.Case{confirmed(func(attempt int) check.Case {
		c, _ := t.judgeWalls(attempt)
		return c
	})}
}

// judgeWalls also returns the side whose texture each way of looking shows. It is complete for a pass and a note.
func (t *tester) judgeWalls(attempt int) (check.Case, map[model.Direction]model.Direction) {
	answer := func(v view, status check.Status, cause string) check.Case {
		c := v.newWallCase("Four labelled walls")
		c.About = "Each wall has the letter of its line in the file: N for NO, S for SO, W for WE and E for EA."
		switch {
		case c.Status != check.Pass:
			return c
		case status == check.Fail && !v.keepsHues():
			return with(c, check.Skipped, changedHues)
		}
		return with(c, status, cause)
	}
	if v := t.lookFrom(model.North, attempt); v.swapsRedAndBlue() {
		if c := answer(v, check.Pass, ""); c.Status == check.Pass {
			return with(c, check.Fail, "Your game draws its textures in the wrong colours: red and blue are swapped."), nil
		}
	}
	shows, views := map[model.Direction]model.Direction{}, map[model.Direction]view{}
	for _, s := range t.sightings(attempt) {
		line := model.WallTexture(s.side)
		earlier, isKnown := shows[s.way]
		opposite, isOppositeKnown := shows[s.way.Turn(2)]
		switch {
		case isKnown && earlier != s.side:
			return answer(s.view, check.Fail, fmt.Sprintf("The walls to the %v show the %s texture at one time and the %s texture at another. "+
				"The texture must depend only on the side of the wall.", s.way, model.WallTexture(earlier), line)), nil
		case s.side != s.way && s.side != s.way.Turn(2):
			return answer(s.view, check.Fail, fmt.Sprintf("Looking %v, your game shows the %s texture, not %s or %s. Check the other sides too.", s.way, line, model.WallTexture(s.way), model.WallTexture(s.way.Turn(2)))), nil
		case isOppositeKnown && opposite == s.side:
			return answer(s.view, check.Fail, fmt.Sprintf("Your game shows the %s texture both looking %v and looking %v.", line, s.way.Turn(2), s.way)), nil
		case !isKnown:
			shows[s.way], views[s.way] = s.side, s.view
		}
	}
	const isOpen = " The subject does not say which side of a wall is which, so be ready to explain your choice."
	switch northSouth, westEast := shows[model.North] != model.North, shows[model.East] != model.East; {
	case len(shows) < 4:
		return answer(t.first, check.Skipped, "Cubber could not see all four sides of the walls."), nil
	case northSouth && westEast:
		return answer(views[model.North], check.Note, "Both pairs of textures are swapped: looking north your game shows SO, and looking east it shows WE."+isOpen), shows
	case northSouth:
		return answer(views[model.North], check.Note, "NO and SO are swapped, but WE and EA are not: looking north, your game shows SO."+isOpen), shows
	case westEast:
		return answer(views[model.East], check.Note, "WE and EA are swapped, but NO and SO are not: looking east, your game shows WE."+isOpen), shows
	}
	return answer(views[model.North], check.Pass, ""), shows
}
