package cub3d_test

import (
	"context"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/assets"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/drive"
	"cubber/internal/load"
	"cubber/internal/rehearse/check"
	"cubber/internal/rehearse/cub3d"
	"cubber/internal/testgames"
	"cubber/model"
)

var allChecks = []check.ID{check.Spawns, check.Walls, check.Colours, check.Mirroring, check.Cropping, check.Projection, check.Movement}

func gameWith(t *testing.T, flags string) check.Game {
	base, err := export.Decode(assets.SampleCub(), model.Cub)
	if err != nil {
		t.Fatal(err)
	}
	dir := testgames.Build(t, testgames.Cub3D, strings.Fields(flags)...)
	return check.Game{Game: drive.Game{Dir: dir, Command: []string{"./cub3D"}, Display: testgames.Display(t)},
		Project: project.Project{Root: dir}, Base: base, Folder: t.TempDir(), Cache: load.NewCache()}
}

func run(ctx context.Context, t *testing.T, g check.Game, ids ...check.ID) (results []check.Result) {
	cub3d.Check(ctx, g, func(id check.ID) bool { return slices.Contains(ids, id) }, func(r check.Result) { results = append(results, r) })
	if !slices.EqualFunc(results, ids, func(r check.Result, id check.ID) bool { return r.ID == id }) {
		t.Fatalf("%d results for the checks %v", len(results), ids)
	}
	return results
}

func TestHabitsAreNoFaults(t *testing.T) {
	for _, flags := range []string{
		"",
		"-DLARGE_MINIMAP",
		`-DDEGREES=90 -DEVEN_ANGLES -DFOG=0 -DHAS_HUD -DKEYS="zsqd"`,
		"-DDEGREES=55 -DSPAWN_AT=0.1 -DFOG=0x909090 -DMENU_KEY=XK_space",
	} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			for _, r := range run(t.Context(), t, gameWith(t, flags), allChecks...) {
				if r.Status != check.Pass {
					t.Errorf("%s: %s: %s", r.ID, r.Status, r.Why)
				}
			}
		})
	}
}

func TestEachFaultIsNamedByItsOwnCheckAlone(t *testing.T) {
	for _, fault := range []struct {
		flags  string
		id     check.ID
		status check.Status
		says   string
	}{
		{`-DFACES="NWSE"`, check.Spawns, check.Fail, "starts facing west, not east. With W in the map, your player starts facing east"},
		{`-DMIRRORS_THE_MAP -DMIRRORS="NESW"`, check.Spawns, check.Note, "as in a mirror"},
		{`-DSHOWS="SENW"`, check.Walls, check.Note, "NO and SO are swapped"},
		{`-DSHOWS="ENSW"`, check.Walls, check.Fail, "Looking north, your game shows the EA texture"},
		{`-DSHOWS="NENW"`, check.Walls, check.Fail, "the NO texture both looking north and looking south"},
		{"-DSWAPS_FLOOR_AND_CEILING", check.Colours, check.Fail, "Floor and ceiling are swapped"},
		{"-DSWAPS_RED_AND_BLUE", check.Colours, check.Fail, "With F 220,180,50 in the file, your floor has the colour 50,180,220"},
		{"-DIGNORES_COLOURS", check.Colours, check.Fail, "your floor has the colour 128,64,0"},
		{"-DHAS_SKY", check.Colours, check.Skipped, "a sky"},
		{`-DMIRRORS="SW"`, check.Mirroring, check.Note, "Looking south or west"},
		{"-DUPSIDE_DOWN", check.Mirroring, check.Fail, "upside down"},
		{"-DASSUMES_SIZE=32", check.Cropping, check.Note, "saw none with those of 32×32."},
		{"-DREFUSES_OTHER_SIZES", check.Cropping, check.Note, "saw none with those of 64×64."},
		{"-DCRASHES_AT_OTHER_SIZES", check.Cropping, check.Fail, "crashes with textures of 32×32, 100×60 or 128×128 pixels"},
		{"-DFISHEYE -DHAS_HUD", check.Projection, check.Fail, "bulge"},
		{"-DTURNS_THE_WRONG_WAY", check.Movement, check.Fail, "the left arrow, your player turns to the right"},
		{`-DKEYS="wxad"`, check.Movement, check.Fail, "S, your player does not move"},
	} {
		t.Run(fault.flags, func(t *testing.T) {
			t.Parallel()
			ids := allChecks
			if fault.id != check.Movement && fault.id != check.Spawns { // It takes the longest.
				ids = ids[:len(ids)-1]
			}
			for _, r := range run(t.Context(), t, gameWith(t, fault.flags), ids...) {
				if r.ID != fault.id && r.Status != check.Pass || r.ID == fault.id && (r.Status != fault.status || !strings.Contains(r.Why, fault.says)) {
					t.Errorf("%s: %s: %s", r.ID, r.Status, r.Why)
				}
				for _, c := range r.Cases {
					lacksPictures := !c.Crash && (c.Seen == nil || c.Seen.Bounds() != c.Expected.Bounds())
					if c.Status == check.Fail && (lacksPictures || c.File == "" || c.Repeat == "") {
						t.Errorf("%s cannot be shown or repeated", c.Name)
					}
				}
			}
		})
	}
}

