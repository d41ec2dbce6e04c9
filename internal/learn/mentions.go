package learn

import (
	"path"
	"slices"
	"strings"

	"cubber/model"
)

// A mention is a statement that has a letter of a map.
type mention struct {
	*statement
	kind    mentionKind
	name    string       // the constant that stands for the letter, if any
	letters []model.Tile // all that the statement has
}

type mentionKind int

const (
	written mentionKind = iota // stored in a map, or only defined
	tested                     // compared, or handed to a function
	listed                     // among the subject's letters, as a parser has them
)

// A letter is mentioned a few dozen times. More are not needed, and each is weighed against each image.
const maxMentions = 60

// noteLetters records the letters that a statement has as characters, in a list such as "01CEP", or as a range.
func (c *code) noteLetters(st *statement) {
	var letters []model.Tile
	found := map[model.Tile]mention{}
	note := func(letter byte, m mention) {
		old, seen := found[model.Tile(letter)]
		if !seen {
			letters = append(letters, model.Tile(letter))
		}
		if !seen || m.kind > old.kind {
			found[model.Tile(letter)] = m
		}
	}
	constant, _ := st.constant()
	for i, t := range st.tokens {
		value, m := c.literal(t), mention{statement: st, kind: tested, name: constant}
		if t.kind == nameToken {
			m.name = t.text
		}
		switch {
		case value.kind == charToken && len(value.text) == 1 && !isInSum(st.tokens, i):
			if constant != "" || i > 0 && st.tokens[i-1].is("=") {
				m.kind = written
			}
			for _, letter := range c.rangeFrom(st.tokens, i) {
				note(letter, m)
			}
		case value.kind == stringToken && isLetterList(value.text, st):
			for _, letter := range []byte(value.text) {
				note(letter, m)
			}
		}
	}
	if len(letters) == 0 || isAboutText(st, letters) {
		return
	}
	isList := count(letters, func(l model.Tile) bool { return strings.ContainsRune("01CEPNSW", rune(l)) }) >= 3
	for _, letter := range letters {
		m := found[letter]
		m.letters = letters
		if isList && (m.kind == tested || constant != "") {
			m.kind = listed
		}
		if len(c.mentions[letter]) < maxMentions {
			c.mentions[letter] = append(c.mentions[letter], m)
		}
	}
}

// isInSum reports whether tokens[i] is used as a number, as in digit + '0'.
func isInSum(tokens []token, i int) bool {
	return slices.ContainsFunc(tokens[max(i-1, 0):min(i+2, len(tokens))], func(t token) bool { return t.is("+") || t.is("-") })
}

// rangeFrom returns the character at tokens[i], or all from it to the next one in a test such as c >= '2' && c <= '5'.
func (c *code) rangeFrom(tokens []token, i int) []byte {
	first := c.literal(tokens[i]).text[0]
	letters := []byte{first}
	starts := i > 0 && tokens[i-1].is(">=") || i+1 < len(tokens) && tokens[i+1].is("<=")
	next := slices.IndexFunc(tokens[i+1:], func(t token) bool { return c.literal(t).kind == charToken })
	if !starts || next < 0 {
		return letters
	}
	last := c.literal(tokens[i+1+next]).text
	if len(last) != 1 || slices.Contains([]string{"09", "AZ", "az", " ~"}, string(rune(first))+last) {
		return letters
	}
	for letter := first; letter < last[0]; letter++ {
		letters = append(letters, letter+1)
	}
	return letters
}

// isLetterList tells "01CEPX" from a word or a number.
func isLetterList(text string, st *statement) bool {
	if len(text) > 64 || strings.Contains(text, "0123456789") && !strings.Contains(text, "W") || strings.ContainsAny(text, "%/\x1b") {
		return false
	}
	seen := map[rune]bool{}
	for _, r := range text {
		if seen[r] {
			return false
		}
		seen[r] = true
	}
	searches := slices.ContainsFunc(st.tokens, func(t token) bool {
		return t.kind == nameToken && (strings.Contains(t.text, "strchr") || strings.Contains(t.text, "set"))
	})
	return seen['0'] && seen['1'] || seen['C'] && seen['E'] && seen['P'] && len(text) < 12 && text == strings.ToUpper(text) ||
		seen['N'] && seen['S'] && seen['E'] && seen['W'] && !seen[':'] && text == strings.ToUpper(text) || searches && len(text) > 1
}

