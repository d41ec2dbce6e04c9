package learn

import (
	"path"
	"slices"
)

// A sourceReader reads each file once.
type sourceReader struct {
	tree   *tree
	parsed map[string][]*statement
}

func (r sourceReader) statementsOf(file string) []*statement {
	if _, done := r.parsed[file]; !done {
		r.parsed[file] = readC(file, r.tree.readText(file))
	}
	return r.parsed[file]
}

func (r sourceReader) code(files []string) *code {
	var all []*statement
	for _, file := range files {
		all = append(all, r.statementsOf(file)...)
	}
	return newCode(all)
}

// withIncluded adds to the files those of the others that they include. Only a header's
// name counts, since the compiler's search path is unknown, and the files' own come first.
func (r sourceReader) withIncluded(files, others []string) []string {
	byName := map[string]string{}
	for _, file := range others {
		byName[path.Base(file)] = file
	}
	for _, file := range files {
		delete(byName, path.Base(file))
	}
	files = slices.Clone(files)
	for i := 0; i < len(files); i++ { // The list grows, since a header may include more.
		for _, s := range r.statementsOf(files[i]) {
			if name := path.Base(s.includes); byName[name] != "" {
				files = append(files, byName[name])
				delete(byName, name)
			}
		}
	}
	return files
}
