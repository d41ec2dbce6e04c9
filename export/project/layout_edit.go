package project

import (
	"bytes"
	"slices"
)

// These edits expect a text that ends in a newline. They do not check their result.

func (l layout) replaced(start, end int, text string) layout {
	return layoutOf(slices.Concat(l.text[:start], []byte(text), l.text[end:]))
}

func (l layout) newline() string {
	if bytes.Contains(l.text, []byte("\r\n")) {
		return "\r\n"
	}
	return "\n"
}

// set gives a key a value, spelled as TOML. A new key follows the last of its table, and is indented like it.
func (l layout) set(k key, value string) layout {
	if s, ok := l.find(k); ok && !s.isHeading {
		return l.replaced(s.value, s.end, value)
	}
	for _, s := range slices.Backward(l.statements) { // The innermost table comes last.
		if s.hasBraces && k.within(s.key) {
			return l.addInside(s, k[len(s.key):].String()+" = "+value)
		}
	}
	line := k.last() + " = " + value + l.newline()
	for _, s := range slices.Backward(l.statements) {
		switch next := l.nextLine(s.end); {
		case s.isHeading && s.key.is(k.parent()):
			return l.replaced(next, next, line)
		case !s.isHeading && s.key.parent().is(k.parent()):
			return l.replaced(next, next, string(l.text[l.lineStart(s.start):s.name])+line)
		}
	}
	return l.replaced(len(l.text), len(l.text), l.newline()+"["+k.parent().String()+"]"+l.newline()+line)
}

// addInside puts a key with its value last in an inline table.
func (l layout) addInside(table statement, pair string) layout {
	at := table.value + len("{")
	for _, s := range l.statements {
		if s.owner.is(table.key) {
			at = s.end
		}
	}
	if l.text[at-1] != '{' {
		pair = ", " + pair
	}
	return l.replaced(at, at, pair)
}

// removeInside takes a key out of an inline table, with the comma after it or else the one before.
func (l layout) removeInside(s statement) layout {
	if after := l.skip(s.end, blanks); l.text[after] == ',' {
		return l.replaced(s.start, l.skip(after+1, blanks), "")
	}
	return l.replaced(l.skipBack(s.start, blanks+","), s.end, "")
}

// remove takes out a key, or a table with its keys. Their comments stay.
func (l layout) remove(k key) layout {
	for _, s := range slices.Backward(l.statements) {
		if !s.key.within(k) || s.owner.within(k) {
			continue
		}
		if s.owner != nil {
			l = l.removeInside(s)
			continue
		}
		start, end := s.start, l.skip(s.end, blanks)
		if !bytes.HasPrefix(l.text[end:], []byte("#")) {
			start, end = l.lineStart(start), l.nextLine(end)
			if s.isHeading && bytes.HasSuffix(l.text[:start], []byte("\n"+l.newline())) {
				start -= len(l.newline()) // The blank line above the table goes too.
			}
		}
		l = l.replaced(start, end, "")
	}
	return l
}

// block is the lines of one table, with the comments right above it.
type block struct{ start, end, rank int }

// ordered puts tables in the given order, in the places that they had among them.
func (l layout) ordered(tables []key) layout {
	var blocks []block
	previous, inside := 0, false // where the statement before ends, and whether it is in a block
	for _, s := range l.statements {
		if s.isHeading {
			rank := slices.IndexFunc(tables, s.key.is)
			inside = rank >= 0
			if inside {
				blocks = append(blocks, block{start: l.commentsAbove(s, previous), rank: rank})
			}
		}
		previous = max(previous, l.nextLine(s.end))
		if inside {
			blocks[len(blocks)-1].end = previous
		}
	}
	var text []byte
	at := 0
	for i, wanted := range slices.SortedStableFunc(slices.Values(blocks), func(a, b block) int { return a.rank - b.rank }) {
		text = append(append(text, l.text[at:blocks[i].start]...), l.text[wanted.start:wanted.end]...)
		at = blocks[i].end
	}
	return layoutOf(append(text, l.text[at:]...))
}

func (l layout) commentsAbove(s statement, limit int) int {
	start := l.lineStart(s.start)
	for start > limit && l.text[l.skip(l.lineStart(start-1), blanks)] == '#' {
		start = l.lineStart(start - 1)
	}
	return start
}
