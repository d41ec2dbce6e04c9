package play_test

import (
	"fmt"
	"time"

	"cubber/model"
	"cubber/model/play"
)

func ExampleGame_Step() {
	level := model.Build(model.Ber, 3, 1, func(c model.Cell) model.Tile { return model.Tile("PCE"[c.X]) })
	game, err := play.Start(level)
	if err != nil {
		fmt.Println(err)
		return
	}
	for !game.Over() {
		game = game.Step(play.Input{Held: []model.Direction{model.East}}, time.Second/60)
	}
	fmt.Println(game.Moves, "moves; lost:", game.Lost())
	// Output: 2 moves; lost: false
}
