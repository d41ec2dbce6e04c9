package mend_test

import (
	"context"
	"fmt"
	"log"

	"cubber/export"
	"cubber/model"
	"cubber/model/mend"
)

func ExampleFor() {
	level, _ := export.Decode([]byte("11101\n1PCE1\n11111\n"), model.Ber)
	remedy, _ := mend.For(model.Validate(level).Problems[0])
	level, err := remedy.Apply(context.Background(), level, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s:\n%s", remedy.Label, export.Encode(level))
	// Output:
	// Close the border:
	// 11111
	// 1PCE1
	// 11111
}

func ExampleAll() {
	level, _ := export.Decode([]byte("1111111\n1p1c0E1\n11111\n"), model.Ber)
	level, err := mend.All(context.Background(), level, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", export.Encode(level))
	// Output:
	// 1111111
	// 1P0C0E1
	// 1111111
}
