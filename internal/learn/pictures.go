package learn

import (
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"cubber/model"
)

// A picture is an image file with what a program's code says about it.
type picture struct {
	file   string
	series string // see seriesOf
	use    imageUse

	handles map[string]bool // the identifiers beside its path, such as the variable that takes it
	// The words of those identifiers, of the functions that load it, of its name and of its folders.
	handleWords, functionWords, nameWords, folderWords []string

	sourceWords []string // of the name of the last C file that has its path
}

// imageUse is how clearly the code names an image.
type imageUse int

const (
	unnamed     imageUse = iota
	partlyNamed          // its path may be put together from a piece that the code has
	named
)

// A gallery is the images that one program could load.
type gallery struct {
	pictures []*picture
	inUse    int // how many the code names
	side     int // the commonest of the square ones

	byFile                     map[string]*picture
	bySeries, byHandle, byStem map[string][]*picture
	drawn                      map[model.Tile]map[*picture]float64 // see drawnFor
	code                       *code
}

// Each string is compared with each image, so both are bounded.
const (
	maxPictures    = 2500
	maxPathStrings = 800
	maxHandles     = 12 // of one picture
)

// galleryOf reads the code for its images once.
func (a *artwork) galleryOf(p *program) *gallery {
	if p.gallery != nil {
		return p.gallery
	}
	g := &gallery{
		byFile: map[string]*picture{}, bySeries: map[string][]*picture{}, byHandle: map[string][]*picture{}, byStem: map[string][]*picture{},
		drawn: map[model.Tile]map[*picture]float64{}, code: p.code,
	}
	a.cut = a.cut || len(a.images) > maxPictures
	for _, file := range slices.SortedFunc(slices.Values(a.images[:min(len(a.images), maxPictures)]), compareNaturally) {
		pic := &picture{file: file, series: seriesOf(file), nameWords: imageWordsOf(stem(file)), folderWords: wordsOf(strings.TrimPrefix(path.Dir(file), p.folder))}
		g.pictures, g.byFile[file], g.bySeries[pic.series] = append(g.pictures, pic), pic, append(g.bySeries[pic.series], pic)
	}
	g.markFonts()
	g.notePaths(p.folder)
	format := g.textureFormat(a.library())
	g.pictures = filter(g.pictures, func(p *picture) bool { return p.use == named || format == "" || path.Ext(p.file) == "."+format })
	g.forgetCanvases()
	g.inUse = count(g.pictures, func(p *picture) bool { return p.use != unnamed })
	for _, pic := range g.pictures {
		if pic.use != unnamed {
			g.byStem[stem(pic.file)] = append(g.byStem[stem(pic.file)], pic)
		}
		for _, handle := range slices.Sorted(maps.Keys(pic.handles)) {
			g.byHandle[handle] = append(g.byHandle[handle], pic)
			pic.handleWords = append(pic.handleWords, imageWordsOf(handle)...)
		}
		pic.handleWords = filter(pic.handleWords, func(word string) bool { return word != "path" }) // In code it is a file's, and no floor.
		pic.spellOutInitial()
		pic.spellOutTrapdoor()
	}
	g.side = a.usualSide(g)
	p.gallery = g
	return g
}

// textureFormat returns the format that the code loads, or else its library's usual one.
func (g *gallery) textureFormat(library Library) string {
	loads := g.code.names
	isMostly := func(extension string) bool {
		loaded := filter(g.pictures, func(p *picture) bool { return p.use == named })
		return count(loaded, func(p *picture) bool { return path.Ext(p.file) == extension })*2 > len(loaded)
	}
	switch {
	case library == MLX42 && loads["mlx_load_xpm42"] && (!loads["mlx_load_png"] || isMostly(".xpm42")):
		return "xpm42"
	case library == MLX42, loads["mlx_png_file_to_image"] && !loads["mlx_xpm_file_to_image"]:
		return "png"
	case library == MiniLibX:
		return "xpm"
	}
	return ""
}

// notePaths gives each picture the identifiers that stand between its path and the one before.
func (g *gallery) notePaths(folder string) {
	isString := func(t token) bool { return g.code.literal(t).kind == stringToken }
	searches := 0
	for _, st := range g.code.statements {
		from := 0
		for i, t := range st.tokens {
			text := g.code.literal(t).text
			if isString(t) {
				text = g.pathIn(text, folder)
			}
			if !isString(t) || !mayNameImage(text) {
				continue
			}
			pictures, use := []*picture{g.byFile[path.Join(folder, text)]}, named
			if pictures[0] == nil {
				searches++
				if searches > maxPathStrings {
					continue
				}
				pictures, use = g.search(text, folder)
			}
			if st.defines != "" && !g.code.names[st.defines] { // Headers keep macros that nothing uses any more.
				use = partlyNamed
			}
			to := i + 1
			if !slices.ContainsFunc(st.tokens[to:], isString) && !takesOnlySize(st, i) {
				to = len(st.tokens)
			}
			for _, found := range pictures {
				found.note(st, st.tokens[from:to], use)
			}
			if use == named {
				from = i + 1
			}
		}
	}
}

