package learn

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// unlistedSources matches a Makefile that may build a file without naming it: it searches for files, or puts their names together.
var unlistedSources = regexp.MustCompile(strings.Join([]string{
	`\*|\b(wildcard|find|ls)\b|(?m:^\s*-?include\s)`,
	`:[^=\s]*=\S*\.c[)}]`,                     // $(SRC:.c=_bonus.c)
	`(subst\s[^,]*,|addsuffix\s)[^,]*\.c\s*,`, // $(addsuffix _bonus.c, $(NAMES))
	`addprefix\s[^,]*[_-]\s*,`,                // $(addprefix ft_, $(SRC))
	`[)}]([_-]\w+)?\.c\b`,                     // $(name)_bonus.c
}, "|"))

var makeComment = regexp.MustCompile(`(?m)^#.*`)

// withoutDrafts leaves out the C files that no Makefile builds, such as old versions, since they tell of another game.
func (b *codebase) withoutDrafts(sources []string) []string {
	const fewestNamed = 3 // With fewer, the Makefile's list may not be the real one.
	texts := map[string]string{}
	for _, file := range b.makefiles {
		texts[path.Dir(file)] += makeComment.ReplaceAllString(b.readText(file), "")
	}
	isDraft := func(file string) bool {
		for folder, text := range texts {
			mayBuild := isInside(file, folder) || slices.ContainsFunc(b.programs(), func(p *program) bool { return p.folder == folder })
			if mayBuild && (strings.Contains(text, stem(file)) || unlistedSources.MatchString(text)) {
				return false
			}
		}
		return true
	}
	cFiles := filter(sources, func(file string) bool { return path.Ext(file) == ".c" })
	drafts := filter(cFiles, isDraft)
	if len(cFiles)-len(drafts) < fewestNamed {
		return sources
	}
	return filter(sources, func(file string) bool { return !slices.Contains(drafts, file) })
}
