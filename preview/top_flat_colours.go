package preview

import "cubber/model"

// flatColours gives each letter one colour. Empty space is clear, because a checker shows through it.
type flatColours [256]widePixel

const (
	unknownLetter = 128    // It stands for all that are not ASCII.
	landmarkFlag  = 1 << 8 // The player and the exit have it, between two channels.
)

func (p *topFrame) flatColours() (s flatColours) {
	for letter := range s {
		s[letter] = widened(unknownColour)
	}
	style := p.style()
	for _, letter := range p.letterArt.legend.Letters() {
		key := p.keyOf(letter)
		s[letter] = widened(style.flatColour(key))
		switch key.role {
		case model.Void:
			s[letter] = 0
		case model.Spawn, model.Exit:
			s[letter] |= landmarkFlag
		}
	}
	return s
}

func (s *flatColours) entry(t model.Tile) widePixel {
	if uint32(t) < unknownLetter {
		return s[t]
	}
	if t == model.NoTile {
		return 0
	}
	return s[unknownLetter]
}

func (s *flatColours) of(t model.Tile) widePixel { return s.entry(t) &^ landmarkFlag }

func (s *flatColours) isLandmark(t model.Tile) bool { return s.entry(t)&landmarkFlag != 0 }

// lookUp writes the colours of tiles, and reports whether there may be a landmark among them.
// Inlined, its loop would run short of registers.
//
//go:noinline
func (s *flatColours) lookUp(colours []widePixel, tiles []model.Tile) bool {
	var seen widePixel
	var letters model.Tile
	colours = colours[:len(tiles)]
	for x, t := range tiles { // This is right for nearly every row, and has no branch.
		entry := s[uint8(t)]
		colours[x], seen, letters = entry, seen|entry, letters|t
	}
	if seen&landmarkFlag == 0 && uint32(letters) < unknownLetter {
		return false
	}
	for x, t := range tiles {
		colours[x] = s.of(t)
	}
	return seen&landmarkFlag != 0
}