// pathIn returns the image that is one field of a string such as "wall:img/wall.xpm:1", or else the whole string.
func (g *gallery) pathIn(text, folder string) string {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(":;,|=", r) }) {
		field = strings.TrimSpace(field)
		if g.byFile[path.Join(folder, field)] != nil {
			return field
		}
	}
	return text
}

// takesOnlySize reports whether the path at st.tokens[i] is followed by the variables for its width and
// height, and follows the one for its image.
func takesOnlySize(st *statement, i int) bool {
	return st.calls("mlx_xpm_file_to_image") && slices.ContainsFunc(st.tokens[:i], func(t token) bool { return t.is("=") }) &&
		!slices.ContainsFunc(st.tokens[i:], func(t token) bool { return t.is("->") })
}

func mayNameImage(text string) bool {
	return len(text) > 2 && !strings.ContainsAny(text, "\n\x1b:!") && !slices.Contains([]string{".xpm", ".png", ".xpm42", ".ber", ".cub"}, text) &&
		(!strings.Contains(text, " ") || strings.Contains(text, "/"))
}

// search finds the images whose paths a string of the code may be a piece of.
func (g *gallery) search(text, folder string) ([]*picture, imageUse) {
	if frames := g.bySeries[seriesOf(path.Join(folder, text))]; len(frames) > 0 {
		return frames, partlyNamed // The code writes each frame's number into the path.
	}
	piece, _, _ := strings.Cut(strings.TrimLeft(text, "./"), "%")
	var ends, within []*picture
	for _, p := range g.pictures {
		at := strings.LastIndex(p.file, piece)
		if piece == "" || at < 0 || at > 0 && p.file[at-1] != '/' {
			continue
		}
		switch after := strings.TrimSuffix(p.file[at+len(piece):], path.Ext(p.file)); {
		case after == "":
			ends = append(ends, p)
		case strings.Contains(piece, "/") || strings.Trim(after, "0123456789_-/") == "":
			within = append(within, p)
		}
	}
	if len(ends) == 1 && len(within) == 0 {
		return ends, named
	}
	return append(ends, within...), partlyNamed
}

// note records a statement that names the picture. A whole path counts for more than any piece.
func (p *picture) note(st *statement, near []token, use imageUse) {
	if use > p.use {
		p.use, p.handles, p.functionWords = use, map[string]bool{}, nil
	}
	if use < p.use || len(p.handles) >= maxHandles || len(p.functionWords) >= maxHandles {
		return
	}
	if st.defines != "" {
		p.handles[st.defines] = true
	}
	for i, t := range near {
		isCall := i+1 < len(near) && near[i+1].is("(")
		if t.kind == nameToken && !isCall && !strings.HasPrefix(t.text, "mlx") && len(p.handles) < maxHandles {
			p.handles[t.text] = true
		}
	}
	p.functionWords, p.sourceWords = append(p.functionWords, wordsOf(st.function)...), wordsOf(stem(st.file))
}

// drawnFor says from 0 to 1 how clearly the code draws each picture where it meets the letter,
// as in: if (c == '1') draw(game->tree). A handle that many pictures share says little.
func (g *gallery) drawnFor(letter model.Tile) map[*picture]float64 {
	if g.drawn[letter] != nil {
		return g.drawn[letter]
	}
	var ofStandard []map[token]bool
	for _, sprite := range standardSprites {
		ofStandard = append(ofStandard, g.code.tokensUnder(sprite.letter))
	}
	drawn := map[*picture]float64{}
	for t := range g.code.tokensUnder(letter) {
		pictures := g.meantBy(t)
		servesMost := count(ofStandard, func(under map[token]bool) bool { return under[t] })*2 > len(ofStandard)
		if len(pictures) > 1 && (len(pictures)*2 >= g.inUse || servesMost) || g.code.isEverywhere(t.text) {
			continue
		}
		series := map[string]bool{}
		for _, p := range pictures {
			series[p.series] = true
		}
		for _, p := range pictures {
			drawn[p] = max(drawn[p], math.Pow(float64(len(series)), -0.4))
		}
	}
	g.drawn[letter] = drawn
	return drawn
}