func TestSwappedChannelsAreNotTakenForAnotherTexture(t *testing.T) {
	t.Parallel()
	for _, flags := range []string{"-DSWAPS_RED_AND_BLUE_OF_WALLS", "-DSWAPS_RED_AND_BLUE_OF_WALLS -DSHOWS_HALF"} {
		results := run(t.Context(), t, gameWith(t, flags), check.Walls, check.Mirroring)
		if walls, mirroring := results[0], results[1]; !strings.Contains(walls.Why, "red and blue are swapped") || mirroring.Status != check.Skipped {
			t.Errorf("%s: %s: %s; %s: %s", flags, walls.Status, walls.Why, mirroring.Status, mirroring.Why)
		}
	}
}

func TestACrashWithAnotherSizeOfTextureHasItsPlace(t *testing.T) {
	t.Parallel()
	testgames.Need(t, "gdb")
	r := run(t.Context(), t, gameWith(t, "-DCRASHES_AT_OTHER_SIZES"), check.Cropping)[0]
	if !slices.ContainsFunc(r.Cases, func(c check.Case) bool { return c.Crash && strings.Contains(c.Place, "cub3D.c:") }) {
		t.Errorf("%s: %s: no crash has a place", r.Status, r.Why)
	}
}

func TestCroppingFailsAtTheSizeOfTheGamesOwnTextures(t *testing.T) {
	t.Parallel()
	g := gameWith(t, "-DSHOWS_HALF")
	if r := run(t.Context(), t, g, check.Cropping)[0]; r.Status != check.Note {
		t.Errorf("with no texture of its own: %s: %s", r.Status, r.Why)
	}
	own, err := g.WriteMap(t.Context(), "own", g.Base)
	if err != nil {
		t.Fatal(err)
	}
	g.Project.Pattern = own
	if r := run(t.Context(), t, g, check.Cropping)[0]; r.Status != check.Fail {
		t.Errorf("with textures of its own: %s: %s", r.Status, r.Why)
	}
}

func TestAStripeBesideANarrowTextureIsSeen(t *testing.T) {
	t.Parallel()
	g := gameWith(t, "-DASSUMES_SIZE=64 -DBLACK_BEYOND_TEXTURE -DHAS_HUD")
	g.Project.TextureSize = 62
	r := run(t.Context(), t, g, check.Cropping)[0]
	if !strings.Contains(r.Why, "saw none with those of 64×64.") || !strings.Contains(r.Cases[0].About, "62×62 pixels leave a stripe") {
		t.Errorf("%s: %s %s", r.Status, r.Why, r.Cases[0].About)
	}
}

