package learn

import "cubber/export/project"

// transparentParts tells which programs can draw a sprite without its transparent pixels: those
// that use MLX42, and those that ask MiniLibX for an image's pixels, as they must to copy them one by one.
func (b *codebase) transparentParts() map[project.Part]bool {
	parts := map[project.Part]bool{}
	for i, p := range b.programs() {
		transparent := b.library() == MLX42 || p.code.names["mlx_get_data_addr"]
		parts[project.BonusPart] = transparent // Without a bonus program, the one program plays all levels.
		if i == 0 {
			parts[project.MandatoryPart] = transparent
		}
	}
	return parts
}
