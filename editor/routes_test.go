package editor

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/workspace"
	"cubber/model"
	"cubber/model/solve"
)

func TestTheRoutePanelFollowsEveryEdit(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.do("panel.route")
	u.wantWords("The shortest route takes 4 moves")
	u.place('1', 4, 1)
	u.wantWords("The shortest route takes 6 moves")
	if trail := u.grid.Tracks.Trail; len(trail) != 7 {
		t.Errorf("the grid draws %v", trail)
	}
	u.place('1', 4, 2)
	u.wantWords("There is no route")
	u.do("play.solution")
	u.wantWords("no solution")
}

func TestTheRouteOfACubSaysWhereItLeads(t *testing.T) {
	u := newUser(t)
	u.openText("a.cub", validCub)
	u.do("panel.route")
	u.wantWords("The farthest cell is 3 moves away")
}

func TestTheHeatMapHasAKeyWhileItShows(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", "1111111\n1P00001\n1000001\n1CE0001\n1111111\n")
	u.do("route.heat")
	u.wantWords("6 moves away")
	u.tap(solve.BFS.Title())
	if u.says("moves away") {
		t.Error("the key stays, though the search has taken the heat map's place")
	}
}

func TestASearchToAChosenCellStepByStep(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", "1111111\n1P00001\n1000001\n1000001\n1C000E1\n1111111\n")
	u.do("route.choose-goal")
	u.drag(3, 2, 3, 2)
	if u.Doc().Edits.Modified() {
		t.Error("choosing the cell painted it")
	}
	u.wantWords("cell 3,2")
	u.wantWords("goes in circles") // the cell touches no wall

	u.tap(solve.BFS.Title())
	if path := u.grid.Tracks.Trail; len(path) != 4 {
		t.Fatalf("the path is %v", path)
	}
	buttons := shown[*ui.Button](u.rightPages.Object)
	buttons[len(buttons)-1].Tapped(nil) // It goes one step, and starts again from the end.
	_, sawStart := u.grid.Tracks.Tint(model.Cell{X: 1, Y: 1})
	_, sawGoal := u.grid.Tracks.Tint(model.Cell{X: 3, Y: 2})
	if !sawStart || sawGoal || u.grid.Tracks.Trail != nil {
		t.Errorf("after one step it has seen the start: %v, the goal: %v", sawStart, sawGoal)
	}
	u.grid.Draw(canvasOf(u))
}

func TestAMazeInTheSelectionLeavesTheRestAlone(t *testing.T) {
	u := newUser(t)
	level, _ := model.New(model.Ber, 15, 11, true)
	level = level.Paint(model.Change{Cell: model.Cell{X: 1, Y: 1}, Tile: 'P'}, model.Change{Cell: model.Cell{X: 13, Y: 9}, Tile: 'E'},
		model.Change{Cell: model.Cell{X: 8, Y: 5}, Tile: 'C'})
	u.Workspace.Create(workspace.NewLevel{Level: level})
	u.settle()
	u.do("tool.select")
	u.drag(4, 1, 11, 9)
	u.do("map.generate")
	u.tap("Generate")
	u.waitForNoDialog()
	u.wantFailing()
	changed := false
	for y, row := range u.Doc().Level().Rows {
		old := level.Rows[y].Tiles
		changed = changed || !slices.Equal(row.Tiles, old)
		if !slices.Equal(row.Tiles[:4], old[:4]) || !slices.Equal(row.Tiles[12:], old[12:]) {
			t.Errorf("row %d changed outside the selection", y)
		}
	}
	if !changed {
		t.Error("there is no maze")
	}
}

// packCaptions returns what stands under the thumbnails of a pack.
func (u *user) packCaptions() (captions []string) {
	for _, text := range shown[*ui.Text](u.front()) {
		if strings.Contains(text.Value(), "·") {
			captions = append(captions, text.Value())
		}
	}
	return captions
}

func TestChangingAPacksSettingsGoesBackToThePack(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.do("map.generate-pack")
	u.fill("3")
	u.tap("Change the settings…")
	u.fill("31", "17")
	u.key(fyne.KeyReturn)
	u.wantWords("up to 31×17")
	u.settle()
	if captions := u.packCaptions(); len(captions) != 3 || !strings.Contains(captions[2], "31×17") {
		t.Errorf("the pack is %q", captions)
	}
	u.wantText(validBer)
}

func TestAPackIsRerolledAndExportedInOneStep(t *testing.T) {
	u := newUser(t)
	u.do("map.generate-pack")
	u.fill("3")
	u.waitFor("the pack", func() bool { return len(u.packCaptions()) == 3 })
	u.tap("Open")
	first := u.text()
	u.do("map.generate-pack")
	u.tap("Try another")
	captions := u.packCaptions()

	u.tap("Export all…")
	u.tap("cub3D (.cub)")
	shown[*ui.Entry](u.front())[0].SetText(filepath.Join(u.folder, "level.cub"))
	u.wantWords("level_03.cub")
	u.tap("Export")
	u.tap("Close")
	for i, name := range []string{"level_01.cub", "level_02.cub", "level_03.cub"} {
		if got := u.wantStrictlyValid(filepath.Join(u.folder, name), u.folder); !strings.Contains(captions[i], fmt.Sprintf(" %d×", got.Width)) {
			t.Errorf("%s is %d wide", name, got.Width)
		}
	}
	u.do("map.generate-pack")
	u.tap("Open")
	if u.Doc().Name != "level_01.ber" || u.text() == first {
		t.Errorf("opened %s", u.Doc().Name)
	}
}

func TestAPackIsExportedWithTheEditsOfItsLevels(t *testing.T) {
	u := newUser(t)
	u.file("maps/old.ber", validBer)
	u.Workspace.Open(u.folder)
	u.wantWords("1 level")
	u.do("map.generate-pack")
	u.fill("2")
	u.waitFor("the pack", func() bool { return len(u.packCaptions()) == 2 })
	u.tap("Open")
	u.place('0', 0, 0)
	edited := u.text()
	u.do("map.generate-pack")
	u.wantWords("edited")
	u.tap("Open")
	if len(u.Workspace.Documents()) != 2 || u.text() != edited {
		t.Errorf("opened again, there are %d tabs", len(u.Workspace.Documents()))
	}
	u.answers <- filepath.Join(u.folder, "mine.ber")
	u.do("file.save")
	u.do("file.close")
	u.do("map.generate-pack")
	u.tap("Open")
	if u.Doc().Name != "mine.ber" {
		t.Errorf("after a save, %s opens", u.Doc().Name)
	}
	u.do("file.close")
	u.do("map.generate-pack")
	u.tap("Export all…")
	u.fill("level.ber")
	u.wantWords("In level 1, the border is open")
	u.tap("Export with errors")
	if got := u.read(filepath.Join(u.folder, "maps", "level_01.ber")); got != edited {
		t.Errorf("exported\n%s", got)
	}
}
