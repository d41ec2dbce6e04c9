//go:build !amd64

package preview

// useAVX2 is false on these processors, so the functions below are never called.
const useAVX2 = false

func paintBlocksAVX2(*byte, int, *columnGroup, *outline, int, int) { panic("no AVX2") }
func fillAVX2(*byte, int, pixel)                                   { panic("no AVX2") }
func dimAVX2(*pixel, int, int)                                     { panic("no AVX2") }
func drawLineAVX2(*byte, int, *surfaceLine, bool)                  { panic("no AVX2") }
