package learn

import (
	"maps"
	"math"
	"path"
	"slices"
	"strings"
)

// A picture is an image file with what a program's code says about it.
type picture struct {
	file string
	use  imageUse

	handles map[string]bool // the identifiers beside its path, such as the variable that takes it
	// The words of those identifiers, of the function that loads it, of its name and of its folders.
	handleWords, functionWords, nameWords, folderWords []string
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
	shared   map[string]int // how many pictures have each handle
	inUse    int            // how many the code names
}

const (
	maxPictures    = 3000
	maxPathStrings = 3000
)

func (s *study) galleryOf(p *program) *gallery {
	g := &gallery{shared: map[string]int{}}
	extension := "." + s.code.textureFormat(s.library())
	for _, file := range s.images[:min(len(s.images), maxPictures)] {
		g.pictures = append(g.pictures, &picture{file: file, handles: map[string]bool{}, nameWords: wordsOf(stem(file)), folderWords: wordsOf(path.Dir(file))})
	}
	searches := 0
	for _, st := range p.code.statements {
		from := 0
		for i, t := range st.tokens {
			text := p.code.literal(t)
			if text.kind != stringToken || !mayNameImage(text.text) || searches == maxPathStrings {
				continue
			}
			searches++
			pictures, use := g.lookUp(text.text, p.folder)
			to := i + 1
			if !slices.ContainsFunc(st.tokens[to:], func(t token) bool { return p.code.literal(t).kind == stringToken }) {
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
	g.pictures = filter(g.pictures, func(p *picture) bool { return p.use == named || extension == "." || path.Ext(p.file) == extension })
	slices.SortStableFunc(g.pictures, func(a, b *picture) int { return strings.Compare(a.file, b.file) })
	g.inUse = count(g.pictures, func(p *picture) bool { return p.use != unnamed })
	for _, p := range g.pictures {
		for _, handle := range slices.Sorted(maps.Keys(p.handles)) {
			g.shared[handle]++
			p.handleWords = append(p.handleWords, wordsOf(handle)...)
		}
	}
	return g
}

func mayNameImage(text string) bool {
	return len(text) > 2 && !strings.ContainsAny(text, "\n\x1b:!") && !slices.Contains([]string{".xpm", ".png", ".xpm42", ".ber", ".cub"}, text) &&
		(!strings.Contains(text, " ") || strings.Contains(text, "/"))
}

// lookUp finds the images that a string of the code is the path of, or a piece of the path.
func (g *gallery) lookUp(text, folder string) ([]*picture, imageUse) {
	whole := path.Join(folder, text)
	if i := slices.IndexFunc(g.pictures, func(p *picture) bool { return p.file == whole }); i >= 0 {
		return g.pictures[i : i+1], named
	}
	piece, _, _ := strings.Cut(strings.TrimLeft(text, "./"), "%")
	if piece == "" {
		return nil, unnamed
	}
	var ends, within []*picture
	for _, p := range g.pictures {
		switch before, after, found := cutLast(p.file, piece); {
		case !found || before != "" && !strings.HasSuffix(before, "/"):
		case after == "" || after == path.Ext(p.file):
			ends = append(ends, p)
		case strings.Contains(piece, "/") || strings.Trim(strings.TrimSuffix(after, path.Ext(after)), "0123456789_-/") == "":
			within = append(within, p)
		}
	}
	if len(ends) == 1 && len(within) == 0 {
		return ends, named
	}
	return append(ends, within...), partlyNamed
}

func cutLast(text, piece string) (before, after string, found bool) {
	i := strings.LastIndex(text, piece)
	if i < 0 {
		return "", "", false
	}
	return text[:i], text[i+len(piece):], true
}

const maxHandles = 24

// note records a statement that names the picture. A whole path counts for more than any piece.
func (p *picture) note(st *statement, near []token, use imageUse) {
	if use < p.use {
		return
	}
	if use > p.use {
		p.use, p.handles, p.functionWords = use, map[string]bool{}, nil
	}
	if len(p.handles) >= maxHandles {
		return
	}
	if st.defines != "" {
		p.handles[st.defines] = true
	}
	for i, t := range near {
		isCall := i+1 < len(near) && near[i+1].is("(")
		if t.kind == nameToken && !isCall && !strings.HasPrefix(t.text, "mlx") {
			p.handles[t.text] = true
		}
	}
	p.functionWords = append(p.functionWords, wordsOf(st.function)...)
}

// drawnFor says from 0 to 1 how clearly the code draws the picture where it meets the letter.
func (g *gallery) drawnFor(p *picture, mentions []mention) (strength float64) {
	for _, m := range mentions {
		if m.letters > 1 {
			continue
		}
		for _, st := range m.body {
			for _, t := range st.tokens {
				if t.kind == stringToken && strings.HasSuffix(t.text, path.Base(p.file)) {
					return 1
				}
				if t.kind == nameToken && p.handles[t.text] && (g.shared[t.text] == 1 || g.shared[t.text]*2 < g.inUse) {
					strength = max(strength, 1/math.Pow(float64(g.shared[t.text]), 0.3))
				}
			}
		}
	}
	return strength
}
