package document

import (
	"cubber/export/project"
	"cubber/model"
	"cubber/model/edit"
)

// NewIn is New for a level that is made for the game in a folder, so that it has that game's tiles and
// textures before it is saved. With no folder it is New.
func NewIn(root, name string, level *model.Level, defaults model.Scene) *Document {
	s := &Document{Doc: edit.NewDocument(level), Name: name}
	if root != "" {
		s.Project, s.ProjectErr = project.In(root)
	}
	return s.prepared(defaults)
}

// Join gives a level that has no file yet to the game in a folder.
func (s *Document) Join(root string) {
	s.projectChanged(project.Project{Root: root}, nil)
	s.CheckDisk() // which reads its cubber.toml
}
