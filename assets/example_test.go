package assets_test

import (
	"fmt"

	"cubber/assets"
)

func ExampleWall() {
	wall, known := assets.Wall("stone")
	fmt.Println(wall.Bounds().Size(), known)
	// Output: (64,64) true
}
