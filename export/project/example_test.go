package project_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"cubber/export"
	"cubber/export/project"
	"cubber/model"
)

func ExampleUpdate() {
	dir, err := os.MkdirTemp("", "game")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	settings := project.Settings{Run: "./so_long {map}"}.WithPreset(project.Bonus)
	if err := project.Update(filepath.Join(dir, project.FileName), project.Settings{}, settings); err != nil {
		log.Fatal(err)
	}
	game, err := project.Of(filepath.Join(dir, "maps", "level.ber"), nil, "")
	fmt.Println(game.Run, len(game.Rules.Declared().Tiles), err)
	// Output: ./so_long {map} 15 <nil>
}

func ExampleGuess() {
	level, _ := export.Decode([]byte("1111111\n1PDCME1\n1111111\n"), model.Ber)
	for _, t := range project.Guess(level).Tiles {
		fmt.Println(t.Letter, t.Role)
	}
	// Output:
	// 'D' door
	// 'M' enemy
}
