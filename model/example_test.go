package model_test

import (
	"fmt"

	"cubber/model"
)

func ExampleValidate() {
	level, _ := model.New(model.Ber, 6, 3, true)
	level = level.Paint(
		model.Change{Cell: model.Cell{X: 1, Y: 1}, Tile: 'P'},
		model.Change{Cell: model.Cell{X: 2, Y: 1}, Tile: 'C'},
	)
	for _, p := range model.Validate(level).Problems {
		fmt.Printf("%s: %s [%s]\n", p.Severity(), p.Message, p.Code)
	}
	// Output: error: the map has no exit [no-exit]
}

func ExampleLevel_Paint() {
	at := model.Cell{X: 1, Y: 1}
	before, _ := model.New(model.Cub, 3, 3, true)
	after := before.Paint(model.Change{Cell: at, Tile: 'N'})
	fmt.Println(before.At(at), after.At(at))
	// Output: '0' 'N'
}

func ExampleLevel_Legend() {
	level := &model.Level{Format: model.Cub}
	doors := &model.Custom{Tiles: []model.CustomTile{{Letter: 'D', Role: model.Door}}}
	fmt.Println(level.Legend().Role('D'))
	fmt.Println(level.WithRules(model.Rules{Custom: doors}).Legend().Role('D'))
	// Output:
	// unknown
	// door
}
