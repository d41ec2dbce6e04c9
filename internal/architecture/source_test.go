package architecture

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// sourceFiles parses every Go file of the module.
func sourceFiles(t *testing.T) (*token.FileSet, map[string]*ast.File) {
	positions, files := token.NewFileSet(), map[string]*ast.File{}
	err := filepath.WalkDir(filepath.Join("..", ".."), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.Name() == ".git" || entry.Name() == "bin" || entry.Name() == "dist":
			if entry.IsDir() {
				return filepath.SkipDir
			}
		case filepath.Ext(path) == ".go":
			files[path], err = parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatal("the source cannot be read:", err)
	}
	return positions, files
}

func TestNoTypeHasMoreThanSixtyMethods(t *testing.T) {
	_, files := sourceFiles(t)
	methods := map[string]int{}
	for path, file := range files {
		for _, declaration := range file.Decls {
			if method, ok := declaration.(*ast.FuncDecl); ok && method.Recv != nil && !strings.HasSuffix(path, "_test.go") {
				methods[filepath.Dir(path)+"."+strings.TrimPrefix(types.ExprString(method.Recv.List[0].Type), "*")]++
			}
		}
	}
	for name, count := range methods {
		if count > 60 {
			t.Errorf("%s has %d methods", name, count)
		}
	}
}

// A header may declare variables, or assign the results of a call together with its error.
func TestNoIfOrSwitchHidesAnEffectInItsHeader(t *testing.T) {
	positions, files := sourceFiles(t)
	check := func(header ast.Stmt) {
		if assignment, ok := header.(*ast.AssignStmt); ok {
			last := types.ExprString(assignment.Lhs[len(assignment.Lhs)-1])
			if assignment.Tok == token.DEFINE || last == "ok" || strings.HasSuffix(strings.ToLower(last), "err") {
				return
			}
		}
		if header != nil {
			t.Errorf("%v: put this on a line of its own", positions.Position(header.Pos()))
		}
	}
	for _, file := range files {
		ast.Inspect(file, func(node ast.Node) bool {
			switch statement := node.(type) {
			case *ast.IfStmt:
				check(statement.Init)
			case *ast.SwitchStmt:
				check(statement.Init)
			}
			return true
		})
	}
}
