package preview

import "golang.org/x/sys/cpu"

// useAVX2 is a variable so that tests can compare both paths.
var useAVX2 = cpu.X86.HasAVX2

// The kernels check no bounds. Each needs a count of at least one.

// paintBlocksAVX2 paints whole blocks, so it needs all their rows and columns to be in the picture.
//
//go:noescape
func paintBlocksAVX2(pix *byte, stride int, groups *columnGroup, outlines *outline, count, top int)

//go:noescape
func fillAVX2(row *byte, vectors int, p pixel)

//go:noescape
func dimAVX2(texels *pixel, vectors, light int)

// drawLineAVX2 is faster if it is told that the line is near.
//
//go:noescape
func drawLineAVX2(row *byte, vectors int, line *surfaceLine, near bool)
