package workspace_test

import (
	"slices"
	"testing"
	"time"

	"cubber/editor/internal/workspace"
	"cubber/model"
	"cubber/model/play"
	"cubber/model/solve"
)

// followRoute presses the keys of a route from above, at a slow pace, and strikes only when something is in the way.
func followRoute(game play.Game, path []model.Cell) (end play.Game, spent time.Duration) {
	const pace = 400 * time.Millisecond
	if game.View != play.TopDown {
		game = game.Switched()
	}
	directions := model.Directions()
	for ; len(path) > 1 && !game.Lost() && spent < 2*time.Minute; spent += pace {
		towards := directions[slices.IndexFunc(directions[:], func(d model.Direction) bool { return path[0].Step(d) == path[1] })]
		game = game.Step(play.Input{Taps: []model.Direction{towards}}, pace)
		if game.Pose.Cell() == path[1] {
			path = path[1:]
			continue
		}
		game = game.Step(play.Input{Fire: true}, pace)
		spent += pace
	}
	return game, spent
}

func TestTheBonusSamplesCanBeWonAndLost(t *testing.T) {
	for _, format := range []model.Format{model.Ber, model.Cub} {
		level := workspace.Sample(format, true)
		game, err := play.Start(level)
		if err != nil {
			t.Fatal(err)
		}
		route, _ := solve.Par(t.Context(), level)
		end, spent := followRoute(game, route.Path)
		t.Logf("%s: %d moves take %v, and leave %d lives", format, route.Moves(), spent, end.Life)
		if !end.Won || spent > time.Minute {
			t.Errorf("%s: after %v the player is at %v with %d lives", format, spent, end.Pose.Cell(), end.Life)
		}
		end, _ = followRoute(game, route.Path[:len(route.Path)-3]) // The player stops beside the last chaser.
		end = end.Step(play.Input{}, time.Minute)
		if !end.Lost() {
			t.Errorf("%s: a player who does not fight keeps %d lives", format, end.Life)
		}
	}
}
