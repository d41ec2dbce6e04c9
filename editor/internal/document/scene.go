package document

import (
	"cmp"
	"context"
	"maps"
	"strings"

	"cubber/export"
	"cubber/export/project"
	"cubber/model"
	"cubber/model/edit"
)

// SetScene changes a value in the header of a .cub, else in the default scene.
// An empty value removes a line that the game adds to the subject's.
func (s *Document) SetScene(id model.Element, value string, run edit.Run) {
	level := s.Doc.Level()
	meaning := level.Rules.Meaning(id, value)
	if strings.ContainsAny(value, "\r\n") {
		s.OnNotice("The " + meaning + " must be on one line.")
		return
	}
	switch label := "Change the " + meaning; {
	case level.Format != model.Cub:
		if id.Known() {
			s.Doc.ApplyDefault(label, id, value, run)
		}
	case isExtra(level, id) && strings.TrimSpace(value) == "":
		s.Doc.ApplyRun(label, level.Without(id), run)
	default:
		s.Doc.ApplyRun(label, level.WithValue(id, value), run)
	}
	s.Sync()
}

// Field is a header line that the game adds to the subject's.
type Field struct {
	ID      model.Element
	Name    string
	Kind    model.ValueKind
	Surface bool // it takes a colour or a path
}

// Fields lists the declared header lines of a .cub, after F and C if those may be paths.
func (s *Document) Fields() (fields []Field) {
	level := s.Doc.Level()
	if level.Format != model.Cub {
		return nil
	}
	declared := level.Rules.Declared()
	if declared.SurfaceTextures {
		fields = []Field{{model.FloorColour, "Floor", model.ColourValue, true}, {model.CeilingColour, "Ceiling", model.ColourValue, true}}
	}
	for _, h := range declared.Headers {
		if isExtra(level, h.ID) {
			fields = append(fields, Field{ID: h.ID, Name: cmp.Or(h.Name, string(h.ID)), Kind: h.Kind})
		}
	}
	return fields
}

func isExtra(level *model.Level, id model.Element) bool {
	return !level.Rules.Mandatory().Allows(id, level.Is2020())
}

// TexturePath returns how the scene should name a file. The preferences serve every folder, so they hold whole paths.
func (s *Document) TexturePath(file string) string {
	root := s.Project.Root
	if s.Doc.Level().Format == model.Ber && s.Project.File == "" {
		root = ""
	}
	value, _ := export.PathFrom(root, file)
	return value
}

// adoptProject takes the rules and the default scene from the project, or the scene from the user's own.
func (s *Document) adoptProject(own model.Scene) {
	if s.defaults = own; s.Project.File != "" {
		s.defaults = s.Project.Scene
	}
	s.Doc.SetDefaults(s.defaults)
	s.Doc.SetRules(s.Settings().Rules)
}

// syncDefaults stores the values of the default scene that were edited here, and takes up those of other tabs.
func (s *Document) syncDefaults() {
	changes := changesBetween(s.defaults, s.Doc.Defaults())
	switch {
	case s.Project.File == "":
		if len(changes) > 0 {
			s.prefs.Scene = overlaid(s.prefs.Scene, changes)
			s.prefs.Save()
		}
		s.adoptProject(s.prefs.Scene)
	case len(changes) > 0:
		s.defaults = s.Doc.Defaults()
		for id, value := range changes {
			// A key cannot be taken out of cubber.toml again, so it gets the value that its absence means.
			changes[id] = cmp.Or(value, export.DefaultScene(nil)[id])
		}
		s.unstored = overlaid(s.unstored, changes)
		s.storeDefaults()
	}
}

// storeDefaults writes to cubber.toml one batch after the other, so that no value and no failure is dropped.
func (s *Document) storeDefaults() {
	if s.storing.Busy() || len(s.unstored) == 0 {
		return
	}
	file, batch := s.Project.File, s.unstored
	s.unstored = nil
	s.stored.Add(1)
	s.storing.Start(func(context.Context) func() {
		err := project.SetScene(file, batch)
		s.stored.Done()
		return func() {
			if err != nil {
				s.OnNotice("The default scene is not saved: " + err.Error())
			} else if file == s.Project.File {
				s.Project.Scene = overlaid(s.Project.Scene, batch)
			}
			s.storeDefaults()
			s.CheckDisk() // in place of any that read the file before this write
		}
	})
}

// Flush finishes the writes to cubber.toml, for a program that is about to end.
func (s *Document) Flush() error {
	if s.stored.Wait(); len(s.unstored) == 0 {
		return nil
	}
	return project.SetScene(s.Project.File, s.unstored)
}

// changesBetween returns the values that differ, with "" for one that is gone.
func changesBetween(old, next model.Scene) model.Scene {
	changes := model.Scene{}
	for _, id := range model.Elements() {
		if old[id] != next[id] {
			changes[id] = next[id]
		}
	}
	return changes
}

// overlaid returns a copy, since scenes are shared with other tabs and goroutines.
func overlaid(scene, changes model.Scene) model.Scene {
	next := model.Scene{}
	maps.Copy(next, scene)
	maps.Copy(next, changes)
	maps.DeleteFunc(next, func(_ model.Element, value string) bool { return value == "" })
	return next
}
