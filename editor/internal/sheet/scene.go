package sheet

import (
	"context"
	"maps"

	"cubber/export"
	"cubber/export/project"
	"cubber/model"
	"cubber/model/edit"
)

// SetScene changes a texture, colour or the resolution: in the header of a .cub, else in the default scene.
func (s *Sheet) SetScene(id model.Element, value string, run edit.Run) {
	label := "Change the " + id.Meaning()
	if level := s.Doc.Level(); level.Format == model.Cub {
		s.Doc.ApplyRun(label, level.WithValue(id, value), run)
	} else {
		s.Doc.ApplyDefault(label, id, value, run)
	}
	s.Sync()
}

// TexturePath returns how the scene should name a file. The preferences serve every folder, so they hold whole paths.
func (s *Sheet) TexturePath(file string) string {
	root := s.Project.Root
	if s.Doc.Level().Format == model.Ber && s.Project.File == "" {
		root = ""
	}
	value, _ := export.PathFrom(root, file)
	return value
}

// adoptProject takes the rules and the default scene from the project, or the scene from the user's own.
func (s *Sheet) adoptProject(own model.Scene) {
	if s.defaults = own; s.Project.File != "" {
		s.defaults = s.Project.Scene
	}
	s.Doc.SetDefaults(s.defaults)
	s.Doc.SetRules(s.Project.Rules)
}

// syncDefaults stores a default scene that was edited here, or takes up one that another tab has edited.
func (s *Sheet) syncDefaults() {
	edited := s.Doc.Defaults()
	switch {
	case maps.Equal(edited, s.defaults):
		if s.Project.File == "" {
			s.adoptProject(s.prefs.Scene)
		}
	case s.Project.File == "":
		s.defaults, s.prefs.Scene = edited, edited
		s.prefs.Save()
	default:
		s.defaults = edited
		s.polling.Stop() // what it has read is older than this
		file := s.Project.File
		s.storing.Start(func(context.Context) func() {
			err := project.SetScene(file, edited)
			return func() {
				if err != nil {
					s.OnNotice("The default scene is not saved: " + err.Error())
				}
			}
		})
	}
}
