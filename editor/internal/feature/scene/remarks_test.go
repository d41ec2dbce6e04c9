package scene

import (
	"testing"

	"cubber/export"
	"cubber/export/texture"
	"cubber/internal/learn"
	"cubber/model"
)

func TestARemarkIsShownOnceAndNeverForMLX42(t *testing.T) {
	wall := export.Texture{Value: "wall.png", Content: &texture.Texture{Remarks: []string{"it has a palette"}}}
	textures := export.Textures{model.NorthTexture: wall, model.SouthTexture: wall, model.WestTexture: {Value: "other.png", Content: wall.Content}}
	if got := remarksOn(textures, nil); len(got) != 1 || got[model.NorthTexture] == "" {
		t.Errorf("without a game, the remarks are %v", got)
	}
	if got := remarksOn(textures, &learn.Findings{Library: learn.MLX42}); len(got) != 0 {
		t.Errorf("with MLX42, the remarks are %v", got)
	}
}
