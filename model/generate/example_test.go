package generate_test

import (
	"context"
	"fmt"
	"log"

	"cubber/export"
	"cubber/model"
	"cubber/model/generate"
)

func ExampleLevel() {
	o := generate.Defaults()
	o.Algorithm, o.Width, o.Height, o.Seed = generate.Backtracker, 11, 5, 42
	level, err := generate.Level(context.Background(), &model.Level{Format: model.Ber}, o)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", export.Encode(level))
	// Output:
	// 11111111111
	// 100000001P1
	// 11101110101
	// 1E001C00001
	// 11111111111
}

func ExampleOptions_Check() {
	o := generate.Defaults()
	o.Width, o.Symmetry = 7, generate.Across
	fmt.Println(o.Check(&model.Level{Format: model.Ber}))
	// Output: 7×15 is too small; with this corridor width and symmetry, the map needs at least 9×5
}
