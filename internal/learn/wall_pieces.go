package learn

import (
	"maps"
	"slices"
	"strings"

	"cubber/internal/spritename"
	"cubber/model"
)

// wallPiecesOf returns a program's pieces by their keys. It has "wall" too if the pieces show which one is plain.
func (a *artwork) wallPiecesOf(p *program, k skin) map[string]string {
	g := a.galleryOf(p)
	isFloor := func(pic *picture) bool { return slices.Contains(k.frames[spritename.Floor], pic.file) }
	walls := filter(g.inUseOrAll(), func(pic *picture) bool {
		says := pic.saysOf(spriteMeanings[model.Wall]) + weight(pieceWords.hasAny(pic.nameWords[:min(len(pic.nameWords), 1)]), 3)
		return says >= 3 && says > pic.saysOf(spriteMeanings[model.Floor]) && says > pic.saysOf(spriteMeanings[model.Spawn]) &&
			!isFloor(pic) && !screenWords.hasAny(pic.nameWords)
	})
	if pieces := piecesNamedAsKeys(walls); len(pieces) > 1 {
		return pieces
	}
	if pieces := g.frontPieces(walls); pieces != nil {
		return pieces
	}
	return g.borderPieces(walls, k.frames[spritename.Wall][0])
}

// piecesNamedAsKeys finds files such as wall_edge_n_w.xpm.
func piecesNamedAsKeys(walls []*picture) map[string]string {
	pieces := map[string]string{}
	for _, key := range append(spritename.WallPieces(), spritename.Wall) {
		if i := slices.IndexFunc(walls, func(pic *picture) bool { return stem(pic.file) == key }); i >= 0 {
			pieces[key] = walls[i].file
		}
	}
	if !anyKey(pieces, func(key string) bool { return strings.HasPrefix(key, "wall_edge_") }) {
		return nil // Names such as wall_top may stand beside others that only borderPieces knows.
	}
	return pieces
}

// frontPieces reads code that draws one picture if a wall is below and another if not:
//
//	if (map[y + 1][x] == '1') draw(roof); else draw(front);
func (g *gallery) frontPieces(walls []*picture) map[string]string {
	tests := filter(g.code.mentions['1'], func(m mention) bool {
		return len(m.body) == 1 && g.wallIn(m.body[0], walls) != nil && looksAtNeighbour(m.tokens)
	})
	if len(tests) != 1 {
		return nil
	}
	test := tests[0]
	isWall := func(t token) bool { return g.code.literal(t) == token{charToken, "1"} }
	next := slices.Index(g.code.statements, test.body[0]) + 1
	if !hasRun(test.tokens, "+", "1", "]", "[") || count(test.tokens, isWall) != 1 || next == len(g.code.statements) {
		return nil
	}
	plain, front := g.wallIn(test.body[0], walls), g.wallIn(g.code.statements[next], walls)
	if front == nil || front == plain || g.code.statements[next].function != test.function {
		return nil
	}
	if at := slices.IndexFunc(test.tokens, isWall); at > 0 && test.tokens[at-1].is("!=") {
		plain, front = front, plain
	}
	return map[string]string{spritename.Wall: plain.file, spritename.S.Name(): front.file}
}

func looksAtNeighbour(tokens []token) bool {
	return hasRun(tokens, "+", "1", "]") || hasRun(tokens, "-", "1", "]")
}

func hasRun(tokens []token, texts ...string) bool {
	for i := range len(tokens) - len(texts) + 1 {
		if slices.EqualFunc(tokens[i:i+len(texts)], texts, func(t token, text string) bool { return t.text == text }) {
			return true
		}
	}
	return false
}

// wallIn returns the one wall that a statement names, or nil.
func (g *gallery) wallIn(st *statement, walls []*picture) *picture {
	for _, t := range st.tokens {
		if meant := g.meantBy(t); len(meant) == 1 && slices.Contains(walls, meant[0]) && (t.kind == stringToken || meant[0].handles[t.text]) {
			return meant[0]
		}
	}
	return nil
}

