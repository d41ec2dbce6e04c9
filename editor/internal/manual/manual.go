package manual

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"cubber/model"
)

const folder = "guide"

// Start is the guide's first page.
var Start = Place{File: "README.md"}

// EntryOf returns the place that explains a problem.
func EntryOf(code model.Code) Place { return Place{"problems.md", string(code)} }

// Manual is the guide's pages: the first one, those that it links to in that order, and then the others.
type Manual []Page

// Read reads the pages in the folder guide.
func Read(files fs.FS) (Manual, error) {
	names, err := fs.Glob(files, folder+"/*.md")
	if err != nil {
		return nil, err
	}
	var m Manual
	for _, name := range names {
		source, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		m = append(m, readPage(path.Base(name), source))
	}
	order := []string{Start.File}
	for _, link := range m.Page(Start.File).Links() {
		order = append(order, link.File)
	}
	for _, page := range m {
		order = append(order, page.File)
	}
	slices.SortFunc(m, func(a, b Page) int { return slices.Index(order, a.File) - slices.Index(order, b.File) })
	return m, nil
}

// Page returns an empty page if there is no such file.
func (m Manual) Page(file string) Page {
	if i := slices.IndexFunc(m, func(p Page) bool { return p.File == file }); i >= 0 {
		return m[i]
	}
	return Page{File: file}
}

// Links lists the places that a page leads to.
func (p Page) Links() (places []Place) {
	for _, b := range p.Blocks {
		for _, span := range slices.Concat(b.texts()...) {
			if span.Link != (Place{}) {
				places = append(places, span.Link)
			}
		}
	}
	return places
}

// Section is a heading with what follows it.
type Section struct {
	Place
	Title, PageTitle string
	words            string // in lower case
}

// Sections cuts a page at each heading.
func (p Page) Sections() (all []Section) {
	for _, b := range p.Blocks {
		if b.Kind == Heading {
			all = append(all, Section{Place: Place{p.File, b.Anchor}, Title: b.Text.String(), PageTitle: p.Title()})
		}
		for _, text := range b.texts() {
			if len(all) > 0 {
				all[len(all)-1].words += strings.ToLower(text.String()) + "\n"
			}
		}
	}
	return all
}

// Search returns the sections that have every word of a query. Those that have them in their title come first.
func (m Manual) Search(query string) []Section {
	wanted := strings.Fields(strings.ToLower(query))
	hasAll := func(text string) bool {
		return !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) })
	}
	var byTitle, byText []Section
	for _, page := range m {
		for _, section := range page.Sections() {
			if hasAll(strings.ToLower(section.Title)) {
				byTitle = append(byTitle, section)
			} else if hasAll(section.words) {
				byText = append(byText, section)
			}
		}
	}
	return slices.Concat(byTitle, byText)
}
