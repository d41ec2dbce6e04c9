// Package load opens a level, finds its game's settings, loads its images and checks it.
// The window and the command line both do it here, so they give the same answer.
package load

import (
	"cmp"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/blackbox"
	"cubber/model"
)

// Request says which level to load, and how to check it.
type Request struct {
	Path         string           // the level's file; empty if it has none yet
	Level        *model.Level     // nil reads Path
	Root         string           // the game folder; empty finds it from Path
	Project      *project.Project // the settings in force, before For; nil finds them from Path and Root
	Part         project.Part     // the program that the level is for; empty lets the level choose
	DefaultScene model.Scene      // what a .ber is shown in where there is no cubber.toml

	Mandatory       bool // the same as MandatoryPart for Part
	NoTextures      bool // neither load nor check any image
	BuiltinsPending bool // built-in textures will be written with the level, so they may be missing
	CheckOnly       bool // the level will not be drawn, so load only what the check needs
}

// Map is a loaded level.
type Map struct {
	Level      *model.Level    // with the project's rules, which have all its letters
	Part       project.Part    // the program that the level is checked for
	Project    project.Project // as that program sees it
	ProjectErr error           // what is wrong with cubber.toml; Project then has the default settings
	Art        *Art
	Verdict    model.Verdict
}

// Open is the first step of Map alone: it leaves Art and Verdict empty.
func Open(r Request) (m Map, err error) {
	m.Level = r.Level
	if m.Level == nil {
		if m.Level, err = export.Open(r.Path); err != nil {
			return Map{}, err
		}
	}
	switch {
	case r.Project != nil:
		m.Project = *r.Project
	case r.Path != "":
		m.Project, m.ProjectErr = project.Of(r.Path, m.Level.Scene(), r.Root)
	case r.Root != "":
		m.Project, m.ProjectErr = project.In(r.Root)
	}
	m.Part = r.part(m.Level, m.Project)
	m.Project = m.Project.For(m.Part)
	m.Level = m.Level.WithRules(m.Project.Rules)
	return m, nil
}

// Checked returns the level with the rules of its program, which may lack some of the letters.
func (m Map) Checked() *model.Level { return m.Level.WithRules(m.Project.RulesFor(m.Part)) }

// Map opens a level, loads its images and checks it. It may be slow.
func (c *Cache) Map(r Request) (Map, error) {
	m, err := Open(r)
	if err != nil {
		return Map{}, err
	}
	m.Art = c.Art(r.appearance(m), m.Project.Root, m.Project.Rules.TileSize)
	r.Project, r.Part = &m.Project, m.Part
	m.Verdict = Check(m.Level, m.Art, r)
	return m, nil
}

// Check is the last step of Map alone. It does not touch the disk. Nil art leaves the textures unchecked.
// The request's Project may be the one before For or after it. Without one, the level's own rules hold.
func Check(level *model.Level, art *Art, r Request) model.Verdict {
	rules, around := level.Rules, export.Surroundings{Path: r.Path, BuiltinsPending: r.BuiltinsPending}
	if r.Project != nil {
		rules, around.TextureFormat = r.Project.RulesFor(r.part(level, *r.Project)), texture.Format(r.Project.TextureFormat)
	} else if r.Mandatory {
		rules = rules.Mandatory()
	}
	if art != nil && !r.NoTextures {
		around.Textures, rules.TileSize = art.Textures, cmp.Or(rules.TileSize, art.TileSize)
	}
	verdict := export.Check(level.WithRules(rules), around)
	if art != nil && !r.NoTextures && r.Project != nil {
		if sprites := art.BlackBoxes(level.WithRules(rules), r.Project.For(r.part(level, *r.Project))); len(sprites) > 0 {
			verdict = verdict.With(rules.Grade(blackbox.Problem(sprites))...)
		}
	}
	return verdict
}

func (r Request) part(level *model.Level, game project.Project) project.Part {
	switch {
	case r.Mandatory:
		return project.MandatoryPart
	case r.Part != "":
		return r.Part
	}
	return game.PartOf(level, r.Path)
}

func (r Request) appearance(m Map) export.Appearance {
	switch {
	case r.NoTextures:
		return export.Appearance{}
	case r.CheckOnly && len(blackbox.Sprites(m.Checked(), m.Project)) > 0:
		return export.AppearanceOf(m.Checked(), nil, m.Project.Skin())
	case r.CheckOnly && m.Level.Format != model.Cub:
		return sizeSprites(m.Project)
	case r.CheckOnly:
		return export.AppearanceOf(m.Checked(), nil, model.Skin{})
	case m.Project.File == "":
		return export.AppearanceOf(m.Level, r.DefaultScene, m.Project.Skin())
	}
	return export.AppearanceOf(m.Level, m.Project.Scene, m.Project.Skin())
}
