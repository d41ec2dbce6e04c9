package assets

import _ "embed"

// Embedded as strings, so that no caller can change them.
var (
	//go:embed samples/dungeon.ber
	sampleBer string
	//go:embed samples/keep.cub
	sampleCub string
)

// SampleBer returns a finished so_long level, with a long view to the east.
func SampleBer() []byte {
	return []byte(sampleBer)
}

// SampleCub returns a finished cub3D level. It names the first four walls as
// its textures, in the form textures/cubber_stone.xpm.
func SampleCub() []byte {
	return []byte(sampleCub)
}
