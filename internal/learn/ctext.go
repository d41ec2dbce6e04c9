package learn

import (
	"regexp"
	"strconv"
	"strings"
)

type tokenKind uint8

const (
	signToken tokenKind = iota
	nameToken
	numberToken
	stringToken // its text has no quotes
	charToken   // likewise
)

type token struct {
	kind tokenKind
	text string
}

func (t token) is(sign string) bool { return t.kind == signToken && t.text == sign }

// A statement is the C between two of ; { and }, a #define or an #include. The condition of an if is one of its own.
type statement struct {
	tokens   []token
	file     string
	function string       // empty outside of one
	defines  string       // the macro, whose name is not among the tokens
	includes string       // the header of an #include, which has no tokens
	body     []*statement // the first few statements that a condition guards
}

const (
	maxStatement = 200 // tokens; a longer one is a table, and is cut into several
	maxBody      = 4
)

// A cReader cuts C into statements. It needs no valid C, and reads both sides of an #if.
type cReader struct {
	file, function string
	statements     []*statement
	tokens         []token
	braces, parens int
	guards         []guard
}

// A guard is a condition whose body is being read.
type guard struct {
	condition *statement
	braces    int // around the condition
}

var (
	define  = regexp.MustCompile(`^#\s*define\s+(\w+)`)
	include = regexp.MustCompile(`^#\s*include\s*["<]([^">]+)`)
)

func readC(file, text string) []*statement {
	r := cReader{file: file}
	text = strings.ReplaceAll(text, "\\\n", "")
	for text != "" {
		if text[0] == '#' {
			text = r.readDirective(text)
			continue
		}
		t, rest, ok := nextToken(text)
		if ok {
			r.add(t)
		}
		text = rest
	}
	r.end()
	return r.statements
}

func (r *cReader) readDirective(text string) (rest string) {
	s := &statement{file: r.file}
	line, _, _ := strings.Cut(text, "\n")
	if match := define.FindStringSubmatch(line); match != nil {
		s.defines, text = match[1], text[len(match[0]):]
		r.statements = append(r.statements, s)
	}
	if match := include.FindStringSubmatch(line); match != nil {
		r.statements = append(r.statements, &statement{file: r.file, includes: match[1]})
	}
	for text != "" && text[0] != '\n' {
		t, rest, ok := nextToken(text)
		if ok && len(s.tokens) < maxStatement {
			s.tokens = append(s.tokens, t)
		}
		text = rest
	}
	return text
}

func (r *cReader) add(t token) {
	switch {
	case t.is("{"):
		r.open()
	case t.is("}"):
		r.end()
		r.braces, r.parens = max(r.braces-1, 0), 0
		r.closeGuards()
		if r.braces == 0 {
			r.function = ""
		}
	case t.is(";") && r.parens == 0:
		r.end()
		r.closeGuards()
	case t.is(",") && r.parens == 0 && r.function == "" && r.braces > 0: // Each member of an enum or a table stands alone.
		r.end()
	case t.is(":") && r.startsWith("case"):
		r.endCondition()
	case t.kind == nameToken && t.text == "else":
	default:
		r.tokens = append(r.tokens, t)
		if t.is("(") {
			r.parens++
		}
		if t.is(")") {
			r.parens = max(r.parens-1, 0)
		}
		if t.is(")") && r.parens == 0 && (r.startsWith("if") || r.startsWith("while")) {
			r.endCondition()
		}
		if len(r.tokens) >= maxStatement {
			r.end()
		}
	}
}

func (r *cReader) startsWith(keyword string) bool {
	return len(r.tokens) > 0 && r.tokens[0] == token{nameToken, keyword}
}

func (r *cReader) open() {
	last := len(r.tokens) - 1
	if r.braces == 0 && last > 0 && r.tokens[last].is(")") {
		for i := last; i > 0; i-- {
			if r.tokens[i].is("(") && r.tokens[i-1].kind == nameToken {
				r.function = r.tokens[i-1].text
			}
		}
		r.tokens = nil
	}
	r.end()
	r.braces, r.parens = r.braces+1, 0
}

func (r *cReader) end() *statement {
	if len(r.tokens) == 0 {
		return nil
	}
	s := &statement{tokens: r.tokens, file: r.file, function: r.function}
	r.statements, r.tokens = append(r.statements, s), nil
	if n := len(r.guards); n > 0 && len(r.guards[n-1].condition.body) < maxBody {
		r.guards[n-1].condition.body = append(r.guards[n-1].condition.body, s)
	}
	return s
}

func (r *cReader) endCondition() { r.guards = append(r.guards, guard{r.end(), r.braces}) }

func (r *cReader) closeGuards() {
	for len(r.guards) > 0 && r.guards[len(r.guards)-1].braces >= r.braces {
		r.guards = r.guards[:len(r.guards)-1]
	}
}

// nextToken takes one token from text. For a blank or a comment, ok is false.
func nextToken(text string) (t token, rest string, ok bool) {
	switch c := text[0]; {
	case c <= ' ':
		return t, text[1:], false
	case strings.HasPrefix(text, "//"):
		line, _, _ := strings.Cut(text, "\n")
		return t, text[len(line):], false
	case strings.HasPrefix(text, "/*"):
		_, rest, _ = strings.Cut(text[2:], "*/")
		return t, rest, false
	case c == '"' || c == '\'':
		t, rest = quotedToken(text)
		return t, rest, true
	case isNameByte(c):
		end := 1
		for end < len(text) && isNameByte(text[end]) {
			end++
		}
		if c <= '9' {
			return token{numberToken, text[:end]}, text[end:], true
		}
		return token{nameToken, text[:end]}, text[end:], true
	case len(text) > 1 && (text[1] == '=' && strings.IndexByte("=!<>", c) >= 0 || text[:2] == "->"):
		return token{signToken, text[:2]}, text[2:], true
	}
	return token{signToken, text[:1]}, text[1:], true
}

func quotedToken(text string) (t token, rest string) {
	end := 1
	for end < len(text) && text[end] != text[0] && text[end] != '\n' {
		if text[end] == '\\' {
			end++
		}
		end++
	}
	end = min(end, len(text))
	t = token{stringToken, text[1:end]}
	if text[0] == '\'' {
		t.kind = charToken
	}
	if strings.Contains(t.text, `\`) {
		if plain, err := strconv.Unquote(text[:1] + t.text + text[:1]); err == nil {
			t.text = plain
		}
	}
	return t, strings.TrimPrefix(text[end:], text[:1])
}

func isNameByte(c byte) bool {
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