// borderPieces reads places from the names of the files or from those in the code, whichever tell more.
// Where the code tests for a place, that counts, since some call the wall on the left by the side that it faces.
func (g *gallery) borderPieces(walls []*picture, wall string) map[string]string {
	placed := placesBy(walls, func(pic *picture) []string { return []string{stem(pic.file)} })
	byCode := placesBy(walls, func(pic *picture) []string { return slices.Sorted(maps.Keys(pic.handles)) })
	if len(byCode) > len(placed) {
		placed = byCode
	}
	if tested := g.placesByTests(walls); len(tested) > 1 {
		maps.DeleteFunc(placed, func(_ spritename.Place, pic *picture) bool {
			return slices.Contains(slices.Collect(maps.Values(tested)), pic)
		})
		maps.Copy(placed, tested)
	}
	pieces := map[string]string{}
	for place, pic := range placed {
		pieces[place.Name()] = pic.file
	}
	if count(spritename.Places(), func(place spritename.Place) bool { return placed[place] != nil }) < 2 {
		return nil
	}
	// Where the inside has a wall of its own, the one that is only called "wall" is the rest of the border.
	plain := slices.IndexFunc(walls, func(pic *picture) bool {
		return len(pic.nameWords) == 1 && spriteMeanings[model.Wall].sure.has(pic.nameWords[0])
	})
	if inside := placed[spritename.Inside]; inside != nil && plain >= 0 && walls[plain] != inside {
		for _, side := range []spritename.Place{spritename.Top, spritename.Bottom, spritename.Left, spritename.Right} {
			if placed[side] == nil {
				pieces[side.Name()] = walls[plain].file
			}
		}
	}
	if placed[spritename.Inside] != nil && !slices.ContainsFunc(spritename.Places(), func(place spritename.Place) bool { return pieces[place.Name()] == wall }) {
		delete(pieces, spritename.Wall) // The wall that was found is no piece of the border, so it stands.
	}
	return pieces
}

// placesBy gives each place the first picture with a name for it. Three pictures that name only
// the same row, such as top0, top1 and top2, are that row from left to right.
func placesBy(walls []*picture, namesOf func(*picture) []string) map[spritename.Place]*picture {
	type candidate struct {
		name    string
		picture *picture
	}
	candidates := map[spritename.Place][]candidate{}
	for _, pic := range walls {
		for _, name := range namesOf(pic) {
			if place, ok := placeIn(wordsOf(name)); ok {
				candidates[place] = append(candidates[place], candidate{name, pic})
				break
			}
		}
	}
	isGrid := len(candidates[spritename.Top]) == 3 && len(candidates[spritename.Bottom]) == 3 && candidates[spritename.TopLeft] == nil
	placed := map[spritename.Place]*picture{}
	for _, place := range slices.Sorted(maps.Keys(candidates)) {
		row := slices.SortedStableFunc(slices.Values(candidates[place]), func(a, b candidate) int { return compareNaturally(a.name, b.name) })
		isRow := place == spritename.Top || place == spritename.Inside || place == spritename.Bottom
		if !isGrid || !isRow || len(row) == 1 {
			placed[place] = row[0].picture
			continue
		}
		placed[place-1], placed[place+1] = row[0].picture, row[len(row)-1].picture
		if len(row) == 3 {
			placed[place] = row[1].picture
		}
	}
	return placed
}

func placeIn(words []string) (spritename.Place, bool) {
	whole := filter(words, func(word string) bool { return len(word) > 2 })
	if len(whole) < len(words) {
		if place, ok := placeIn(whole); ok && place != spritename.Inside {
			return place, true // Beside a whole word, a letter means something else, as in b_top_left.
		}
	}
	top, bottom, left, right := topWords.hasAny(words), bottomWords.hasAny(words), leftWords.hasAny(words), rightWords.hasAny(words)
	place := spritename.Place(float64(spritename.Inside) + weight(bottom, 3) - weight(top, 3) + weight(right, 1) - weight(left, 1))
	if top && bottom || left && right {
		return 0, false
	}
	return place, place != spritename.Inside || insideWords.hasAny(words)
}
