package architecture

import (
	"go/ast"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var namesAKey = regexp.MustCompile(`\b(Ctrl|Cmd|Shift|Alt)\+([A-Z0-9]|\W)|\b(F\d\d?|Esc|WASD|PageUp|PageDown)\b|\b[Pp]ress (Enter|Tab|Space|[A-Z0-9])\b|\((Enter|Tab|Space|[A-Z0-9])\)`)

// textsWithoutAKeyOfTheKeymap name a key that the user cannot change, or a letter of a map.
var textsWithoutAKeyOfTheKeymap = []string{
	"Press Enter for a new line.", "Press Esc to go back to the grid.", "Use Esc", "The floor (F) and ceiling (C)",
}

func TestTheEditorsTextsTakeTheirKeysFromTheKeymap(t *testing.T) {
	positions, files := sourceFiles(t)
	for path, file := range files {
		path = filepath.ToSlash(path)
		if !strings.HasPrefix(path, "../../editor/") || strings.Contains(path, "/internal/command/") || strings.HasSuffix(path, "_test.go") {
			continue
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				text, _ := strconv.Unquote(literal.Value) // The parser has checked it.
				isExempt := slices.ContainsFunc(textsWithoutAKeyOfTheKeymap, func(start string) bool { return strings.HasPrefix(text, start) })
				if key := namesAKey.FindString(text); key != "" && !isExempt {
					t.Errorf("%v: the user may change the key in %q; use Keymap.WithKey or Keymap.Sentence", positions.Position(literal.Pos()), key)
				}
			}
			return true
		})
	}
}
