package pack_test

import (
	"context"
	"fmt"
	"log"

	"cubber/model"
	"cubber/model/generate"
	"cubber/model/pack"
)

func ExampleMake() {
	plan := pack.Plan{Options: generate.Defaults(), Count: 3, Grow: true}
	entries, err := pack.Make(context.Background(), &model.Level{Format: model.Ber}, plan, nil)
	if err != nil {
		log.Fatal(err)
	}
	for i, name := range pack.FileNames("level.ber", plan.Count) {
		e := entries[i]
		fmt.Printf("%s: %d×%d, par %d\n", name, e.Level.Width, e.Level.Height(), e.Par)
	}
	// Output:
	// level_01.ber: 7×7, par 14
	// level_02.ber: 13×11, par 48
	// level_03.ber: 21×15, par 116
}
