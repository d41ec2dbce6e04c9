package learn

import (
	"context"
	"path"
	"slices"

	"cubber/model"
)

// Images lists the images in a folder that are not a library's, as they are now. The paths start
// at root, and frames are in their order. cut says that a bound stopped the search.
func Images(ctx context.Context, root string) (images []string, cut bool, err error) {
	t, err := walk(ctx, root)
	if err != nil {
		return nil, false, err
	}
	slices.SortFunc(t.images, compareNaturally)
	return t.images, t.cut, nil
}

// Series returns those of the files that differ from one only by their numbers, in their order.
func Series(one string, files []string) []string {
	series := seriesOf(one)
	files = filter(files, func(file string) bool { return path.Dir(file) == path.Dir(one) && seriesOf(file) == series })
	slices.SortFunc(files, compareNaturally)
	return files
}

var (
	compassWords = vocabularyOf("north* south* east* west* no so we ea nord sud est ouest norte sur")
	ceilingWords = vocabularyOf("ceil* sky* roof* plafond ciel techo cielo teto")
)

// Suitability says from 0 to 1 how well an image's path suits a role, and the name that the user knows the field by.
func Suitability(file string, role model.Role, name string) float64 {
	meaning, isStandard := spriteMeanings[role]
	if !isStandard {
		meaning = letterMeanings[role]
	}
	named := vocabularyFrom(filter(wordsOf(name), func(word string) bool { return len(word) > 2 }))
	if ceilingWords.isIn(name) {
		named = ceilingWords
	}
	strength := func(words []string) float64 {
		switch {
		case named.hasAny(words):
			return 1
		case role == model.Wall && compassWords.isIn(name) && compassWords.hasAny(words):
			return 0.9
		}
		return 0.9 * meaning.strength(words)
	}
	return max(strength(wordsOf(stem(file))), 0.9*strength(wordsOf(path.Dir(file))))
}
