// Package load opens a level, finds its game's settings, loads its images and checks it.
// The window and the command line both do it here, so they give the same answer.
package load

import (
	"cubber/export"
	"cubber/export/project"
	"cubber/model"
)

// Request says which level to load, and how to check it.
type Request struct {
	Path         string           // the level's file; empty if it has none yet
	Level        *model.Level     // nil reads Path
	Root         string           // the game folder; empty finds it from Path
	Project      *project.Project // the settings in force; nil finds them from Path and Root
	DefaultScene model.Scene      // what a .ber is shown in where there is no cubber.toml

	Mandatory       bool // check without the bonus letters and bonus header lines
	NoTextures      bool // neither load nor check any image
	BuiltinsPending bool // built-in textures will be written with the level, so they may be missing
	CheckOnly       bool // the level will not be drawn, so load only what the check needs
}

// Map is a loaded level.
type Map struct {
	Level      *model.Level // with the project's rules
	Project    project.Project
	ProjectErr error // what is wrong with cubber.toml; Project then has the default settings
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
	m.Level = m.Level.WithRules(m.Project.Rules)
	return m, nil
}

// Map opens a level, loads its images and checks it. It may be slow.
func (c *Cache) Map(r Request) (Map, error) {
	m, err := Open(r)
	if err != nil {
		return Map{}, err
	}
	m.Art = c.Art(r.appearance(m), m.Project.Root)
	m.Verdict = Check(m.Level, m.Art, r)
	return m, nil
}

// Check is the last step of Map alone. It does not touch the disk. Nil art leaves the textures unchecked.
func Check(level *model.Level, art *Art, r Request) model.Verdict {
	around := export.Surroundings{Path: r.Path, BuiltinsPending: r.BuiltinsPending}
	if art != nil && !r.NoTextures {
		around.Textures = art.Textures
	}
	return export.Check(r.asChecked(level), around)
}

func (r Request) asChecked(level *model.Level) *model.Level {
	if r.Mandatory {
		return level.WithRules(level.Rules.Mandatory())
	}
	return level
}

func (r Request) appearance(m Map) export.Appearance {
	switch {
	case r.NoTextures, r.CheckOnly && m.Level.Format != model.Cub:
		return export.Appearance{}
	case r.CheckOnly:
		return export.AppearanceOf(r.asChecked(m.Level), nil, model.Skin{})
	case m.Project.File == "":
		return export.AppearanceOf(m.Level, r.DefaultScene, m.Project.Skin())
	}
	return export.AppearanceOf(m.Level, m.Project.Scene, m.Project.Skin())
}
