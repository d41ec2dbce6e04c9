package project

import (
	"bytes"
	"cmp"
	"iter"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

// layout is a TOML text with the place of each statement. An edit makes a new one.
type layout struct {
	text       []byte
	statements []statement
}

// statement is a table's heading, or a key with its value. Its numbers are offsets in the text.
type statement struct {
	key        key
	isHeading  bool
	hasBraces  bool // its value is an inline table, whose statements follow it
	owner      key  // the inline table that it lies in, if any
	start, end int  // without the indent, and without a comment after it
	name       int  // where the last part of the key starts
	value      int
}

// layoutOf reads as far as the syntax is right.
func layoutOf(text []byte) layout {
	l := layout{text: text}
	var parser unstable.Parser
	parser.Reset(text)
	var table key
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			l.addValue(node, table, nil)
			continue
		}
		s := keyStatement(node)
		s.isHeading, s.start, s.end = true, l.skip(l.lineStart(s.name), blanks), l.skip(l.skip(s.end, blanks), "]")
		table, l.statements = s.key, append(l.statements, s)
	}
	return l
}

// keyStatement returns a statement that covers only the node's key.
func keyStatement(node *unstable.Node) (s statement) {
	for part := node.Key(); part.Next(); {
		raw := part.Node().Raw
		if s.key == nil {
			s.start = int(raw.Offset)
		}
		s.key, s.name, s.end = append(s.key, string(part.Node().Data)), int(raw.Offset), int(raw.Offset+raw.Length)
	}
	return s
}

func (l *layout) addValue(node *unstable.Node, table, owner key) {
	s := keyStatement(node)
	s.key, s.value, s.end = slices.Concat(table, s.key), l.skip(s.end, blanks+"="), int(node.Raw.Offset+node.Raw.Length)
	s.owner, s.hasBraces = owner, node.Value().Kind == unstable.InlineTable
	l.statements = append(l.statements, s)
	for inner := node.Value().Children(); s.hasBraces && inner.Next(); {
		l.addValue(inner.Node(), s.key, s.key)
	}
}

const blanks = " \t"

func (l layout) skip(at int, characters string) int {
	return len(l.text) - len(bytes.TrimLeft(l.text[at:], characters))
}

func (l layout) skipBack(at int, characters string) int {
	return len(bytes.TrimRight(l.text[:at], characters))
}

func (l layout) lineStart(at int) int { return bytes.LastIndexByte(l.text[:at], '\n') + 1 }

func (l layout) nextLine(at int) int {
	if i := bytes.IndexByte(l.text[at:], '\n'); i >= 0 {
		return at + i + 1
	}
	return len(l.text)
}

func (l layout) find(k key) (statement, bool) {
	if i := slices.IndexFunc(l.statements, func(s statement) bool { return s.key.is(k) }); i >= 0 {
		return l.statements[i], true
	}
	return statement{}, false
}

// first returns the index of the first statement that makes or fills a key, or -1.
func (l layout) first(k key) int {
	return slices.IndexFunc(l.statements, func(s statement) bool { return s.key.within(k) })
}

func (l layout) lacks(k key) bool { return l.first(k) < 0 }

// lineOf gives the line of the enclosing table for a key that is absent.
func (l layout) lineOf(k key) int {
	for ; len(k) > 0; k = k.parent() {
		if i := l.first(k); i >= 0 {
			return bytes.Count(l.text[:l.statements[i].start], []byte("\n")) + 1
		}
	}
	return 1
}

// sorted puts the names of a table's tables in the order of the text.
func (l layout) sorted(table string, names iter.Seq[string]) []string {
	first := map[string]int{}
	for _, s := range slices.Backward(l.statements) {
		if s.key.declares() && s.key.within(key{table}) {
			first[s.key[1]] = s.start
		}
	}
	return slices.SortedFunc(names, func(a, b string) int { return cmp.Or(first[a]-first[b], cmp.Compare(a, b)) })
}

// comments lists every comment, those inside arrays too, in alphabetical order.
func (l layout) comments() (comments []string) {
	var collect func(*unstable.Node)
	collect = func(node *unstable.Node) {
		if node.Kind == unstable.Comment {
			comments = append(comments, string(bytes.TrimSpace(node.Data)))
		}
		for children := node.Children(); children.Next(); {
			collect(children.Node())
		}
	}
	parser := unstable.Parser{KeepComments: true}
	parser.Reset(l.text)
	for parser.NextExpression() {
		for node := parser.Expression(); node.Valid(); node = node.Next() {
			collect(node)
		}
	}
	slices.Sort(comments)
	return comments
}
