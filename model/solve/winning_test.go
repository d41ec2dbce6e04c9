package solve

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"cubber/model"
	"cubber/model/play"
)

func TestTheWinningRouteOfACubWinsByTheGamesRules(t *testing.T) {
	rules := model.Rules{Custom: &model.Custom{Tiles: []model.CustomTile{{Letter: 'K', Role: model.Pickup}, {Letter: 'D', Role: model.Door}}}}
	rapid.Check(t, func(r *rapid.T) {
		level := model.Build(model.Cub, 6, 5, func(c model.Cell) model.Tile {
			if c == (model.Cell{}) {
				return 'N'
			}
			return rapid.SampledFrom(model.ParseTiles("000001KD")).Draw(r, "tile")
		}).WithRules(rules)
		pickups, reached, distances := 0, 0, Distances(level)
		for c := range level.Find(model.Pickup) {
			pickups++
			if _, reachable := distances.At(c); reachable {
				reached++
			}
		}
		route, err := Winning(t.Context(), level)
		first, startErr := play.Start(level)
		if err != nil || startErr != nil {
			r.Fatal(err, startErr)
		}
		end := first.Replay(route.Path).Step(time.Minute).Game()
		if end.Won != (pickups > 0 && reached == pickups) || end.Moves != route.Moves() {
			r.Fatalf("%s\nwon %v after %d of %d moves", picture(level), end.Won, end.Moves, route.Moves())
		}
	})
}
