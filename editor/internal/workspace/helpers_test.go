package workspace_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/document"
	"cubber/editor/internal/jobs"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/model"
)

const (
	room    = "1111111\n1P0C0E1\n1111111\n"
	painted = "1111111\n1PCC0E1\n1111111\n"
	theirs  = "11111\n1PCE1\n11111\n"
)

// user answers a workspace's questions. The test's goroutine is the UI goroutine.
type user struct {
	*workspace.Workspace
	t         *testing.T
	folder    string
	runner    *background.Runner
	jobs      *jobs.Queue
	posted    chan func()
	questions []ask.Question
	said      []string
	choice    string // What the next file dialog gets. Empty cancels it.
	stop      func()
}

func (u *user) Say(message string) { u.said = append(u.said, message) }
func (u *user) Ask(q ask.Question) { u.questions = append(u.questions, q) }
func (u *user) Asking() bool       { return len(u.questions) > 0 }

func (u *user) Choose(_ ask.File, chosen func(string)) {
	if path := u.choice; path != "" {
		u.choice = ""
		chosen(path)
	}
}

type noProgress struct{}

func (noProgress) Count(int, int) {}
func (noProgress) Close()         {}

func newUser(t *testing.T) *user { return newUserIn(t, t.TempDir()) }

// newUserIn starts an editor whose preferences and recovery files are in a folder.
func newUserIn(t *testing.T, settings string) *user {
	u := &user{t: t, folder: t.TempDir(), posted: make(chan func(), 1<<12)}
	store, _ := prefs.Open(settings, func(err error) { t.Error(err) })
	u.runner = &background.Runner{Post: func(f func()) { u.posted <- f }}
	u.jobs = jobs.NewQueue(u.runner, func(string, func()) jobs.Progress { return noProgress{} })
	u.Workspace = workspace.New(workspace.Needs{User: u, Runner: u.runner, Jobs: u.jobs, Prefs: store, RecoveryFolder: filepath.Join(settings, "recovery")})
	u.stop = sync.OnceFunc(func() {
		u.must(u.Shutdown())
		store.Flush()
	})
	t.Cleanup(u.stop)
	u.Begin(nil)
	u.Update()
	u.Start(nil)
	u.settle()
	return u
}

func (u *user) must(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatal(err)
	}
}

// settle runs what the background posts, as the window would, until nothing is left to come.
func (u *user) settle() {
	u.Update()
	for !u.runner.Idle() {
		(<-u.posted)()
		u.Update()
	}
}

func (u *user) answer(title, label string) {
	u.t.Helper()
	u.settle()
	if len(u.questions) != 1 || !strings.Contains(u.questions[0].Title, title) {
		u.t.Fatalf("the questions are %v, want one about %q", u.questions, title)
	}
	answers := u.questions[0].Answers
	u.questions = nil
	if then := answers[slices.IndexFunc(answers, func(a ask.Answer) bool { return a.Label == label })].Then; then != nil {
		then()
	}
	u.settle()
}

func (u *user) write(name, text string) string {
	path := filepath.Join(u.folder, name)
	u.must(export.WriteFiles([]export.File{{Path: path, Data: []byte(text)}}))
	return path
}

func (u *user) open(name, text string) *document.Document {
	u.Open(u.write(name, text))
	u.settle()
	return u.Active()
}

func (u *user) paint(x, y int, tile model.Tile) {
	edits := u.Active().Edits
	edits.Apply("Paint", edits.Level().Paint(model.Change{Cell: model.Cell{X: x, Y: y}, Tile: tile}))
	u.Update()
}

func (u *user) openAndPaint(name string) *document.Document {
	doc := u.open(name, room)
	u.paint(2, 1, 'C')
	return doc
}

func (u *user) wantFile(name, want string) {
	u.t.Helper()
	if got, err := os.ReadFile(filepath.Join(u.folder, name)); string(got) != want {
		u.t.Errorf("%s holds %q, want %q: %v", name, got, want, err)
	}
}

// wantTabs takes the titles, with a star before the one in front.
func (u *user) wantTabs(want ...string) {
	u.t.Helper()
	var got []string
	for _, doc := range u.Documents() {
		got = append(got, map[bool]string{true: "*"}[doc == u.Active()]+doc.Title())
	}
	if !slices.Equal(got, want) {
		u.t.Errorf("the tabs are %q, want %q", got, want)
	}
}

func text(doc *document.Document) string { return string(export.Encode(doc.Level())) }
