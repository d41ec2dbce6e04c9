package scene

import (
	"cubber/export"
	"cubber/internal/learn"
	"cubber/model"
)

// remarksOn gives each remark to the first line that has its image. They are
// about the versions of MiniLibX, so a game with MLX42 gets none.
func remarksOn(textures export.Textures, game *learn.Findings) map[model.Element]string {
	if game != nil && game.Library == learn.MLX42 {
		return nil
	}
	remarks, given := map[model.Element]string{}, map[string]bool{}
	for _, id := range textures.Elements() {
		if remark := textures[id].Remark(); remark != "" && !given[remark] {
			remarks[id], given[remark] = remark, true
		}
	}
	return remarks
}
