//go:build unix

package launch_test

import (
	"context"
	"fmt"

	"cubber/export/launch"
)

func ExampleArgv() {
	words, _ := launch.Split("./so_long {map} --fast")
	fmt.Println(launch.Quote(launch.Argv(words, "maps/my level.ber")))
	// Output: ./so_long 'maps/my level.ber' --fast
}

func ExampleRun() {
	ending := launch.Run(context.Background(), ".", []string{"echo", "Error"}, nil)
	fmt.Println(ending.ExitCode, ending.SaidError)
	// Output: 0 true
}
