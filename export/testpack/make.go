package testpack

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"cubber/export"
	"cubber/model"
)

// maxCopiedCells is the largest map that is copied into every file of a pack.
const maxCopiedCells = 10_000

// Make derives a pack from one valid map, which messages call name. The first case is
// that map in the portable spelling. A fault that the level's rules allow is left out.
func Make(source export.Source, name string) ([]Case, error) {
	level := source.Level.Portable()
	m := maker{level: level, root: source.Root, pictures: export.Pictures{}}
	m.inherited = m.check(level, "")
	if i := slices.IndexFunc(m.inherited, isError); i >= 0 {
		p := m.inherited[i]
		return nil, fmt.Errorf("a test pack is made from a valid map, and %s is not: %s; %s", name, p.Message, p.Advice)
	}

	recipes, spareMap := recipesFor(level)
	own := draftOf(level)
	starts := []draft{own, own.withRows(spareMap)}
	if level.Width*level.Height() > maxCopiedCells {
		starts = starts[1:]
	}
	cases := []Case{m.newCase(valid(baseName, "the map that the pack was made from, "+name, nil), own)}
	for _, r := range recipes {
		if c, ok := m.follow(r, starts); ok {
			cases = append(cases, c)
		}
	}
	return cases, nil
}

func isError(p model.Problem) bool { return p.Code.Severity() == model.Error }

// maker follows recipes for one level.
type maker struct {
	level     *model.Level
	root      string
	inherited []model.Problem // the level's own warnings, which every case may have
	pictures  export.Pictures
}

// follow takes the first of the recipe's drafts that has its fault and no other. Whether
// one has depends on the map and the rules, so it asks the validator rather than guess.
func (m *maker) follow(r recipe, starts []draft) (Case, bool) {
	for _, start := range starts {
		for _, d := range r.edit(start) {
			if c := m.newCase(r, d); c.prop != nil || m.confirms(c) { // a prop is not on the disk yet
				return c, true
			}
		}
	}
	return Case{}, false
}

func (m *maker) newCase(r recipe, d draft) Case {
	extension := m.level.Format.Extension()
	if r.extension != nil {
		extension = *r.extension
	}
	return Case{Path: path.Join(string(r.verdict), r.name+extension), Verdict: r.verdict, Code: r.code,
		Fault: r.fault, Data: d.bytes(), prop: d.prop, root: m.root}
}

func (m *maker) confirms(c Case) bool {
	level, err := export.Decode(c.Data, m.level.Format)
	if err != nil {
		return false
	}
	found := 0
	for _, p := range m.check(level.WithRules(m.level.Rules), c.Path) {
		if p.Code == c.Code {
			found++
		} else if !slices.ContainsFunc(m.inherited, func(own model.Problem) bool { return own.Code == p.Code }) {
			return false
		}
	}
	return c.Code == "" || found == 1 || found > 1 && c.Code.Severity() == model.Warning
}

// check judges a level, and reads each texture only once for the whole pack.
func (m *maker) check(level *model.Level, name string) []model.Problem {
	look := export.AppearanceOf(level, nil, model.Skin{})
	unread := slices.DeleteFunc(look.Paths(), func(path string) bool { return m.pictures[path].Value != "" })
	maps.Copy(m.pictures, export.LoadPictures(unread, m.root))
	return export.Check(level, export.Surroundings{Path: name, Textures: look.Textures(m.pictures)}).Problems
}
