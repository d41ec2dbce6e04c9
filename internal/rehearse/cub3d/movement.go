package cub3d

import (
	"fmt"
	"slices"

	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
	"cubber/internal/screen"
	"cubber/model"
)

// control is a motion with its key, and the one that has its place on a French keyboard.
type control struct {
	motion motion
	keys   []namedKey
}

type namedKey struct {
	key  screen.Key
	name string
}

// controls come in pairs that undo each other, so that the player stays near the spawn.
var controls = []control{
	{goesForward, []namedKey{{'w', "W"}, {'z', "Z"}}},
	{goesBack, []namedKey{{'s', "S"}}},
	{goesLeft, []namedKey{{'a', "A"}, {'q', "Q"}}},
	{goesRight, []namedKey{{'d', "D"}}},
	{turnsLeft, []namedKey{{screen.Left, "the left arrow"}}},
	{turnsRight, []namedKey{{screen.Right, "the right arrow"}}},
}

// reaction is what a game did for a control.
type reaction struct {
	key           namedKey
	motion        motion
	before, after view
}

// movement starts from two spawns, since a wrong sign often shows along only one axis.
func (t *tester) movement() (cases []check.Case) {
	for _, spawn := range []model.Direction{model.North, model.East} {
		v, together := t.react(spawn, controls)
		if v.err != nil {
			return append(cases, v.newWallCase("The keys"))
		}
		if len(together) == len(controls) && !slices.ContainsFunc(together, func(r reaction) bool { return r.motion != stays }) {
			return append(cases, with(v.newWallCase("The keys"), check.Skipped, "Your game took none of the keys that Cubber sent. Try them by hand."))
		}
		for i, wanted := range controls {
			// One run serves for the keys that work. Any other gets runs of its own, where no earlier key has a part.
			cases = append(cases, confirmed(func(attempt int) check.Case {
				if attempt == 0 && i < len(together) && together[i].motion == wanted.motion {
					passed := v
					passed.run.Status, passed.run.Crash, passed.run.Cause, passed.run.Place = check.Pass, false, "", ""
					return judgeReaction(passed, wanted, together[i:])
				}
				alone, reactions := t.react(spawn, controls[i:i+1])
				return judgeReaction(alone, wanted, reactions)
			}))
		}
		if check.Sum(check.Movement, cases...).Status == check.Fail {
			break
		}
	}
	return cases
}

// react tries controls one after the other in one run, until it loses track of the camera.
func (t *tester) react(spawn model.Direction, controls []control) (first view, reactions []reaction) {
	s := t.first.scene
	s.spawn = spawn
	first = t.play(s, func(run *drive.Run, now view) {
		for _, c := range controls {
			r := t.tryControl(run, c, now)
			reactions, now = append(reactions, r), r.after
			if r.motion == unknownMotion {
				return
			}
		}
	})
	return first, reactions
}

// tryControl goes on to the second key only if the first does nothing, since Q may end the game.
func (t *tester) tryControl(run *drive.Run, c control, from view) reaction {
	for _, key := range c.keys {
		m, after := t.press(run, key.key, from)
		if m != stays && (key == c.keys[0] || !run.Ended()) {
			return reaction{key, m, from, after}
		}
	}
	return reaction{c.keys[0], stays, from, from}
}

// judgeReaction judges the first of a run's reactions. The run has none if the camera was not found.
func judgeReaction(run view, wanted control, reactions []reaction) check.Case {
	c := run.newCase(fmt.Sprintf("Start with %c, and press %s", spawnLetter(run.spawn), wanted.keys[0].name))
	if c.Status != check.Pass {
		return c
	}
	r := reactions[0]
	c.About = fmt.Sprintf("The pictures are from after the key. In ours, the player %s.", wanted.motion)
	c.Seen, c.Expected = r.after.picture, r.after.expected(r.rightPose(wanted.motion))
	switch r.motion {
	case wanted.motion:
		return c
	case unknownMotion:
		return with(c, check.Skipped, fmt.Sprintf("Cubber could not tell from your game's picture what %s does. "+
			"Your player may be too fast, or your walls may change their shape when the player moves or turns. Try that key by hand.", r.key.name))
	}
	did := string(r.motion)
	if r.motion == stays && (wanted.motion == turnsLeft || wanted.motion == turnsRight) {
		did = "does not turn"
	}
	return with(c, check.Fail, fmt.Sprintf("When you press %s, your player %s. In a correct game, the player %s.", r.key.name, did, wanted.motion))
}

// rightPose returns where the player should be after the key.
func (r reaction) rightPose(wanted motion) model.Pose {
	pose := r.before.camera.Pose
	switch wanted {
	case r.motion:
		return r.after.camera.Pose
	case turnsLeft:
		return pose.Turned(-15 * degree)
	case turnsRight:
		return pose.Turned(15 * degree)
	}
	quarters := slices.Index([]motion{goesForward, goesRight, goesBack, goesLeft}, wanted)
	dx, dy := pose.Turned(float64(quarters) * 90 * degree).Forward()
	pose.X, pose.Y = pose.X+dx/2, pose.Y+dy/2
	return pose
}
