package scene

import (
	"strings"

	"cubber/export"
	"cubber/internal/learn"
	"cubber/model"
)

// remarksOn gives each remark to the first line that has its cause. They are
// about the versions of MiniLibX, so a game with MLX42 gets none.
func remarksOn(textures export.Textures, game *learn.Findings) map[model.Element]string {
	if game != nil && game.Library == learn.MLX42 {
		return nil
	}
	remarks, given := map[model.Element]string{}, map[string]bool{}
	for _, id := range textures.Elements() {
		remark := textures[id].Remark()
		if cause := strings.Replace(remark, textures[id].Value, "", 1); remark != "" && !given[cause] {
			remarks[id], given[cause] = remark, true
		}
	}
	return remarks
}
