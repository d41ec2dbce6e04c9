package assets

import "image/color"

// palette gives the colour of a letter in a pixel grid. Each ramp runs from a
// cool shadow to a warm highlight. The dot, like any other letter that is not
// listed, is transparent.
func palette() [256]color.NRGBA {
	return [256]color.NRGBA{
		// Outlines.
		'#': rgb(0x1f1729),
		// Stone.
		'1': rgb(0x352c44), '2': rgb(0x4d445c), '3': rgb(0x675d73), '4': rgb(0x827786),
		'5': rgb(0x9f939a), '6': rgb(0xc2b5ad), '7': rgb(0xf0e5d0),
		// Stone in firelight.
		'F': rgb(0x65494f), 'G': rgb(0x9c7d78), 'H': rgb(0xc49f86), 'I': rgb(0xebc89a),
		// Floor: close together, so that whatever stands on it stands out.
		'a': rgb(0x3e3337), 'b': rgb(0x4a3e3c), 'c': rgb(0x534641), 't': rgb(0x464b3b), 'u': rgb(0x525f3f),
		// Wood.
		'd': rgb(0x3d2429), 'e': rgb(0x5e3630), 'f': rgb(0x85503a), 'g': rgb(0xad7346), 'h': rgb(0xd19e62),
		// Brick.
		'i': rgb(0x783f3e), 'j': rgb(0x9a5243), 'k': rgb(0xb86b4e),
		// Moss.
		'l': rgb(0x2f4640), 'm': rgb(0x416445), 'n': rgb(0x628d4a), 'o': rgb(0x9bb85a),
		// Cloth.
		'p': rgb(0x5c2238), 'q': rgb(0x8f2d40), 'r': rgb(0xc24545), 's': rgb(0xe87a5c),
		// Gold and flame.
		'w': rgb(0xb8692a), 'x': rgb(0xe89c34), 'y': rgb(0xfbd055), 'z': rgb(0xfff4b8),
		// Steel and night.
		'A': rgb(0x262a42), 'B': rgb(0x36435f), 'C': rgb(0x4d6381), 'D': rgb(0x6c8aa3), 'E': rgb(0xa3bcc6),
		// Skin.
		'R': rgb(0xd98d72), 'S': rgb(0xf7c9a0),
		// Teal.
		'T': rgb(0x24637a), 'U': rgb(0x339ba0), 'V': rgb(0x7adbc6),
		// Grass: close together, like the floor.
		'J': rgb(0x67a84e), 'K': rgb(0x80bf58), 'L': rgb(0x8bc85e), 'M': rgb(0x9dd468),
		// Leaves in the sun.
		'N': rgb(0x1c4038), 'O': rgb(0x27623f), 'P': rgb(0x378543), 'Q': rgb(0x56a845), '+': rgb(0xb4e06c),
		// Fur and white paint.
		'Z': rgb(0x7880a8), 'Y': rgb(0xa9b2d0), 'X': rgb(0xd8deee), 'W': rgb(0xfbfbff),
		// Violet to pink.
		'8': rgb(0x4a2a66), '9': rgb(0x85408f), '0': rgb(0xcb5a9c), 'v': rgb(0xf7a1bd),
		// Orange.
		'%': rgb(0xbd4a26), '*': rgb(0xf27a2b), '^': rgb(0xffab52),
		// Blue.
		'(': rgb(0x2c4a94), ')': rgb(0x3f7bd1), '~': rgb(0x8fd0f5),
		// The deck of the station, on both sides of A.
		'-': rgb(0x1d2036), '=': rgb(0x2e344f),
	}
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
