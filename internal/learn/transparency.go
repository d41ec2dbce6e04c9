package learn

import (
	"slices"
	"strings"

	"cubber/export/project"
)

// transparentParts tells which programs can draw a sprite without its transparent pixels: those
// that use MLX42, and those that read an image's pixels to copy them one by one. Some take them straight from MiniLibX's own struct.
func (b *codebase) transparentParts() map[project.Part]bool {
	parts := map[project.Part]bool{}
	for i, p := range b.programs() {
		transparent := b.library() == MLX42 || p.code.names["mlx_get_data_addr"] || p.code.knowsClearPixel()
		parts[project.BonusPart] = transparent // Without a bonus program, the one program plays all levels.
		if i == 0 {
			parts[project.MandatoryPart] = transparent
		}
	}
	return parts
}

// knowsClearPixel looks for the value that MiniLibX gives a transparent pixel.
func (c *code) knowsClearPixel() bool {
	return slices.ContainsFunc(c.statements, func(st *statement) bool {
		return slices.ContainsFunc(st.tokens, func(t token) bool {
			return t.kind == numberToken && (strings.HasPrefix(strings.ToLower(t.text), "0xff000000") || t.text == "16777216")
		})
	})
}