func TestAGameThatTakesOnlyItsOwnFolderOfTexturesIsCheckedAndLeftAlone(t *testing.T) {
	t.Parallel()
	g := gameWith(t, `-DTEXTURES_IN="./games/sprites/" -DSHOWS="SENW"`)
	g.Base = g.Base.WithPaths(func(model.Element, string) string { return "./games/sprites/wall.xpm" })
	namesake := filepath.Join(g.Dir, "games", "sprites", "room5no.xpm") // The first four rooms are refused, one for each size.
	if err := os.WriteFile(namesake, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	before, _ := os.ReadDir(filepath.Dir(namesake))
	r := run(t.Context(), t, g, check.Walls)[0]
	if !strings.Contains(r.Why, "NO and SO are swapped") || filepath.Base(r.Cases[0].File) != "room5.cub" {
		t.Fatalf("%s: %s", r.Status, r.Why)
	}
	if north, err := os.ReadFile(filepath.Join(r.Cases[0].StandIn, "games", "sprites", "room5no.xpm")); len(north) == 0 {
		t.Errorf("the case does not say where its map can be played again: %v", err)
	}
	after, _ := os.ReadDir(filepath.Dir(namesake))
	if data, err := os.ReadFile(namesake); err != nil || len(data) > 0 || len(after) != len(before) {
		t.Errorf("the game's folder has changed: %v, %d bytes, %v", after, len(data), err)
	}
}

func TestWhatCannotBeMeasuredNeverFails(t *testing.T) {
	t.Parallel()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	unseen := gameWith(t, "")
	unseen.Display = nil
	for name, results := range map[string][]check.Result{
		"a menu with no way out": run(t.Context(), t, gameWith(t, "-DMENU_KEY=XK_F5"), allChecks...),
		"red fog":                run(t.Context(), t, gameWith(t, "-DFOG=0xC02000"), allChecks...),
		"no display":             run(t.Context(), t, unseen, allChecks...),
		"cancelled":              run(cancelled, t, gameWith(t, ""), allChecks...),
	} {
		for _, r := range results {
			mayPass := name == "red fog" && r.Status == check.Pass
			if !mayPass && (r.Status != check.Skipped || r.Why == "") {
				t.Errorf("%s: %s: %s: %s", name, r.ID, r.Status, r.Why)
			}
		}
	}
}

func TestWallsAreMeasuredInColouredFog(t *testing.T) {
	for flags, want := range map[string]check.Status{"-DFOG=0xA8D0E0": check.Pass, "-DFOG=0xA8D0E0 -DFISHEYE": check.Fail} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			if r := run(t.Context(), t, gameWith(t, flags), check.Spawns, check.Projection); r[0].Status != check.Pass || r[1].Status != want {
				t.Errorf("%s: %s; %s: %s", r[0].Status, r[0].Why, r[1].Status, r[1].Why)
			}
		})
	}
}

func TestAMenuIsPassedOnAnyLevelWithoutPressingQuit(t *testing.T) {
	for _, flags := range []string{"-DMENU_BUTTONS", "-DMENU_BUTTONS -DPAINTED_BUTTONS -DPOLLS_THE_MOUSE -DLIKE_MLX42"} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			expectLevelAfterMenu(t, gameWith(t, flags))
		})
	}
}

func expectLevelAfterMenu(t *testing.T, g check.Game) {
	menu, err := cub3d.FindMenu(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	file, err := g.WriteMap(t.Context(), "base", g.Base)
	if err != nil {
		t.Fatal(err)
	}
	run, err := menu.Play(t.Context(), g, file)
	defer run.Stop()
	if err != nil {
		t.Fatal(err)
	}
	showsFloor := func(picture *image.RGBA, err error) bool {
		floor := export.ColourOf(g.Base.Scene(), model.FloorColour)
		return err == nil && picture.RGBAAt(160, 239).R == floor.R && picture.RGBAAt(160, 239).B == floor.B
	}
	if !showsFloor(run.Picture()) {
		t.Error("the level does not show")
	}
}

func TestTheProbeLearnsHowTheGameDraws(t *testing.T) {
	for flags, want := range map[string]project.Settings{
		"": {FieldOfView: 66},
		"-DDEGREES=60 -DEVEN_ANGLES -DSPAWN_AT=0.25 -DHAS_HUD": {FieldOfView: 60},
		`-DDEGREES=81 -DEVEN_ANGLES -DSHOWS="NWSE" -DMIRRORS="NE" -DASSUMES_SIZE=128`: {
			FieldOfView: 81, SwapWestEast: true, MirroredWalls: [4]bool{model.North: true, model.East: true}, TextureSize: 128},
	} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			got := project.Settings{SwapNorthSouth: true, TextureSize: 7}
			for _, fact := range cub3d.Probe(t.Context(), gameWith(t, flags)) {
				if fact.Apply == nil {
					t.Fatalf("%s: %s", fact.Name, fact.Why)
				}
				fact.Apply(&got)
			}
			if got.Skin().Walls != want.Skin().Walls || got.MirroredWalls != want.MirroredWalls ||
				math.Abs(float64(got.FieldOfView-want.FieldOfView)) > 1 || got.TextureSize != want.TextureSize {
				t.Errorf("walls %v, mirrored %v, %d degrees, %d pixels", got.Skin().Walls, got.MirroredWalls, got.FieldOfView, got.TextureSize)
			}
		})
	}
}
