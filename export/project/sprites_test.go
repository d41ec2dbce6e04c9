package project

import (
	"slices"
	"strings"
	"testing"

	"cubber/model"
)

const withPieces = `
game.colour_key = "#ffc0CB"
[sprites]
wall = "w.xpm"
wall_top_left = "tl.xpm"
wall_edge_n_se = "e.xpm"
player = "p.xpm"
player_west = ["w1.xpm", "w2.xpm"]
[bonus.sprites]
wall = "other.xpm"
`

func TestFacingsAndPiecesAreSprites(t *testing.T) {
	s, err := Parse([]byte(withPieces))
	if err != nil {
		t.Fatal(err)
	}
	if colour, _ := s.ColourKey.Colour(); colour != (model.Colour{R: 255, G: 192, B: 203}) {
		t.Errorf("the key is %v", colour)
	}
	written := s.entries()
	if written.value(key{"sprites", "wall_edge_n_se"}) != `"e.xpm"` || written.value(key{"game", "colour_key"}) != `"#ffc0CB"` {
		t.Errorf("wrote %v", written)
	}
	bonus := Project{Settings: s}.For(BonusPart)
	if !slices.Equal(bonus.Frames("player_west"), []string{"w1.xpm", "w2.xpm"}) || bonus.Frames("wall_top_left") != nil {
		t.Errorf("the bonus program has %v", bonus.Sprites)
	}
}

func TestWrongPiecesAndKeysAreExplained(t *testing.T) {
	for text, want := range map[string]string{
		`sprites.wall_edge_w_n = "a"`:  "in the order n, e, s, w",
		`sprites.wall_edge_n_ne = "a"`: "cannot go with its sides",
		`sprites.wall_up = "a"`:        "wall_top",
		`sprites.player_left = "a"`:    "player_west",
		`game.colour_key = "pink"`:     `such as "#FF00FF"`,
		`game.colour_key = "#+F00FF"`:  `such as "#FF00FF"`,
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
