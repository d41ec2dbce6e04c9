package testpack_test

import (
	"fmt"
	"log"

	"cubber/export"
	"cubber/export/testpack"
	"cubber/model"
)

func ExampleMake() {
	level, _ := export.Decode([]byte("11111\n1PCE1\n11111\n"), model.Ber)
	cases, err := testpack.Make(export.Source{Level: level}, "level.ber")
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range cases {
		if c.Path == "invalid/no-exit.ber" {
			fmt.Printf("%s:\n%s", c.Fault, c.Data)
		}
	}
	// Output:
	// there is no exit:
	// 11111
	// 1PC01
	// 11111
}
