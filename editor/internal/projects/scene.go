package projects

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"sync"

	"cubber/editor/internal/background"
	"cubber/export"
	"cubber/export/project"
	"cubber/model"
)

// SetScene changes values of the default scene, in cubber.toml if the place has one, else in the
// preferences. An empty value stands for the built-in one.
func (p *Projects) SetScene(place Place, changes model.Scene) {
	clear(p.games)
	file := place.ProjectFile
	if file == "" {
		p.prefs.Scene = overlaid(p.prefs.Scene, changes)
		p.prefs.Save()
		return
	}
	// A key cannot be taken out of cubber.toml again, so it gets the value that its absence means.
	values := model.Scene{}
	for id, value := range changes {
		values[id] = cmp.Or(value, export.DefaultScene(nil)[id])
	}
	stored := p.files[file]
	stored.settings.Scene = overlaid(stored.settings.Scene, values)
	p.files[file] = stored
	p.scenes.waiting[file] = overlaid(p.scenes.waiting[file], values)
	p.scenes.writeNext(p.OnWritten)
}

// Flush finishes the writes to cubber.toml, for a program that is about to end.
func (p *Projects) Flush() error {
	p.scenes.inFlight.Wait()
	var errs []error
	for file, values := range p.scenes.waiting {
		errs = append(errs, project.SetScene(file, values))
	}
	clear(p.scenes.waiting)
	return errors.Join(errs...)
}

// sceneWriter writes one batch of values after the other, so that no value and no failure is dropped.
type sceneWriter struct {
	runner   *background.Runner
	waiting  map[string]model.Scene // By file.
	writing  string
	inFlight sync.WaitGroup
}

func (w *sceneWriter) busyWith(file string) bool { return w.writing == file || w.waiting[file] != nil }

func (w *sceneWriter) writeNext(written func(error)) {
	for file, values := range w.waiting {
		if w.writing != "" {
			return
		}
		delete(w.waiting, file)
		w.writing = file
		w.inFlight.Add(1)
		w.runner.Go(context.Background(), func(context.Context) func() {
			defer w.inFlight.Done()
			err := project.SetScene(file, values)
			return func() {
				w.writing = ""
				w.writeNext(written)
				written(err)
			}
		})
	}
}

// overlaid returns a copy, since scenes are shared between tabs and goroutines.
func overlaid(scene, changes model.Scene) model.Scene {
	next := model.Scene{}
	maps.Copy(next, scene)
	maps.Copy(next, changes)
	maps.DeleteFunc(next, func(_ model.Element, value string) bool { return value == "" })
	return next
}
