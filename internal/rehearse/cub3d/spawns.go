package cub3d

import (
	"fmt"
	"slices"
	"strings"

	"cubber/internal/rehearse/check"
	"cubber/model"
)

func (t *tester) spawns() (cases []check.Case) {
	for _, spawn := range model.Directions() {
		cases = append(cases, confirmed(func(attempt int) check.Case { return judgeSpawn(t.lookFrom(spawn, attempt)) }))
	}
	return asOneFault(cases)
}

// asOneFault gives the wrong facings one cause that names them all, since one mistake in the code turns several.
func asOneFault(cases []check.Case) []check.Case {
	isWrongFacing := func(c check.Case) bool { return c.Status == check.Fail && !c.Crash }
	var causes []string
	for _, c := range cases {
		if isWrongFacing(c) && !slices.Contains(causes, c.Cause) {
			causes = append(causes, c.Cause)
		}
	}
	for i, c := range cases {
		if isWrongFacing(c) {
			cases[i].Cause = strings.Join(causes, " ")
		}
	}
	return cases
}

func judgeSpawn(v view) check.Case {
	letter := spawnLetter(v.spawn)
	c := v.newCase(fmt.Sprintf("Start with %c", letter))
	c.About = "The shape of the room tells which way your game looks, whatever textures it shows."
	switch {
	case c.Status != check.Pass:
	case v.camera.Facing() != v.spawn:
		return with(c, check.Fail, fmt.Sprintf("With %c in the map, your player starts facing %v, not %v.", letter, v.camera.Facing(), v.spawn))
	case v.camera.mirrored:
		return with(c, check.Note, "Your game shows the map as in a mirror: what is on the player's left is drawn on the right.")
	}
	return c
}
