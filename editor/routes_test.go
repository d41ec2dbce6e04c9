package editor

import (
	"path/filepath"
	"slices"
	"testing"

	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/solve"
)

func TestTheRoutePanelFollowsEveryEdit(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.do("Route panel")
	u.wantWords("Par: 4 moves, proven")
	u.place('1', 4, 1)
	u.wantWords("Par: 6 moves, proven")
	if trail := u.routes.tracks().Trail; len(trail) != 7 {
		t.Errorf("the grid draws %v", trail)
	}
	u.place('1', 4, 2)
	u.wantWords("No par")
	u.do("Watch the solution")
	u.wantWords("no solution")
}

func TestTheParOfACubSaysWhereItLeads(t *testing.T) {
	u := newUser(t)
	u.openText("a.cub", validCub)
	u.do("Route panel")
	u.wantWords("Par: 3 moves, to the farthest cell")
}

func TestTheHeatMapHasAKeyWhileItShows(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", "1111111\n1P00001\n1000001\n1CE0001\n1111111\n")
	u.do("Show the heat map")
	u.wantWords("6 moves away")
	if u.tap(solve.BFS.Title()); u.says("moves away") {
		t.Error("the key stays, though the search has taken the heat map's place")
	}
}

func TestASearchToAChosenCellStepByStep(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", "1111111\n1P00001\n1000001\n1000001\n1C000E1\n1111111\n")
	u.do("Search for a cell")
	u.drag(3, 2, 3, 2)
	if u.tab.Doc.Modified() {
		t.Error("choosing the cell painted it")
	}
	u.wantWords("to 3,2")
	u.wantWords("goes in circles") // the cell touches no wall

	u.tap(solve.BFS.Title())
	playback := u.routes.study.Playback
	if path := playback.Path(); len(path) != 4 {
		t.Fatalf("the path is %v", path)
	}
	playback.Advance(1)
	_, sawStart := playback.Seen(model.Cell{X: 1, Y: 1})
	_, sawGoal := playback.Seen(model.Cell{X: 3, Y: 2})
	if !sawStart || sawGoal || playback.Path() != nil {
		t.Errorf("after one step it has seen the start: %v, the goal: %v", sawStart, sawGoal)
	}
	u.grid.Draw(canvasOf(u))
}

func TestAMazeInTheSelectionLeavesTheRestAlone(t *testing.T) {
	u := newUser(t)
	level, _ := model.New(model.Ber, 15, 11, true)
	level = level.Paint(model.Change{Cell: model.Cell{X: 1, Y: 1}, Tile: 'P'}, model.Change{Cell: model.Cell{X: 13, Y: 9}, Tile: 'E'},
		model.Change{Cell: model.Cell{X: 8, Y: 5}, Tile: 'C'})
	u.addUntitled(level, false)
	u.settle()
	u.do("Select")
	u.drag(4, 1, 11, 9)
	u.do("Generate a level")
	u.tap("Generate")
	u.waitForNoDialog()
	u.wantFailing()
	changed := false
	for y, row := range u.tab.Doc.Level().Rows {
		old := level.Rows[y].Tiles
		if changed = changed || !slices.Equal(row.Tiles, old); !slices.Equal(row.Tiles[:4], old[:4]) || !slices.Equal(row.Tiles[12:], old[12:]) {
			t.Errorf("row %d changed outside the selection", y)
		}
	}
	if !changed {
		t.Error("there is no maze")
	}
}

func TestAPackIsRerolledAndExportedInOneStep(t *testing.T) {
	u := newUser(t)
	u.do("Generate a pack")
	u.fill("3")
	u.waitFor("the pack", func() bool { return len(u.pack.Entries) == 3 })
	first := u.pack.Entries[0].Level
	u.tap("Reroll")
	u.waitFor("another first level", func() bool { return u.pack.Entries[0].Level != first })

	u.tap("Export all…")
	u.tap("cub3D (.cub)")
	shown[*ui.Entry](u.front())[0].SetText(filepath.Join(u.folder, "level.cub"))
	u.wantWords("level_03.cub")
	u.tap("Export")
	for i, name := range []string{"level_01.cub", "level_02.cub", "level_03.cub"} {
		if got := u.wantStrictlyValid(filepath.Join(u.folder, name), u.folder); got.Width != u.pack.Entries[i].Level.Width {
			t.Errorf("%s is %d wide", name, got.Width)
		}
	}
	u.do("Generate a pack")
	u.tap("Open")
	if u.tab.Name != "level_01.ber" || u.tab.Doc.Level().Width != u.pack.Entries[0].Level.Width {
		t.Errorf("opened %s", u.tab.Name)
	}
}

func TestAPackIsExportedWithTheEditsOfItsLevels(t *testing.T) {
	u := newUser(t)
	u.file("maps/old.ber", validBer)
	u.open(u.folder)
	u.wantWords("1 valid")
	u.do("Generate a pack")
	u.fill("2")
	u.waitFor("the pack", func() bool { return len(u.pack.Entries) == 2 })
	u.tap("Open")
	u.place('0', 0, 0)
	edited := u.text()
	u.do("Generate a pack")
	u.wantWords("edited")
	if u.tap("Open"); len(u.tabs) != 2 || u.text() != edited {
		t.Errorf("opened again, there are %d tabs", len(u.tabs))
	}
	u.answers <- filepath.Join(u.folder, "mine.ber")
	u.do("Save")
	u.do("Close")
	u.do("Generate a pack")
	if u.tap("Open"); u.tab.Name != "mine.ber" {
		t.Errorf("after a save, %s opens", u.tab.Name)
	}
	u.do("Close")
	u.do("Generate a pack")
	u.tap("Export all…")
	u.fill("level.ber")
	u.wantWords("In level 1, the border is open")
	u.tap("Export with errors")
	if got := u.read(filepath.Join(u.folder, "maps", "level_01.ber")); got != edited {
		t.Errorf("exported\n%s", got)
	}
}
