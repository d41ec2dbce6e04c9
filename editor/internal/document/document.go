// Package document is one open level with all that follows from it: its file, its
// project, its textures and its verdict. It knows no toolkit.
//
// An edit flows one way: the window changes Doc and calls Sync; the document works
// out what follows, slow parts in the background, and calls OnChange each time.
package document

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"cubber/editor/internal/background"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/recovery"
	"cubber/export"
	"cubber/export/project"
	"cubber/model"
	"cubber/model/edit"
)

// inlineCells is the size up to which a level is judged faster than a frame, so its badges need never wait.
const inlineCells = 64 * 64

// Document is an open level. Its constructors may run on any goroutine; after
// Attach it belongs to the UI goroutine.
type Document struct {
	Doc  *edit.Document
	Name string
	Path string // absolute; empty until it is saved

	Project    project.Project
	ProjectErr error // what is wrong with cubber.toml

	OnChange func()
	OnNotice func(string) // something happened to the file that the user should hear of

	override  *project.Settings // in place of the project's
	mandatory bool

	prefs *prefs.Store
	disk  disk
	look  look

	judgement judgement
	asked     question // the newest one given to judging
	lookAsked lookKey
	defaults  model.Scene // as last read from, or given to, the preferences or project
	unstored  model.Scene // the values of it that still have to go to cubber.toml

	judging, loading, polling, storing background.Latest
	stored                             sync.WaitGroup // the write that storing has in flight
}

// question is everything that a verdict depends on.
type question struct {
	level           *model.Level
	path            string
	textures        *export.Textures
	builtinsPending bool
	mandatory       bool
}

type judgement struct {
	question
	verdict    model.Verdict
	start      Start
	undeclared model.Custom
}

// Start is where the player of a level starts.
type Start struct {
	Cell   model.Cell
	Tile   model.Tile
	Facing model.Direction
	Exists bool
}

// New returns a document for a level that has no file. defaults is the user's default scene.
func New(name string, level *model.Level, defaults model.Scene) *Document {
	return (&Document{Doc: edit.NewDocument(level), Name: name}).prepared(defaults)
}

// Open reads a map file with its project and textures.
func Open(path string, defaults model.Scene) (*Document, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	file, err := readMap(path)
	if err != nil {
		return nil, err
	}
	s := &Document{Doc: edit.NewDocument(file.level), Name: filepath.Base(path), Path: path, disk: disk{digest: file.digest}}
	return s.prepared(defaults), nil
}

// Recover returns a document with the unsaved work of an editor that ended.
func Recover(entry recovery.Entry, defaults model.Scene) *Document {
	s := &Document{Doc: edit.NewDocument(entry.Level), Name: entry.Name, Path: entry.Path, disk: disk{digest: entry.Base}}
	if s.Doc.MarkUnsaved(); entry.Path == "" && entry.Root != "" {
		s.Project, s.ProjectErr = project.In(entry.Root)
	}
	return s.prepared(defaults)
}

// prepared does the slow work of a first Sync, so that the document shows complete at once.
func (s *Document) prepared(defaults model.Scene) *Document {
	if s.Path != "" {
		s.Project, s.ProjectErr = project.Of(s.Path, s.Doc.Level().Scene(), "")
	}
	s.adoptProject(defaults)
	s.lookAsked = s.lookKey()
	s.look = s.look.updated(s.lookAsked)
	s.asked = s.question()
	s.judgement = judge(s.asked)
	return s
}

// Attach hands the document to the UI goroutine.
func (s *Document) Attach(runner *background.Runner, store *prefs.Store) {
	s.prefs = store
	for _, worker := range s.workers() {
		worker.Runner = runner
	}
}

// Close stops the work that only serves to show the document.
func (s *Document) Close() {
	s.OnChange, s.OnNotice = func() {}, func(string) {}
	s.judging.Stop()
	s.loading.Stop()
	s.polling.Stop()
}

// Busy reports whether background work is still to come back.
func (s *Document) Busy() bool { return slices.ContainsFunc(s.workers(), (*background.Latest).Busy) }

func (s *Document) workers() []*background.Latest {
	return []*background.Latest{&s.judging, &s.loading, &s.polling, &s.storing}
}

// Sync brings all that follows from the document up to date.
func (s *Document) Sync() {
	s.syncDefaults()
	s.syncLook()
	s.syncVerdict()
	s.OnChange()
}

func (s *Document) question() question {
	return question{s.Doc.Level(), s.Path, s.look.textures, s.Path == "" || s.differsFromFile(), s.mandatory}
}

func (s *Document) syncVerdict() {
	q := s.question()
	if q == s.asked {
		return
	}
	s.asked = q
	if q.level.Width*q.level.Height() <= inlineCells {
		s.judging.Stop()
		s.judgement = judge(q)
		return
	}
	s.judging.Start(func(context.Context) func() {
		result := judge(q)
		return func() {
			s.judgement = result
			s.OnChange()
		}
	})
}

func judge(q question) judgement {
	j, level := judgement{question: q}, q.level
	if q.mandatory {
		level = level.WithRules(level.Rules.Mandatory())
	}
	j.verdict = export.Check(level, export.Surroundings{Path: q.path, Textures: *q.textures, BuiltinsPending: q.builtinsPending})
	if !j.verdict.Valid() { // whatever is undeclared is an error
		j.undeclared = project.Guess(q.level)
	}
	j.start.Cell, j.start.Facing, j.start.Exists = q.level.Start()
	j.start.Tile = q.level.At(j.start.Cell)
	return j
}

// Verdict returns the newest verdict, and whether it is of the level as it is now.
func (s *Document) Verdict() (verdict model.Verdict, current bool) {
	return s.judgement.verdict, s.judgement.question == s.question() && s.look.key.sameTextures(s.lookKey())
}

// Start returns the player's start as of the newest verdict.
func (s *Document) Start() Start { return s.judgement.start }

// Title returns the name, marked if the level is modified.
func (s *Document) Title() string {
	if s.Doc.Modified() {
		return fmt.Sprintf("%s •", s.Name)
	}
	return s.Name
}

// Unsaved returns the work that a crash would lose, if there is any.
func (s *Document) Unsaved() (recovery.Entry, bool) {
	return recovery.Entry{Name: s.Name, Path: s.Path, Root: s.Project.Root, Base: s.disk.digest, Level: s.Doc.Level()}, s.differsFromFile()
}

// differsFromFile counts a stroke in progress, but not a drag that only selects.
func (s *Document) differsFromFile() bool {
	return s.Doc.Modified() || s.Doc.Level() != s.Doc.Settled()
}

// Source returns the level as an export starts from it.
func (s *Document) Source() export.Source {
	return export.Source{Level: s.Doc.Level(), Root: s.Project.Root, Scene: s.Doc.Defaults()}
}
