// Package maplist lists the maps of a game's folder with their verdicts, and keeps
// the list current. It writes nothing there, and knows no toolkit.
package maplist

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"os"
	"reflect"
	"slices"
	"strings"

	"cubber/editor/internal/background"
	"cubber/editor/internal/document"
	"cubber/editor/internal/watch"
	"cubber/export"
	"cubber/export/project"
	"cubber/export/testpack"
	"cubber/model"
	"cubber/preview"
)

// batch is how many maps are judged between two updates of the list.
const batch = 16

// Map is one file of the folder.
type Map struct {
	Path             string
	Name             string      // from the game's folder
	Thumbnail        image.Image // nil until it is judged
	Errors, Warnings int
	Worst            string // the message of its first problem
	Err              error  // it cannot be opened

	files  []string // that the verdict depends on
	stamps string   // of those
}

// Judged reports whether the verdict is there yet.
func (m Map) Judged() bool { return m.Thumbnail != nil || m.Err != nil }

// Valid reports whether it has been judged, and has no error.
func (m Map) Valid() bool { return m.Judged() && m.Err == nil && m.Errors == 0 }

// Matches reports whether each word is part of the map's name. The words "valid", "invalid",
// "error" and "warning" go by its verdict instead, since testers name their folders so too.
func (m Map) Matches(words string) bool {
	verdicts := map[string]bool{"valid": m.Valid(), "invalid": m.Judged() && !m.Valid(), "error": m.Judged() && !m.Valid(), "warning": m.Warnings > 0}
	for word := range strings.FieldsSeq(strings.ToLower(words)) {
		if holds, isVerdict := verdicts[strings.TrimSuffix(word, "s")]; !holds && (isVerdict || !strings.Contains(strings.ToLower(m.Name), word)) {
			return false
		}
	}
	return true
}

// Browser belongs to the UI goroutine.
type Browser struct {
	Project project.Project // Root is empty until the first scan is back
	Err     error           // about cubber.toml or the listing
	Maps    []Map

	onChange func()
	asked    request
	judgedBy project.Settings
	worker   background.Latest
	watcher  *watch.Watcher
	watched  []string
}

type request struct {
	folder   string
	override *project.Settings
}

// NewBrowser returns a browser of no folder.
func NewBrowser(runner *background.Runner, onChange func()) *Browser {
	b := &Browser{onChange: onChange, worker: background.Latest{Runner: runner}}
	b.watcher = watch.New(func() { runner.Post(b.Rescan) })
	return b
}

// Close stops watching.
func (b *Browser) Close() {
	b.worker.Stop()
	b.watcher.Close()
}

// Busy reports whether a scan is running.
func (b *Browser) Busy() bool { return b.worker.Busy() }

// Folder returns the folder that was last asked for.
func (b *Browser) Folder() string { return b.asked.folder }

// Show lists a folder. With an override, its maps are judged by that and not by cubber.toml.
func (b *Browser) Show(folder string, override *project.Settings) {
	if asked := (request{folder, override}); asked != b.asked {
		if folder != b.asked.folder {
			b.Project, b.Err, b.Maps = project.Project{}, nil, nil
		}
		b.asked = asked
		b.Rescan()
	}
}

// Rescan judges again the maps whose file, textures or settings have changed.
func (b *Browser) Rescan() {
	if b.asked.folder == "" {
		return
	}
	asked, known, judgedBy := b.asked, b.Maps, b.judgedBy
	b.worker.Start(func(ctx context.Context) func() {
		game, err := project.In(asked.folder)
		settings := game.Settings
		if asked.override != nil {
			settings = *asked.override
		}
		files, folders, listErr := project.Project{Root: game.Root, Settings: settings}.Maps(ctx)
		if err == nil {
			err = listErr
		}
		if !reflect.DeepEqual(settings, judgedBy) {
			known = nil
		}
		maps := carryOver(slices.DeleteFunc(files, testpack.Holds), game.Root, known) // those are faulty on purpose
		publish := func() func() {
			maps := slices.Clone(maps) // the scan goes on writing to its own
			return func() { b.publish(game, err, maps, settings, folders) }
		}
		judge, judged := judge{override: asked.override}, 0
		for i := range maps {
			if ctx.Err() != nil {
				break
			}
			if maps[i].Judged() && maps[i].stamps == stampsOf(maps[i].files) {
				continue
			}
			if judged%batch == 0 {
				soFar := publish()
				b.worker.Runner.Post(func() {
					if ctx.Err() == nil {
						soFar()
					}
				})
			}
			maps[i], judged = judge.survey(maps[i]), judged+1
		}
		return publish()
	})
}

func (b *Browser) publish(game project.Project, err error, maps []Map, settings project.Settings, folders []string) {
	b.Project, b.Err, b.Maps, b.judgedBy = game, err, maps, settings
	watched := []string{watch.Anything(game.Root)}
	for _, folder := range folders {
		watched = append(watched, watch.Anything(folder))
	}
	if !slices.Equal(watched, b.watched) {
		b.watched = watched
		b.watcher.Watch(watched)
	}
	b.onChange()
}

// carryOver lists the files, with what is known of them already.
func carryOver(files []string, root string, known []Map) []Map {
	byPath := map[string]Map{}
	for _, m := range known {
		byPath[m.Path] = m
	}
	maps := make([]Map, len(files))
	for i, file := range files {
		maps[i] = byPath[file]
		maps[i].Path = file
		maps[i].Name, _ = export.PathFrom(root, file)
	}
	return maps
}

type judge struct {
	override *project.Settings
	surveyor document.Surveyor
	top      preview.TopView
}

func (j *judge) survey(m Map) Map {
	m = Map{Path: m.Path, Name: m.Name, files: []string{m.Path}}
	m.stamps = stampsOf(m.files) // before the read, so that a change during it is noticed
	found, err := j.surveyor.Survey(m.Path, j.override, nil)
	if m.Err = err; err != nil {
		return m
	}
	level, verdict := found.Level, found.Verdict
	m.files, m.stamps = append(m.files, found.Pictures...), m.stamps+stampsOf(found.Pictures)
	m.Errors, m.Warnings = verdict.Count(model.Error), verdict.Count(model.Warning)
	if len(verdict.Problems) > 0 {
		m.Worst = verdict.Problems[0].Message
	}
	picture := image.NewRGBA(image.Rect(0, 0, 96, 72))
	j.top.Draw(picture, preview.Top{Level: level, Art: found.Art, Viewport: preview.Fit(level, picture.Rect.Size()), Backdrop: color.RGBA{0x15, 0x17, 0x22, 0xFF}})
	m.Thumbnail = picture
	return m
}

func stampsOf(files []string) string {
	var stamps strings.Builder
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			fmt.Fprint(&stamps, info.Size(), info.ModTime().UnixNano())
		}
		stamps.WriteByte(';')
	}
	return stamps.String()
}