// isAboutText reports whether the characters are keys, or parts of a file's name or of a number.
func isAboutText(st *statement, letters []model.Tile) bool {
	return slices.Contains(letters, '.') && !slices.Contains(letters, '0') || slices.Contains(letters, '%') && len(letters) == 1 ||
		textWords.hasAny(st.words()) || textWords.isIn(st.function) || textWords.isIn(stem(st.file)) ||
		slices.Contains(wordsOf(st.defines), "key") && len(wordsOf(st.defines)) == 2 && len(wordsOf(st.defines)[1]) == 1
}

// words returns those of the identifiers and strings.
func (s *statement) words() (words []string) {
	for _, t := range s.tokens {
		if t.kind == nameToken || t.kind == stringToken {
			words = append(words, wordsOf(t.text)...)
		}
	}
	return words
}

func (m mention) floods() bool {
	return floodWords.isIn(m.function) || floodWords.isIn(path.Base(m.file)) || floodWords.isIn(m.name)
}

// knows reports whether a map may have the letter. One that the code itself writes into its map,
// such as the mark of a flood fill, must also be tested somewhere else.
func (c *code) knows(letter model.Tile, format model.Format) bool {
	mentions := c.mentions[letter]
	isMark := slices.ContainsFunc(mentions, func(m mention) bool { return m.kind == written && m.function != "" && m.floods() })
	return slices.ContainsFunc(mentions, func(m mention) bool {
		readsHeader := format == model.Cub && (letter == 'F' || letter == 'C') && (m.kind != listed && !m.isAmongLetters() || colourWords.hasAny(m.words()))
		return m.kind != written && !(isMark && m.floods()) && !(readsHeader && !m.namesThing())
	})
}

// isAmongLetters tells c == 'D' || c == 'M' || c == 'C' from a test for a header line, such as id[0] == 'C' && id[1] == 'T'.
func (m mention) isAmongLetters() bool {
	return len(m.letters) >= 3 && !m.has(' ') && !(m.has('F') && m.has('C')) &&
		!slices.ContainsFunc(m.tokens, func(t token) bool { return t.kind == numberToken })
}

// namesThing reports whether the words at a mention say that the letter stands for something in the map.
func (m mention) namesThing() bool {
	for _, meaning := range letterMeanings {
		if meaning.strength(slices.Concat(wordsOf(m.name), m.bodyWords())) > 0 {
			return true
		}
	}
	return false
}

// lists reports whether the letter is in a list of what a map may have, such as "01CEPX". A function
// that checks one character may have dealt with the player and the exit before it comes to its list.
func (c *code) lists(letter model.Tile) bool {
	return slices.ContainsFunc(c.mentions[letter], func(m mention) bool {
		checksOne := m.kind != written && checkWords.isIn(m.function) && characterWords.isIn(m.function)
		return (m.kind == listed && m.has('E') || checksOne) && !m.floods() && m.has('0') && m.has('1')
	})
}

// has reports whether the statement of a mention has another letter too.
func (m mention) has(other model.Tile) bool { return slices.Contains(m.letters, other) }

func (s *statement) bodyWords() (words []string) {
	for _, st := range s.body {
		words = append(words, st.words()...)
	}
	return words
}

var plainWords = vocabularyOf("map char chr tile type cell id is c ch t e m the obj elem* symbol letter")

// namesOf returns the words of the constant that stands for a letter, such as SKELETON.
func (c *code) namesOf(letter model.Tile) []string {
	for _, m := range c.mentions[letter] {
		if len(m.letters) == 1 && m.name != "" && c.literal(token{nameToken, m.name}).kind == charToken {
			return slices.DeleteFunc(wordsOf(m.name), plainWords.has)
		}
	}
	return nil
}
