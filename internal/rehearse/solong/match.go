package solong

import (
	"image"
	"slices"

	"cubber/model"
)

// A stamp is the pixels that an image puts on the screen, if it is drawn in one way.
type stamp struct {
	size image.Point
	dots []dot
}

type dot struct {
	image.Point
	colour colour
}

// stampsOf tries an image at its own size and at the tile's, whole and with its corner's colour as a colour key.
func stampsOf(file imageFile, tile int, shown palette) (stamps []stamp) {
	own := file.Rect.Size()
	var sizes []image.Point
	if max(own.X, own.Y) <= 3*tile {
		sizes = append(sizes, own)
	}
	if own != image.Pt(tile, tile) {
		sizes = append(sizes, image.Pt(tile, tile))
	}
	key := colourIn(file.Pix)
	for _, size := range sizes {
		var whole, keyed []dot
		for y := range size.Y {
			for x := range size.X {
				pix := file.Pix[file.PixOffset(x*own.X/size.X, y*own.Y/size.Y):]
				d := dot{image.Pt(x, y), colourIn(pix)}
				if pix[3] == 0xFF {
					whole = append(whole, d)
				}
				if pix[3] == 0xFF && d.colour != key {
					keyed = append(keyed, d)
				}
			}
		}
		stamps = append(stamps, stamp{size, whole})
		if file.Pix[3] == 0xFF {
			stamps = append(stamps, stamp{size, keyed})
		}
	}
	return slices.DeleteFunc(stamps, func(s stamp) bool { return !s.holds(func(d dot) bool { return shown.has(d.colour) }) })
}

// holds reports whether nearly all dots pass a test. A shadow, or rounding in a game's scaling, may spoil a few.
func (s stamp) holds(passes func(dot) bool) bool {
	const sample, mostSampleMisses, missesIn = 24, 7, 12
	if len(s.dots) < sample {
		return false
	}
	misses := 0
	for i := range sample { // Most tries are wrong, and a sample tells so at once.
		if !passes(s.dots[i*(len(s.dots)-1)/(sample-1)]) {
			misses++
		}
		if misses > mostSampleMisses {
			return false
		}
	}
	misses = 0
	return !slices.ContainsFunc(s.dots, func(d dot) bool {
		if !passes(d) {
			misses++
		}
		return misses > len(s.dots)/missesIn
	})
}

// A spot is one cell of one picture.
type spot struct {
	picture *image.RGBA
	area    image.Rectangle
	toFloor image.Point // from the cell to one of plain floor; zero for the floor itself
}

func (f film) spot(picture *image.RGBA, cell, floor model.Cell) spot {
	return spot{picture, f.area(cell), f.area(floor).Min.Sub(f.area(cell).Min)}
}

func (s spot) shows(p image.Point, c colour) bool {
	return p.In(s.picture.Rect) && colourAt(s.picture, p.X, p.Y) == c
}

// isOwn reports whether a pixel of that colour would be the cell's own, and not the floor's.
func (s spot) isOwn(p image.Point, c colour) bool {
	return s.toFloor == image.Point{} || !s.shows(p.Add(s.toFloor), c)
}

// ownPixels leaves out black, which MiniLibX draws where an image is transparent.
func (s spot) ownPixels() (count int) {
	area := s.area.Intersect(s.picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if c := colourAt(s.picture, x, y); c != 0 && s.isOwn(image.Pt(x, y), c) {
				count++
			}
		}
	}
	return count
}

// score lays a stamp wherever its middle is in the cell, and returns how many of the cell's own pixels it can explain.
// Each dot that is wrong counts against it, so that the right frame of an animation wins.
func (s spot) score(st stamp) (best int) {
	corners := s.area.Sub(st.size.Div(2))
	for y := corners.Min.Y; y < corners.Max.Y; y++ {
		for x := corners.Min.X; x < corners.Max.X; x++ {
			corner := image.Pt(x, y)
			if !st.holds(func(d dot) bool { return s.shows(corner.Add(d.Point), d.colour) }) {
				continue
			}
			score := 0
			for _, d := range st.dots {
				switch p := corner.Add(d.Point); {
				case !s.shows(p, d.colour):
					score--
				case s.isOwn(p, d.colour):
					score++
				}
			}
			if best = max(best, score); best == len(st.dots) {
				return best
			}
		}
	}
	return best
}

// bestFile returns the image that explains most of the spot, or "". Of equal ones it prefers those that the sources name.
func (s spot) bestFile(candidates []candidate, named []string) (path string) {
	best := max(s.ownPixels()/2, fewestPlayerPixels)
	for _, c := range candidates {
		score := s.score(c.stamp)
		if score > best || score == best && slices.Contains(named, c.path) && !slices.Contains(named, path) {
			best, path = score, c.path
		}
	}
	return path
}

type candidate struct {
	path string
	stamp
}

// filesAt returns the image in a cell, or the frames of its animation. named is what reading the sources has found.
// That stands if the game shows nothing else, since a short film may miss frames.
func (f film) filesAt(images []imageFile, cell, floor model.Cell, named []string) (paths []string) {
	var spots []spot
	shown := newPalette()
	for _, picture := range f.pictures {
		s := f.spot(picture, cell, floor)
		if slices.ContainsFunc(spots, func(other spot) bool { return changedPixels(other.picture, picture, s.area) == 0 }) {
			continue
		}
		spots = append(spots, s)
		around := s.area.Inset(-f.tile).Intersect(picture.Rect)
		for y := around.Min.Y; y < around.Max.Y; y++ {
			for x := around.Min.X; x < around.Max.X; x++ {
				shown.add(colourAt(picture, x, y))
			}
		}
	}
	if len(spots) == 0 {
		return nil
	}
	var candidates []candidate
	for _, file := range images {
		for _, s := range stampsOf(file, f.tile, shown) {
			candidates = append(candidates, candidate{file.path, s})
		}
	}
	for _, s := range spots {
		if path := s.bestFile(candidates, named); path != "" && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	if len(paths) > 0 && !slices.ContainsFunc(paths, func(path string) bool { return !slices.Contains(named, path) }) {
		return named
	}
	slices.SortFunc(paths, comparePaths)
	return paths
}

// isBare reports whether a cell always looks like plain floor.
func (f film) isBare(cell, floor model.Cell) bool {
	return !slices.ContainsFunc(f.pictures, func(picture *image.RGBA) bool { return f.spot(picture, cell, floor).ownPixels() > 0 })
}
