package learn

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	wrongWords = vocabularyOf(`invalid* inval inv unvalid* notvalid* novalid* nonvalid* bad badmap* wrong* err error errormap* maperror* erreur erro errmap* fail* broken
		faulty incorrect* incorect* unplayable ko nok false illegal malformed misconfig* unsolvable unreachable unwinnable`)
	// These speak of a mistake in a file's name, but are ordinary in a folder's.
	mistakeWords = vocabularyOf("missing miss duplicate* dup unclosed unknown unkown without unsealed unsurrounded")
	mistakeName  = regexp.MustCompile(`\b(no|not|non|zero|too|cant|sans|sin|sem)( \w+ | ?)(` + subjects + `|many|few|small|short|enough|rect\w*|closed?|enclosed|surr\w*|sealed|valid|reach\w*|way|route)|\bno ?[cepf]\b` +
		`|\b(two|three|double|multi|multiple|many|more|several|extra|[2-9]) ?(than one )?(exit|player|spawn|start|pos|[ep]\b)` +
		`|\b(open|hole in) ?(wall|map|border|corner)|\b(wall|map|border) ?(open|hole)\b|^(map )?empty( ?(file|map))?$|\bempty (\w+ )?line|\bextra ?(param|line|nl|newline|char|arg)|\bblocked\b`)
)

const subjects = `exit|player|spawn|start|coin|col(l|ec)\w*|item|key|wall|border|path|map|texture|colou?r|floor|ceil\w*`

// IsTestMap reports whether a path below the game's folder says that the map is wrong on purpose.
func IsTestMap(relativePath string) bool {
	file := filepath.ToSlash(relativePath)
	if wrongWords.isIn(file) || slices.ContainsFunc(strings.Split(path.Dir(file), "/"), namesMistake) {
		return true
	}
	name := strings.TrimSuffix(path.Base(file), path.Ext(file))
	if slices.Contains(wordsOf(name), "valid") && !strings.HasPrefix(strings.ToLower(name), "no") {
		return false
	}
	return mistakeWords.isIn(name) || namesMistake(name)
}

var (
	wordBreak  = regexp.MustCompile(`[^\pL\d]+`)
	camelBreak = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
)

func namesMistake(name string) bool {
	return mistakeName.MatchString(strings.ToLower(wordBreak.ReplaceAllString(camelBreak.ReplaceAllString(name, "$1 $2"), " ")))
}
