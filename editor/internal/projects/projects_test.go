package projects_test

import (
	"maps"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"testing"

	"cubber/editor/internal/background"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/projects"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/learn"
	"cubber/internal/load"
	"cubber/model"
)

const enemyM = "[game]\nrun = './game'\n[tiles.M]\nrole = 'enemy'\n"

type fixture struct {
	*projects.Projects
	t      *testing.T
	folder string
	posted chan func()
	runner *background.Runner
}

func newFixture(t *testing.T) *fixture {
	store, _ := prefs.Open(t.TempDir(), func(err error) { t.Error(err) })
	t.Cleanup(store.Flush)
	f := &fixture{t: t, folder: t.TempDir(), posted: make(chan func(), 16)}
	f.runner = &background.Runner{Post: func(run func()) { f.posted <- run }}
	f.Projects = projects.New(f.runner, store, load.NewCache())
	return f
}

func (f *fixture) write(name, text string) string {
	path := filepath.Join(f.folder, name)
	if err := export.WriteFiles([]export.File{{Path: path, Data: []byte(text)}}); err != nil {
		f.t.Fatal(err)
	}
	return path
}

// find does what a tab does with its file.
func (f *fixture) find(path string) projects.Found {
	level, err := export.Open(path)
	if err != nil {
		f.t.Fatal(err)
	}
	found := projects.Find(projects.Place{Path: path}, level)
	f.Learn(found.Project, found.ProjectErr)
	return found
}

func (f *fixture) level(name string) projects.Place {
	return f.find(f.write(name, "111111\n1PCEM1\n111111\n")).Place
}

func running(command string) project.Settings { return project.Settings{Run: command} }

func TestTheNearestSettingsAreInForce(t *testing.T) {
	f := newFixture(t)
	f.write("cubber.toml", enemyM)
	place, other := f.level("maps/a.ber"), f.level("maps/b.ber")
	want := func(ofPlace, ofOther string) {
		t.Helper()
		if a, b := f.Of(place).Run, f.Of(other).Run; a != ofPlace || b != ofOther {
			t.Errorf("the commands are %q and %q, want %q and %q", a, b, ofPlace, ofOther)
		}
	}
	want("./game", "./game")
	place.Own = new(running("own"))
	want("own", "./game")
	f.Use(&other, running("window"))
	want("window", "window")
	f.UseStored(&place)
	want("./game", "./game")

	f.write("cubber.toml", "[game]\nrun = './new'\n")
	f.find(other.Path)
	want("./new", "./new")
}

func TestTheOpenedFolderIsTheGameUnlessAProjectFileSaysOtherwise(t *testing.T) {
	f := newFixture(t)
	f.write("bonus/Makefile", "")
	f.write("own/cubber.toml", "")
	guessed, declared := f.level("bonus/a.ber"), f.level("own/a.ber")
	f.OpenFolder(f.folder)
	if got := f.Of(guessed); got.Folder != f.folder || got.Root != filepath.Join(f.folder, "bonus") {
		t.Errorf("the game is in %s, and its textures start from %s", got.Folder, got.Root)
	}
	if got := f.Of(declared).Folder; got != filepath.Join(f.folder, "own") {
		t.Errorf("the game with a cubber.toml is in %s", got)
	}
	if got := f.Beside(guessed); got.Root != f.folder {
		t.Errorf("a new level goes to %+v", got)
	}
}

// A list loads with a Loader and a tab asks Projects, so the two must agree after any choices.
func TestALoaderAgreesWithTheProjects(t *testing.T) {
	f := newFixture(t)
	f.write("a/cubber.toml", enemyM)
	f.write("b/Makefile", "")
	places := []projects.Place{f.level("a/1.ber"), f.level("a/maps/2.ber"), f.level("b/3.ber"), f.level("4.ber")}
	random, outcomes := rand.New(rand.NewPCG(1, 2)), map[bool]int{}
	for step := range 300 {
		place := &places[random.IntN(len(places))]
		switch random.IntN(5) {
		case 0:
			f.ChoosePart(place, []project.Part{project.MandatoryPart, project.BonusPart}[random.IntN(2)])
		case 1:
			f.OpenFolder(place.Root)
		case 2:
			f.Use(place, project.Settings{}.WithPreset(project.Presets()[random.IntN(2)]))
		case 3:
			f.UseStored(place)
		case 4:
			untitled := projects.Place{Own: new(project.Settings{}.WithPreset(project.Bonus))}
			f.Move(&untitled, place.Path)
		}
		found := f.find(place.Path)
		loaded, listed := f.Loader().Load(&found, false)
		place.Part = found.Part
		game := f.Of(*place)
		knowsM := game.Part() == project.BonusPart && found.Level.WithRules(game.Rules).Legend().Role('M') == model.Enemy
		if !reflect.DeepEqual(listed, game) || loaded.Verdict.Valid() != knowsM {
			t.Fatalf("step %d: the list has %+v and valid: %v, but the tab has %+v", step, listed, loaded.Verdict.Valid(), game)
		}
		outcomes[knowsM]++
	}
	if len(outcomes) != 2 {
		t.Errorf("the levels were always judged alike: %v", outcomes)
	}
}

func TestAReadDuringAWriteDoesNotTakeTheSceneBack(t *testing.T) {
	f := newFixture(t)
	file := f.write("cubber.toml", "[scene]\nfloor = '1,1,1'\n")
	old := f.find(f.level("a.ber").Path)
	f.SetScene(old.Place, model.Scene{model.FloorColour: "2,2,2"})
	f.SetScene(old.Place, model.Scene{model.CeilingColour: "3,3,3"})
	f.Learn(old.Project, nil)
	want := model.Scene{model.FloorColour: "2,2,2", model.CeilingColour: "3,3,3"}
	if got := f.Of(old.Place).DefaultScene; !maps.Equal(got, want) {
		t.Errorf("the scene is %v", got)
	}

	if err := f.Flush(); err != nil { // The editor ends before the second write has begun.
		t.Fatal(err)
	}
	if stored, err := project.In(filepath.Dir(file)); err != nil || !maps.Equal(stored.Scene, want) {
		t.Errorf("the file has %v: %v", stored.Scene, err)
	}
}

func TestAGuessFromTheSourceDoesNotUndoAnAcceptedNo(t *testing.T) {
	f := newFixture(t)
	place := projects.Place{Root: f.folder}
	f.NoteFindings(&learn.Findings{Root: f.folder, Settings: project.Settings{Build: "make", Rules: model.Rules{ExitPassable: true}}})
	if !f.Of(place).Proposed.Rules.ExitPassable {
		t.Fatal("the guess is not proposed")
	}
	if err := f.Use(&place, project.Settings{}); err != nil {
		t.Fatal(err)
	}
	if proposed := f.Of(place).Proposed; proposed.Rules.ExitPassable || proposed.Build != "make" {
		t.Errorf("the exit is passable: %v, and the build is %q", proposed.Rules.ExitPassable, proposed.Build)
	}
}
