package learn

import (
	"slices"

	"cubber/internal/spritename"
)

var (
	acrossWords = vocabularyOf("x w width wid col cols column largeur ancho largura")
	downWords   = vocabularyOf("y h height hei row line hauteur alto altura")
)

// placesByTests reads code that chooses a wall by where it is, whatever the walls are called:
//
//	if (y == 0 && x == game->width - 1) draw(corner);
func (g *gallery) placesByTests(walls []*picture) map[spritename.Place]*picture {
	placed := map[spritename.Place]*picture{}
	for _, st := range g.code.statements {
		if len(st.body) == 0 {
			continue
		}
		place, ok := placeTestedIn(st.tokens)
		if !ok {
			continue
		}
		switch wall := g.wallIn(st.body[0], walls); {
		case wall != nil && placed[place] == nil:
			placed[place] = wall
		case wall != nil && placed[place] != wall:
			return nil // The tests lie inside other tests, so each tells only half of a place.
		}
	}
	return placed
}

// placeTestedIn understands tests that are joined by &&, of variables whose names tell their axis.
func placeTestedIn(condition []token) (place spritename.Place, ok bool) {
	var across, down int
	for i, t := range condition {
		if t.is("|") {
			return 0, false
		}
		if !t.is("==") || i == 0 || i+1 == len(condition) || condition[i-1].kind != nameToken {
			continue
		}
		var side int
		switch value := condition[i+1]; {
		case value == token{numberToken, "0"}:
			side = -1
		case value.kind == nameToken:
			side = 1
		default:
			continue
		}
		switch words := wordsOf(condition[i-1].text); {
		case slices.ContainsFunc(words, acrossWords.has):
			across = side
		case slices.ContainsFunc(words, downWords.has):
			down = side
		}
	}
	return spritename.Place(int(spritename.Inside) + 3*down + across), across != 0 || down != 0
}
