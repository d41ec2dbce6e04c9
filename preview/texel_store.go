package preview

import "slices"

// texelStore holds the texels of columns that cannot be painted straight from their texture.
type texelStore struct {
	texels []pixel

	// The last column is remembered, because its neighbour mostly shows the same texels.
	source   *pixel
	lighting lighting
	lit      []pixel
}

func (s *texelStore) reset() { s.texels, s.source = s.texels[:0], nil }

// prepare makes a column ready for the kernels: it is lit, its step is at most
// one texel, and a whole vector can be read from any of its texels on.
func (s *texelStore) prepare(c *column, g lighting) {
	switch {
	case c.top >= c.bottom:
		*c = emptyColumn
	case c.step > oneTexel:
		s.resample(c)
		g.apply(c.texels)
	case g == unlit && cap(c.texels)-len(c.texels) >= blockSide:
	case &c.texels[0] == s.source && g == s.lighting:
		c.texels = s.lit
	default:
		s.source, s.lighting, s.lit = &c.texels[0], g, s.room(len(c.texels))
		copy(s.lit, c.texels)
		g.apply(s.lit)
		c.texels = s.lit
	}
}

// resample gives a column that skips texels just those that it shows, one for each row.
func (s *texelStore) resample(c *column) {
	shown := s.room(c.bottom - c.top)
	texels, place, step := c.texels, c.placeAt(c.top), c.step
	for i := range shown {
		shown[i] = texels[place>>placeBits]
		place += step
	}
	c.texels, c.start, c.step = shown, -int64(c.top)*oneTexel, oneTexel
}

// room returns texels that last until the next reset, with a vector to spare behind them.
func (s *texelStore) room(count int) []pixel {
	used := len(s.texels)
	s.texels = slices.Grow(s.texels, count+blockSide)[:used+count]
	return s.texels[used:]
}
