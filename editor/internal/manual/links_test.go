package manual

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// targetsIn lists where a page's links and pictures lead, as it writes them.
func targetsIn(node ast.Node) (targets []string) {
	switch node := node.(type) {
	case *ast.Link:
		targets = append(targets, string(node.Destination))
	case *ast.Image:
		targets = append(targets, string(node.Destination))
	}
	for _, child := range children(node) {
		targets = append(targets, targetsIn(child)...)
	}
	return targets
}

func glob(t *testing.T, repository fs.FS, patterns ...string) (files []string) {
	for _, pattern := range patterns {
		found, err := fs.Glob(repository, pattern)
		if err != nil || len(found) == 0 {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		files = append(files, found...)
	}
	return files
}

// brokenLinks also lists the pictures that no page shows. Unlike the editor, it follows links that leave the guide.
func brokenLinks(t *testing.T, repository fs.FS) (faults []string) {
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	used := map[string]bool{}
	for _, page := range glob(t, repository, "README.md", "docs/*.md", "docs/guide/*.md") {
		source, err := fs.ReadFile(repository, page)
		if err != nil {
			t.Fatal(err)
		}
		for _, target := range targetsIn(parser.Parse(text.NewReader(source))) {
			if strings.Contains(target, "://") {
				continue
			}
			name, anchor, _ := strings.Cut(target, "#")
			file := page
			if name != "" {
				file = path.Join(path.Dir(page), name)
			}
			used[file] = true
			if !leadsSomewhere(repository, file, anchor) {
				faults = append(faults, page+" has a broken link to "+target)
			}
		}
	}
	for _, picture := range glob(t, repository, "docs/images/*") {
		if !used[picture] {
			faults = append(faults, "no page shows "+picture)
		}
	}
	return faults
}

func leadsSomewhere(repository fs.FS, file, anchor string) bool {
	if anchor == "" {
		_, err := fs.Stat(repository, file)
		return err == nil
	}
	source, err := fs.ReadFile(repository, file)
	return err == nil && slices.ContainsFunc(readPage(file, source).Blocks, func(b Block) bool { return b.Anchor == anchor })
}

func TestEveryLinkLeadsSomewhereAndEveryPictureIsShown(t *testing.T) {
	for _, fault := range brokenLinks(t, os.DirFS("../../..")) {
		t.Error(fault)
	}
}

func TestBrokenLinksAreNoticed(t *testing.T) {
	got := brokenLinks(t, fstest.MapFS{
		"README.md":            {Data: []byte("[a](docs/a.md#a-title) [b](docs/a.md#other) [c](docs/c.md) [d](https://example.org)")},
		"docs/a.md":            {Data: []byte("# A title\n\n| In a table |\n|---|\n| [e](#nowhere) |\n")},
		"docs/guide/b.md":      {Data: []byte("![f](../images/used.png) ![g](../images/gone.png)")},
		"docs/images/used.png": {},
		"docs/images/idle.png": {},
	})
	want := []string{
		"README.md has a broken link to docs/a.md#other",
		"README.md has a broken link to docs/c.md",
		"docs/a.md has a broken link to #nowhere",
		"docs/guide/b.md has a broken link to ../images/gone.png",
		"no page shows docs/images/idle.png",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}
