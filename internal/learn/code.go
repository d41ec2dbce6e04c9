package learn

import (
	"slices"
	"strconv"
	"strings"

	"cubber/model"
)

// code is the C of one program.
type code struct {
	statements []*statement
	constants  map[string][]token // macros and members of enums
	names      map[string]bool    // every identifier
	functions  map[string]bool
	strings    map[string]bool
	mentions   map[model.Tile][]mention
	users      map[string]int // how many functions have an identifier
}

func newCode(statements []*statement) *code {
	c := &code{statements, map[string][]token{}, map[string]bool{}, map[string]bool{}, map[string]bool{}, map[model.Tile][]mention{}, map[string]int{}}
	lastUser := map[string]string{}
	for _, s := range statements {
		if name, value := s.constant(); name != "" && c.constants[name] == nil {
			c.constants[name] = value
		}
		c.functions[s.function] = true
		for _, t := range s.tokens {
			switch t.kind {
			case nameToken:
				c.names[t.text] = true
				if lastUser[t.text] != s.function {
					lastUser[t.text] = s.function
					c.users[t.text]++
				}
			case stringToken:
				c.strings[t.text] = true
			}
		}
	}
	for _, s := range statements {
		c.noteLetters(s)
	}
	return c
}

// withoutMacrosOf leaves out the macros that only the other program uses. They come from a header that both include.
func (c *code) withoutMacrosOf(other *code) *code {
	return newCode(filter(c.statements, func(s *statement) bool { return c.names[s.defines] || !other.names[s.defines] }))
}

// constant returns what a #define or a member of an enum defines.
func (s *statement) constant() (name string, value []token) {
	if s.defines == "" && s.function == "" && len(s.tokens) == 3 && s.tokens[1].is("=") {
		return s.tokens[0].text, s.tokens[2:]
	}
	return s.defines, s.tokens
}

func (s *statement) calls(names ...string) bool {
	return slices.ContainsFunc(s.tokens, func(t token) bool { return t.kind == nameToken && slices.Contains(names, t.text) })
}

// literal returns the value of a constant that is a number, a character or a string. Any other token stays as it is.
func (c *code) literal(t token) token {
	const maxAliases = 4
	found := t
	for range maxAliases {
		value := c.constants[found.text]
		if len(value) == 3 && value[0].is("(") {
			value = value[1:2]
		}
		if found.kind != nameToken || len(value) != 1 {
			break
		}
		found = value[0]
	}
	if found.kind == nameToken {
		return t
	}
	return found
}

// number returns the value of a whole number or of a constant for one, and else 0.
func (c *code) number(t token) int {
	t = c.literal(t)
	if t.kind != numberToken {
		return 0
	}
	n, _ := strconv.Atoi(strings.TrimRight(t.text, "uUlL"))
	return n
}

// isEverywhere is true of a name such as game, which so many functions have that it stands for no one thing.
func (c *code) isEverywhere(name string) bool {
	return c.users[name] >= 8 && 3*c.users[name] > len(c.functions)
}

// hasName reports whether some identifier passes the test.
func (c *code) hasName(test func(name string) bool) bool { return anyKey(c.names, test) }

func anyKey[V any](set map[string]V, test func(string) bool) bool {
	for key := range set {
		if test(key) {
			return true
		}
	}
	return false
}

// library tells the two apart by functions that only one of them has.
func (c *code) library() Library {
	has := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return c.names[name] })
	}
	switch {
	case has("mlx_new_window"):
		return MiniLibX
	case has("mlx_image_to_window", "mlx_load_png", "mlx_load_xpm42", "mlx_terminate", "mlx_image_t"):
		return MLX42
	case has("mlx_xpm_file_to_image", "mlx_put_image_to_window", "mlx_init"):
		return MiniLibX
	}
	return ""
}