// tokensUnder returns those of the statements that run where the code meets this letter and no other.
func (c *code) tokensUnder(letter model.Tile) map[token]bool {
	tokens := map[token]bool{}
	for _, m := range filter(c.mentions[letter], func(m mention) bool { return len(m.letters) == 1 && !c.excludes(m) }) {
		for _, st := range m.body {
			for _, t := range withoutWindow(st.tokens) {
				tokens[t] = true
			}
		}
	}
	return tokens
}

// excludes reports whether a mention only tests that a cell is not its letter, as a move does with a wall.
func (c *code) excludes(m mention) bool {
	for i, t := range m.tokens {
		if c.literal(t).kind == charToken && (i == 0 || !m.tokens[i-1].is("!=")) {
			return false
		}
	}
	return slices.ContainsFunc(m.tokens, func(t token) bool { return c.literal(t).kind == charToken })
}

// withoutWindow drops the two arguments that MiniLibX takes before an image, since a window may be called w like a wall.
func withoutWindow(tokens []token) []token {
	if !slices.Contains(tokens[:min(len(tokens), 1)], token{nameToken, "mlx_put_image_to_window"}) {
		return tokens
	}
	for range 2 {
		tokens = tokens[slices.Index(tokens, token{signToken, ","})+1:]
	}
	return tokens
}

// meantBy returns the pictures that a token stands for: a path, a handle, or a name such as draw_star.
func (g *gallery) meantBy(t token) []*picture {
	if t.kind == stringToken {
		return filter(g.byStem[stem(t.text)], func(p *picture) bool { return strings.HasSuffix(p.file, strings.TrimLeft(t.text, "./")) })
	}
	if words := wordsOf(t.text); len(words) > 0 && g.byHandle[t.text] == nil && len(words[len(words)-1]) > 2 {
		return g.byStem[words[len(words)-1]]
	}
	return g.byHandle[t.text]
}

// markFonts finds the folders that hold an alphabet or a counter's digits, whose 0, 1, C, E and P are not tiles.
func (g *gallery) markFonts() {
	const fewestLetters = 20
	letters := map[string][]*picture{}
	for _, pic := range g.pictures {
		switch name := strings.ToLower(stem(pic.file)); {
		case len(name) != 1:
		case screenWords.hasAny(pic.folderWords):
			pic.nameWords = []string{"font"}
		case 'a' <= name[0] && name[0] <= 'z':
			letters[path.Dir(pic.file)] = append(letters[path.Dir(pic.file)], pic)
		}
	}
	for _, alphabet := range letters {
		if len(alphabet) >= fewestLetters {
			for _, pic := range alphabet {
				pic.nameWords = []string{"font"}
			}
		}
	}
}

// forgetCanvases drops a name such as bg that stands beside many unlike images. They are drawn onto it, and are no floors.
func (g *gallery) forgetCanvases() {
	const fewestSeries = 5
	series := map[string]tally[string]{}
	for _, pic := range g.pictures {
		for handle := range pic.handles {
			if series[handle] == nil {
				series[handle] = tally[string]{}
			}
			series[handle][pic.series]++
		}
	}
	for _, pic := range g.pictures {
		maps.DeleteFunc(pic.handles, func(handle string, _ bool) bool {
			return len(series[handle]) >= fewestSeries && canvasWords.isIn(handle)
		})
	}
}

// spellOutInitial reads the e of enemies/e1.xpm as the word of its folder, and so not as an exit.
func (p *picture) spellOutInitial() {
	if len(p.nameWords) != 1 || len(p.nameWords[0]) != 1 {
		return
	}
	initial := p.nameWords[0]
	for _, word := range p.folderWords {
		for _, m := range spriteMeanings {
			if strings.HasPrefix(word, initial) && m.sure.has(word) {
				p.nameWords = []string{word}
				p.handleWords = filter(p.handleWords, func(other string) bool { return other != initial })
			}
		}
	}
}

// spellOutTrapdoor reads trap as short for trapdoor where the file is one, since that is an exit and hurts nobody.
func (p *picture) spellOutTrapdoor() {
	if strings.Contains(strings.Join(p.nameWords, ""), "trapdoor") {
		isNoTrap := func(word string) bool { return word != "trap" }
		p.nameWords, p.handleWords = filter(p.nameWords, isNoTrap), filter(p.handleWords, isNoTrap)
	}
}
