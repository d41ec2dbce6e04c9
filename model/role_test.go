package model_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"

	"cubber/model"
)

// declaredRoles returns the names of the Role constants in the source, by number.
func declaredRoles(t *testing.T) (names []string) {
	file, err := parser.ParseFile(token.NewFileSet(), "role.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, declaration := range file.Decls {
		if block, ok := declaration.(*ast.GenDecl); ok && block.Tok == token.CONST {
			for _, spec := range block.Specs {
				names = append(names, spec.(*ast.ValueSpec).Names[0].Name)
			}
			return names
		}
	}
	t.Fatal("role.go declares no constants")
	return nil
}

func TestEveryRoleHasItsRow(t *testing.T) {
	var names []string
	for number, constant := range declaredRoles(t) {
		role := model.Role(number)
		if role.String() != strings.ToLower(constant) || role.Name() == "" || slices.Contains(names, role.Name()) {
			t.Errorf("%s has the key %q and the name %q: give it a row in roleTable", constant, role, role.Name())
		}
		names = append(names, role.Name())
	}
	if role := model.Role(255); role.String() != "unknown" || role.Walkable() {
		t.Errorf("a number without a row is %q", role)
	}
}

func TestReleasedRolesKeepTheirNumbersAndTraits(t *testing.T) {
	for want, has := range map[string]func(model.Role) bool{
		"void wall floor spawn collectible exit sprite door secret pickup trap enemy decoration unknown": func(model.Role) bool { return true },
		"floor spawn collectible exit sprite door secret pickup trap enemy decoration":                   model.Role.Walkable,

		"wall floor collectible exit door secret pickup trap enemy decoration": func(r model.Role) bool { return slices.Contains(model.CustomRoles(), r) },

		"void wall decoration": model.Role.Blocks,
		"trap enemy":           model.Role.Hurts,
		"door secret":          model.Role.Opens,
		"wall secret":          model.Role.LooksLikeWall,
		"collectible pickup":   model.Role.Takeable,
		"spawn exit":           model.Role.Unique,
	} {
		const released = 14
		var keys []string
		for role := range model.Role(released) {
			if has(role) {
				keys = append(keys, role.String())
			}
		}
		if got := strings.Join(keys, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
