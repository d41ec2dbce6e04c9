package learn

import "cmp"

// The sizes that a tile may have, in pixels.
const minTile, maxTile = 8, 256

var (
	tileWords = vocabularyOf("tile* cell block* square grid case")
	sizeWords = vocabularyOf("size sz siz width height w h len dim px pix* res side tile* cell block* square img sprite")
	// Sizes of other things have the same words.
	otherSizeWords = vocabularyOf("buf* win window screen max min font text map key menu hud fd count num nb frame* speed offset")
	imageWords     = vocabularyOf("img image sprite* spr xpm png asset* tex* px pix*")
)

// usualSide returns the commonest side of the square images that the code names, or else of all.
func (a *artwork) usualSide(g *gallery) int {
	sides := tally[int]{}
	for _, p := range g.pictures {
		if p.use == unnamed && g.inUse > 0 || screenWords.hasAny(p.folderWords) {
			continue
		}
		if side := a.sizeOf(p.file).side(); minTile <= side && side <= maxTile {
			sides[side]++
		}
	}
	return sides.best()
}

// tileSizeOf weighs the macros, the numbers that the code multiplies by when it draws, and the sprites.
// It is a guess unless two of them agree.
func (a *artwork) tileSizeOf(p *program, k skin, usualSide int) (size int, guessed bool) {
	macros, factors, images := p.code.sizeMacros(), p.code.drawingFactors(), tally[int]{usualSide: 1}
	for _, key := range []string{"wall", "floor"} {
		if frames := k.frames[key]; frames != nil {
			images[a.sizeOf(frames[0]).side()] += 1.5
		}
	}
	points, sources := tally[int]{}, map[int]int{}
	for _, evidence := range []tally[int]{macros, factors, images} {
		for size, p := range evidence {
			if minTile <= size && size <= maxTile {
				points[size] += p
				sources[size]++
			}
		}
	}
	size = points.best()
	return size, size != 0 && sources[size] < 2
}

func (c *code) sizeMacros() tally[int] {
	sizes := tally[int]{}
	for name := range c.constants {
		words, value := wordsOf(name), c.number(token{nameToken, name})
		if sizeWords.hasAny(words) && !otherSizeWords.hasAny(words) {
			sizes[value] = max(sizes[value], 1+weight(tileWords.hasAny(words), 3.5)+weight(!tileWords.hasAny(words) && imageWords.hasAny(words), 1))
		}
	}
	return sizes
}

func (c *code) drawingFactors() tally[int] {
	window, drawing, assigned := tally[int]{}, tally[int]{}, c.assignedSizes()
	number := func(t token) int { return cmp.Or(c.number(t), assigned[t.text]) }
	for _, st := range c.statements {
		opens, draws := st.calls("mlx_new_window", "mlx_init"), st.calls("mlx_put_image_to_window", "mlx_image_to_window")
		if st.calls("mlx_resize_image") && len(st.tokens) > 2 {
			window[number(st.tokens[len(st.tokens)-2])] = 3
		}
		for i, t := range st.tokens {
			if !t.is("*") || i == 0 || i+1 == len(st.tokens) || !opens && !draws {
				continue
			}
			for _, factor := range []int{number(st.tokens[i-1]), number(lastMember(st.tokens[i+1:]))} {
				window[factor] = max(window[factor], weight(opens, 4))
				drawing[factor] = min(drawing[factor]+weight(draws, 1), 3)
			}
		}
	}
	for factor, points := range drawing {
		window[factor] += points
	}
	return window
}

// assignedSizes returns the variables with a size's name that only ever get one number, as in game->tile = 64.
func (c *code) assignedSizes() map[string]int {
	sizes := map[string]int{}
	for _, st := range c.statements {
		for i, t := range st.tokens {
			if i == 0 || !t.is("=") || !sizeWords.isIn(st.tokens[i-1].text) {
				continue
			}
			name, size := st.tokens[i-1].text, 0
			if i+2 == len(st.tokens) {
				size = c.number(st.tokens[i+1])
			}
			if earlier, isKnown := sizes[name]; isKnown && earlier != size {
				size = 0
			}
			sizes[name] = size
		}
	}
	return sizes
}

// lastMember returns the last name of a chain such as game->map.size, with which some tokens start.
func lastMember(tokens []token) token {
	for len(tokens) > 2 && (tokens[1].is(".") || tokens[1].is("->")) {
		tokens = tokens[2:]
	}
	return tokens[0]
}
