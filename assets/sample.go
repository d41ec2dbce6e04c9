package assets

import _ "embed"

// Embedded as strings, so that no caller can change them.
var (
	//go:embed samples/dungeon.ber
	sampleBer string
	//go:embed samples/keep.cub
	sampleCub string
	//go:embed samples/vault.cub
	sampleBonus string
	//go:embed samples/crypt.ber
	sampleBonusBer string
	//go:embed samples/test-room.cub
	sampleTestRoom string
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

// SampleBonus returns a finished cub3D level, with the header of SampleCub, that
// uses every role: D door, H secret wall, T trap, B decoration, 3 bonus wall, 4 bonus floor,
// Q exit, pickups of points (K), life (L) and ammunition (A), and enemies that stand (G), patrol (M)
// and chase (X). A barrel (U) and a weak wall (5) can be broken, and the exit is behind that wall.
func SampleBonus() []byte {
	return []byte(sampleBonus)
}

// SampleBonusBer returns a finished so_long level with the letters of SampleBonus, but the exit E.
// It can be won without crossing a trap, and only by breaking the weak wall.
func SampleBonusBer() []byte {
	return []byte(sampleBonusBer)
}

// SampleTestRoom returns a cub3D level for debugging. It has the labelled walls, and its
// room has another shape in each of the four ways that the player can look from the start.
func SampleTestRoom() []byte {
	return []byte(sampleTestRoom)
}
