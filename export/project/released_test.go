package project_test

import (
	"reflect"
	"testing"

	"cubber/export/project"
	"cubber/model"
)

// The first release wrote the file from these settings, which use every key and every kind of value.
// It is never to be edited: every later release must read it.
func TestVersion1OpensWhole(t *testing.T) {
	want := project.Settings{
		Run: "./cub3D {map}", Dialect2020: true, MapsFolder: "maps", TexturesFolder: "art/xpm", TextureFormat: "xpm42",
		FinalNewline: new(false), SwapNorthSouth: true, SwapWestEast: true,
		Scene: model.Scene{"NO": "벽.xpm", "SO": "s.xpm", "WE": "w.xpm", "EA": "e.xpm", "F": "1,2,3", "C": "4,5,6"},
		Sprites: map[string]string{"wall": "1.xpm", "floor": "0.xpm", "player": "p.xpm", "collectible": "c.xpm",
			"exit": "shut.xpm", "exit_open": "open.xpm"},
		Rules: model.Rules{ExitPassable: true, HazardsPassable: true, TileSize: 64, Custom: &model.Custom{
			SurfaceTextures: true,
			Tiles: []model.CustomTile{
				{Letter: 'B', Role: model.Wall, Name: "Bricks", Frames: []string{"bricks.xpm"}},
				{Letter: '.', Role: model.Floor},
				{Letter: 'D', Role: model.Door, Header: "DO"},
				{Letter: 'H', Role: model.Secret},
				{Letter: 'K', Role: model.Pickup, Frames: []string{"k1.xpm", "k2.xpm"}},
				{Letter: 'T', Role: model.Trap},
				{Letter: 'V', Role: model.Decoration},
				{Letter: 'X', Role: model.Enemy},
				{Letter: 'Y', Role: model.Enemy, Movement: model.Patrols},
				{Letter: 'Z', Role: model.Enemy, Movement: model.Chases},
			},
			Headers: []model.CustomHeader{
				{ID: "NO", Kind: model.TextureValue, Repeats: true},
				{ID: "DO", Kind: model.TextureValue, Name: "Door"},
				{ID: "FOG", Kind: model.ColourValue},
				{ID: "MUSIC", Kind: model.TextValue},
			},
		}},
	}
	got, err := project.In("testdata/version1")
	if err != nil || !reflect.DeepEqual(got.Settings, want) {
		t.Errorf("read %+v with %+v, %v", got.Settings, got.Rules.Declared(), err)
	}
}
