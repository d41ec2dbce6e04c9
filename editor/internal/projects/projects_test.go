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
	store  *prefs.Store
}

func newFixture(t *testing.T) *fixture {
	store, _ := prefs.Open(t.TempDir(), func(err error) { t.Error(err) })
	t.Cleanup(store.Flush)
	f := &fixture{t: t, store: store, folder: t.TempDir(), posted: make(chan func(), 16)}
	f.runner = &background.Runner{Post: func(run func()) { f.posted <- run }}
	f.restart()
	return f
}

// restart keeps only the preferences.
func (f *fixture) restart() { f.Projects = projects.New(f.runner, f.store, load.NewCache()) }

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

func TestTheChosenPartOutlivesTheEditor(t *testing.T) {
	f := newFixture(t)
	f.write("cubber.toml", enemyM+"[bonus]\nrun = './bonus'\n")
	place := f.level("a.ber")
	f.ChoosePart(&place, project.MandatoryPart)
	f.restart()
	if part := f.Of(f.level("a.ber")).Part(); part != project.MandatoryPart {
		t.Errorf("the part is %q", part)
	}
}

func TestAcceptedFindingsFollowTheGameAndTheUsersOwnStay(t *testing.T) {
	f := newFixture(t)
	place := projects.Place{Root: f.folder}
	version := func(name string, tileSize int) project.Settings {
		return project.Settings{Run: "./" + name, Sprites: map[string]string{"wall": name + "_wall.xpm", "exit": name + "_exit.xpm"},
			Rules: model.Rules{TileSize: tileSize, Custom: &model.Custom{Tiles: []model.CustomTile{{Letter: 'M', Role: model.Enemy, Frames: []string{name + ".xpm"}}}}}}
	}
	f.NoteFindings(&learn.Findings{Root: f.folder, Settings: version("old", 32)})
	accepted := version("old", 32)
	accepted.Sprites["exit"] = "mine.xpm"
	if err := f.Use(&place, accepted); err != nil {
		t.Fatal(err)
	}
	f.restart()
	f.NoteFindings(&learn.Findings{Root: f.folder, Settings: version("new", 64)})
	got := f.Of(place).Whole
	if got.Run != "./new" || got.Rules.TileSize != 64 || got.Rules.Declared().Tiles[0].Frames[0] != "new.xpm" ||
		!maps.Equal(got.Sprites, map[string]string{"wall": "new_wall.xpm", "exit": "mine.xpm"}) {
		t.Errorf("the settings are %+v", got.Settings)
	}
}

func TestAnAcceptedSpriteStaysWhileTheGameLoadsIt(t *testing.T) {
	f := newFixture(t)
	place := projects.Place{Root: f.folder}
	accepted := project.Settings{Run: "./so_long", Sprites: map[string]string{"floor": "green.png", "wall": "gone.png"}}
	f.NoteFindings(&learn.Findings{Root: f.folder, Settings: accepted})
	if err := f.Use(&place, accepted); err != nil {
		t.Fatal(err)
	}
	f.restart()
	f.NoteFindings(&learn.Findings{Root: f.folder, Settings: running("./so_long"), Loaded: []learn.LoadedImage{{File: "green.png", Role: model.Unknown}}})
	if got := f.Of(place).Whole.Sprites; !maps.Equal(got, map[string]string{"floor": "green.png"}) {
		t.Errorf("the sprites are %v", got)
	}
}
