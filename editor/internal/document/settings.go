package document

import (
	"cubber/export/project"
	"cubber/model"
)

// Settings returns the settings in force.
func (s *Document) Settings() project.Settings {
	if s.override != nil {
		return *s.override
	}
	return s.Project.Settings
}

// Override puts settings that no file holds in place of the project's; nil ends
// that. The default scene is not among them: it stays where it is stored.
func (s *Document) Override(settings *project.Settings) {
	if s.override = nil; settings != nil {
		s.override = new(*settings)
	}
	s.Doc.SetRules(s.Settings().Rules)
	s.syncIfAttached()
}

// SetMandatory makes the verdict ignore the game's own letters and header lines. The level keeps them.
func (s *Document) SetMandatory(on bool) {
	s.mandatory = on
	s.syncIfAttached()
}

// Undeclared returns what would declare the unknown letters and header lines, as of the newest verdict.
func (s *Document) Undeclared() model.Custom { return s.judgement.undeclared }

// syncIfAttached lets a document be set up before the window takes it, whose first Sync then catches up.
func (s *Document) syncIfAttached() {
	if s.prefs != nil && s.OnChange != nil {
		s.Sync()
	}
}
