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
// that map in the portable spelling. What the level's rules allow gets no map,
// and an error that they lower to a warning gets disputed ones. If the game needs an enemy, each map has one.
func Make(source export.Source, name string) ([]Case, error) {
	level := source.Level.Portable()
	m := packMaker{level: level, enemy: neededEnemy(level), source: source, pictures: export.Pictures{}}
	m.baseProblems = m.check(level, "")
	if i := slices.IndexFunc(m.baseProblems, isError); i >= 0 {
		p := m.baseProblems[i]
		return nil, fmt.Errorf("test maps are made from a valid level, but %s has an error: %s; %s", name, p.Message, p.Advice)
	}

	recipes, spareMap := recipesFor(source, level)
	own := draftOf(level)
	m.rows = own.rows
	starts := []draft{own.withEnemy(m.enemy), own.withRows(spareMap).withEnemy(m.enemy)}
	if m.enemy != 0 { // Some recipes would spoil the enemy's room, so it must come after them.
		starts = append(starts, own.withRows(spareMap))
	}
	if level.Width*level.Height() > maxCopiedCells {
		starts = starts[1:]
	}
	cases := []Case{m.newCase(valid(baseName, fmt.Sprintf("%s, the level that the test maps were made from", name), nil), own)}
	for _, r := range recipes {
		if level.Rules.Severity(r.code) == model.Off {
			continue
		}
		if c, ok := m.makeCase(r, starts); ok {
			cases = append(cases, c)
		}
	}
	return cases, nil
}

func isError(p model.Problem) bool { return p.Severity() == model.Error }

// packMaker follows recipes for one level.
type packMaker struct {
	level        *model.Level
	rows         []string   // of level
	enemy        model.Tile // 0 unless the game needs one
	source       export.Source
	baseProblems []model.Problem // the level's own warnings, which every case may have
	pictures     export.Pictures
}

// makeCase takes the first of the recipe's drafts that has its problem and no other. Whether
// one has depends on the map and the rules, so it asks the validator rather than guess.
func (m *packMaker) makeCase(r recipe, starts []draft) (Case, bool) {
	for _, start := range starts {
		for _, d := range r.edit(start) {
			if r.verdictUnder(m.level.Rules) != Invalid && !slices.Equal(d.rows, m.rows) {
				d = d.withoutPlacedSprites(m.level.Rules)
			}
			// The pack's own textures are not on the disk yet, so they cannot be checked.
			if c := m.newCase(r, d); c.texture != nil || m.hasOnlyItsProblem(c) {
				return c, true
			}
		}
	}
	return Case{}, false
}

func (m *packMaker) newCase(r recipe, d draft) Case {
	extension := m.level.Format.Extension()
	if r.extension != nil {
		extension = *r.extension
	}
	if r.code != model.NoEnemy && d.lacks(m.enemy) {
		d, r.fault = d.withEnemy(m.enemy), r.fault+"; Cubber has added an enemy below it"
	}
	verdict := r.verdictUnder(m.level.Rules)
	return Case{Path: path.Join(string(verdict), r.name+extension), Verdict: verdict, Code: r.code,
		Fault: r.fault, Data: d.bytes(), texture: d.texture, root: m.source.Root}
}

func (m *packMaker) hasOnlyItsProblem(c Case) bool {
	level, err := export.Decode(c.Data, m.level.Format)
	if err != nil {
		return false
	}
	found := 0
	for _, p := range m.check(level.WithRules(m.level.Rules), c.Path) {
		if p.Code == c.Code {
			found++
		} else if !slices.ContainsFunc(m.baseProblems, func(own model.Problem) bool { return own.Code == p.Code }) {
			return false
		}
	}
	// A warning by default, such as spacing, may be reported for each line that the recipe changes.
	return c.Code == "" || found == 1 || found > 1 && c.Code.Severity() == model.Warning
}

// check returns a level's problems. It reads each texture only once for the whole pack.
func (m *packMaker) check(level *model.Level, name string) []model.Problem {
	look := export.AppearanceOf(level, nil, model.Skin{})
	unread := slices.DeleteFunc(look.Paths(), func(path string) bool { return m.pictures[path].Value != "" })
	maps.Copy(m.pictures, m.source.Pictures(unread))
	return export.Check(level, export.Surroundings{Path: name, Textures: look.Textures(m.pictures)}).Problems
}
