package solve_test

import (
	"context"
	"fmt"
	"log"

	"cubber/export"
	"cubber/model"
	"cubber/model/solve"
)

func ExamplePar() {
	level, _ := export.Decode([]byte("111111\n1CP0E1\n111111\n"), model.Ber)
	route, err := solve.Par(context.Background(), level)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(route.Moves(), route.Letters(), route.Optimal)
	// Output: 4 LRRR true
}

func ExampleDistances() {
	level, _ := export.Decode([]byte("111111\n1CP0E1\n111111\n"), model.Ber)
	exit, _ := solve.Goal(level)
	fmt.Println(solve.Distances(level).At(exit))
	// Output: 2 true
}
