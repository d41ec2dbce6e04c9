package export_test

import (
	"bytes"
	"fmt"
	"log"
	"path/filepath"
	"strings"

	"cubber/export"
	"cubber/model"
)

func ExampleDecode() {
	data := []byte("11111\r\n1PCE1 \r\n11111")
	level, err := export.Decode(data, "")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(level.Format, bytes.Equal(export.Encode(level), data))
	fmt.Printf("%q\n", export.Encode(level.Portable()))
	// Output:
	// ber true
	// "11111\n1PCE1\n11111"
}

func ExampleCheck() {
	level, _ := export.Decode([]byte("11111\n1PCE1\n11111\n"), model.Ber)
	for _, p := range export.Check(level, export.Surroundings{Path: "level.txt"}).Problems {
		fmt.Println(p.Code, "-", p.Advice)
	}
	// Output: extension - rename it to level.ber
}

func ExampleConvert() {
	level, _ := export.Decode([]byte("11111\n1PCE1\n11111\n"), model.Ber)
	_, changes := export.Convert(level, export.Kind{Format: model.Cub}, nil)
	fmt.Println(strings.Join(changes, "\n"))
	// Output:
	// Textures and colours come from the default scene.
	// The player at 1,1 now faces east.
	// The collectible becomes floor.
	// The exit becomes floor.
}

func ExamplePrepare() {
	level, _ := export.Decode([]byte("11111\n1PCE1\n11111\n"), model.Ber)
	plan, err := export.Prepare(export.Source{Level: level},
		export.Target{Kind: export.Kind{Format: model.Cub}, Root: "game", Path: "game/level.cub"})
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range plan.Files { // export.WriteFiles would write them
		fmt.Println(filepath.Base(f.Path))
	}
	// Output:
	// cubber_stone.xpm
	// cubber_moss.xpm
	// cubber_banner.xpm
	// cubber_torch.xpm
	// level.cub
}
