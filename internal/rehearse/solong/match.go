package solong

import (
	"context"
	"image"
	"slices"

	"cubber/model"
)

// A pattern is the pixels that an image puts on the screen, if it is drawn in one way.
type pattern struct {
	size image.Point
	dots []dot
}

type dot struct {
	image.Point
	colour colour
}

// patternsOf tries an image at its own size and at the tile's, whole and with its corner's colour as a colour key.
func patternsOf(file imageFile, tile int, shown palette) (patterns []pattern) {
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
		patterns = append(patterns, pattern{size, whole})
		if file.Pix[3] == 0xFF {
			patterns = append(patterns, pattern{size, keyed})
		}
	}
	return slices.DeleteFunc(patterns, func(p pattern) bool { return !p.holds(func(d dot) bool { return shown.has(d.colour) }) })
}

// misses reports whether more than some of a sample of the dots fail a test. The sample is evenly spread.
func (p pattern) misses(some, sample int, passes func(dot) bool) bool {
	for i := range sample {
		if !passes(p.dots[i*len(p.dots)/sample]) {
			some--
		}
		if some < 0 {
			return true
		}
	}
	return false
}

// fewestDots make a pattern. They are also the first sample, which tells at once that most tries are wrong.
const fewestDots = 24

func (p pattern) mayHold(passes func(dot) bool) bool {
	return len(p.dots) >= fewestDots && !p.misses(fewestDots/3, fewestDots, passes)
}

// holds reports whether nearly all dots pass a test. A shadow, or rounding in a game's scaling, may spoil a few.
func (p pattern) holds(passes func(dot) bool) bool {
	return p.mayHold(passes) && !p.misses(len(p.dots)/12, len(p.dots), passes)
}

// A spot is one cell of one picture.
type spot struct {
	picture  *image.RGBA
	area     image.Rectangle
	toFloors []image.Point // from the cell to those of plain floor; none for the floor itself
}

// spotsAt returns the different looks of a cell.
func (r recording) spotsAt(cell model.Cell) (spots []spot) {
	area := r.area(cell)
	var toFloors []image.Point
	for _, floor := range r.floors {
		toFloors = append(toFloors, r.area(floor).Min.Sub(area.Min))
	}
	if slices.Contains(r.floors, cell) {
		toFloors = nil
	}
	const mostLooks = 8
	for _, picture := range r.pictures {
		if len(spots) < mostLooks && !slices.ContainsFunc(spots, func(s spot) bool { return changedPixels(s.picture, picture, area) == 0 }) {
			spots = append(spots, spot{picture, area, toFloors})
		}
	}
	return spots
}

func (s spot) shows(p image.Point, c colour) bool {
	return p.In(s.picture.Rect) && colourAt(s.picture, p.X, p.Y) == c
}

// isOwn reports whether a pixel of that colour would be the cell's own, and not the floor's.
func (s spot) isOwn(p image.Point, c colour) bool {
	return !slices.ContainsFunc(s.toFloors, func(to image.Point) bool { return s.shows(p.Add(to), c) })
}

// ownPixels leaves out black, which MiniLibX draws where an image is transparent.
func (s spot) ownPixels() (count int) {
	for p, c := range pixelsOf(s.picture, s.area) {
		if c != 0 && s.isOwn(p, c) {
			count++
		}
	}
	return count
}

// score lays a pattern wherever its middle is in the cell, and returns how many of the cell's own pixels it can explain.
// Each dot that is wrong counts against it, so that the right frame of an animation wins.
func (s spot) score(sprite pattern) (best int) {
	most := min(len(sprite.dots), s.area.Dx()*s.area.Dy()) // A wide image of the floor's colour must not beat the floor's own.
	corners := s.area.Sub(sprite.size.Div(2))
	for y := corners.Min.Y; y < corners.Max.Y; y++ {
		for x := corners.Min.X; x < corners.Max.X; x++ {
			corner := image.Pt(x, y)
			isShown := func(d dot) bool { return s.shows(corner.Add(d.Point), d.colour) }
			addsNothing := func(d dot) bool { return !isShown(d) || !s.isOwn(corner.Add(d.Point), d.colour) }
			// An image of plain floor fits nearly everywhere, and would be slow to score.
			const ownSample = 199
			if !sprite.mayHold(isShown) || !sprite.misses(0, ownSample, addsNothing) || !sprite.holds(isShown) {
				continue
			}
			score := 0
			for _, d := range sprite.dots {
				switch p := corner.Add(d.Point); {
				case !s.shows(p, d.colour):
					score--
				case s.isOwn(p, d.colour):
					score++
				}
			}
			best = max(best, score)
			if best >= most {
				return most
			}
		}
	}
	return best
}

// bestFile returns the image that explains most of the spot, or "". Of equal ones it prefers those that the sources name.
func (s spot) bestFile(candidates []candidate, named []string) (path string) {
	best := max(s.ownPixels()/2, fewestPlayerPixels)
	for _, c := range candidates {
		if len(c.dots) < best {
			continue
		}
		score := s.score(c.pattern)
		if score > best || score == best && slices.Contains(named, c.path) && !slices.Contains(named, path) {
			best, path = score, c.path
		}
	}
	return path
}

type candidate struct {
	path string
	pattern
}

// filesAt returns the image that most of the cells show, or the frames of its animation. named is what reading
// the sources has found. That stands if one cell shows nothing else, since a short recording may miss frames.
func (r recording) filesAt(ctx context.Context, images []imageFile, cells []model.Cell, named []string) (commonest []string) {
	votes := map[string]int{}
	candidates := r.candidatesAt(images, cells)
	for _, cell := range cells {
		var paths []string
		for _, s := range r.spotsAt(cell) {
			if ctx.Err() != nil {
				return nil
			}
			if path := s.bestFile(candidates, named); path != "" && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
		if len(paths) == 0 {
			continue
		}
		if !slices.ContainsFunc(paths, func(path string) bool { return !slices.Contains(named, path) }) {
			return named
		}
		slices.SortFunc(paths, comparePaths)
		votes[paths[0]]++
		if commonest == nil || votes[paths[0]] > votes[commonest[0]] {
			commonest = paths
		}
	}
	return commonest
}

// candidatesAt keeps the images whose colours are in or near the cells.
func (r recording) candidatesAt(images []imageFile, cells []model.Cell) (candidates []candidate) {
	if len(r.pictures) == 0 {
		return nil
	}
	shown := newPalette()
	for _, cell := range cells {
		for _, s := range r.spotsAt(cell) {
			for _, c := range pixelsOf(s.picture, s.area.Inset(-r.tile/2)) {
				shown.add(c)
			}
		}
	}
	for _, file := range images {
		for _, s := range patternsOf(file, r.tile, shown) {
			candidates = append(candidates, candidate{file.path, s})
		}
	}
	return candidates
}

// isBare reports whether a cell always looks like floor.
func (r recording) isBare(cell model.Cell) bool {
	return !slices.ContainsFunc(r.spotsAt(cell), func(s spot) bool { return s.ownPixels() > 0 })
}
