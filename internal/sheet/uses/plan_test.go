package uses

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/learn"
	"cubber/model"
)

var green, grey = color.NRGBA{G: 200, A: 0xff}, color.NRGBA{90, 90, 90, 0xff}

func red(n int) color.NRGBA { return color.NRGBA{R: uint8(10 + n), A: 0xff} }

func plain(side int, c color.NRGBA) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		img.SetNRGBA(i%side, i/side, c)
	}
	return img
}

// figures are clear, but for a red pixel at the top left that tells which frame it is.
func figures(count int) (frames []*image.NRGBA) {
	for i := range count {
		frames = append(frames, plain(2, color.NRGBA{}))
		frames[i].SetNRGBA(0, 0, red(i))
	}
	return frames
}

type fixture struct {
	*testing.T
	Game
	written []Image
}

// newFixture makes a so_long whose source loads green images of 8 pixels.
func newFixture(t *testing.T, learned string) *fixture {
	settings, err := project.Parse([]byte("version = 1\n" + learned))
	if err != nil {
		t.Fatal(err)
	}
	root := t.TempDir()
	for name := range settings.Sprites {
		for _, path := range settings.Frames(name) {
			file, _ := Encoded(filepath.Join(root, path), plain(8, green))
			if err := os.WriteFile(file.Path, file.Data, 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
	return &fixture{T: t, Game: Game{Whole: project.Project{Root: root, Settings: settings}, Part: project.BonusPart,
		Found: &learn.Findings{Root: root, Settings: settings}, Level: &model.Level{Format: model.Ber}, TileSize: 4}}
}

func (f *fixture) plan(label string, names Names, frames []*image.NRGBA) (*Plan, error) {
	targets := f.Targets()
	target := targets[slices.IndexFunc(targets, func(t Target) bool { return t.Label == label })]
	return f.Plan(f.Context(), Request{Target: target, Frames: frames, Names: names, OverFloor: f.NeedsFloor(), Earlier: f.written})
}

func (f *fixture) use(label string, names Names, frames ...*image.NRGBA) *Plan {
	f.Helper()
	plan, err := f.plan(label, names, frames)
	if err == nil {
		err = plan.Write(f.Whole.Root)
	}
	if err != nil {
		f.Fatal(err)
	}
	f.Whole.Settings, _ = f.Settings(f.Whole.Settings, plan)
	f.written = append(f.written, plan.Images...)
	return plan
}

func (f *fixture) want(name string, side int, first, last color.NRGBA) {
	f.Helper()
	got, err := texture.Load(filepath.Join(f.Whole.Root, name))
	if err != nil {
		f.Fatal(name, err)
	}
	if img := got.Image; img.Rect.Dx() != side || img.NRGBAAt(0, 0) != first || img.NRGBAAt(side-1, side-1) != last {
		f.Errorf("%s is %v, from %v to %v", name, img.Rect, img.NRGBAAt(0, 0), img.NRGBAAt(side-1, side-1))
	}
}

const walker = "[sprites]\nfloor = 'floor.xpm'\nplayer = ['p0.xpm', 'p1.xpm']\nplayer_west = 'left.xpm'\n"

func TestLoadedNamesKeepTheirSizeAndGetTheFloor(t *testing.T) {
	f := newFixture(t, walker)
	plan := f.use("Player", LoadedNames, figures(4)...)
	f.want("p0.xpm", 8, red(0), green)
	f.want("p1.xpm", 8, red(2), green)
	f.want("left.xpm", 8, red(0), green)
	f.want(".cubber-old-art/1/p1.xpm", 8, green, green)
	if plan.Unused != 2 || len(plan.Replaced()) != 3 {
		t.Errorf("%d frames are unused, and it replaces %v", plan.Unused, plan.Replaced())
	}
	f.use("Floor", LoadedNames, plain(2, grey))
	f.want("p1.xpm", 8, red(2), grey)
	f.want(".cubber-old-art/2/p1.xpm", 8, red(2), green)
}

func TestASheetGetsTheFigureAndTheFloorInEachTile(t *testing.T) {
	f := newFixture(t, "[sprites]\nfloor = 'floor.xpm'\nplayer = 'player_sheet.xpm'\n")
	f.use("Player", LoadedNames, figures(1)...)
	floor := plain(2, grey)
	floor.SetNRGBA(1, 1, green)
	f.use("Floor", LoadedNames, floor)
	got, err := texture.Load(filepath.Join(f.Whole.Root, "player_sheet.xpm"))
	if err != nil {
		t.Fatal(err)
	}
	for at, want := range map[image.Point]color.NRGBA{{0, 0}: red(0), {4, 4}: red(0), {3, 0}: grey, {3, 3}: green, {7, 3}: green} {
		if c := got.Image.NRGBAAt(at.X, at.Y); c != want {
			t.Errorf("the pixel at %v is %v, want %v", at, c, want)
		}
	}
}

func TestNewNamesReplaceNothing(t *testing.T) {
	f := newFixture(t, walker)
	f.use("Player", NewNames, figures(3)...)
	f.use("Player", NewNames, figures(2)...)
	f.want("p0.xpm", 8, green, green)
	f.want("player_03.xpm", 4, red(2), green)
	if got := f.Whole.Frames("player"); !slices.Equal(got, []string{"player2_01.xpm", "player2_02.xpm"}) || f.Whole.Frames("player_west") != nil {
		t.Errorf("the sprites are %v", f.Whole.Sprites)
	}
	if f.Found.Settings.Sprites["player"] != "p0.xpm" {
		t.Error("shared settings were changed")
	}
}

func TestClearPixelsSuitTheGame(t *testing.T) {
	for settings, want := range map[string]color.NRGBA{
		"[game]\ncolour_key = '#FF00FF'\n[sprites]\nexit = 'e.xpm'": {0xff, 0, 0xff, 0xff},
		"[game]\ntexture_format = 'png'\n[sprites]\nexit = 'e.png'": {},
	} {
		f := newFixture(t, settings)
		f.use("Exit", LoadedNames, figures(1)...)
		f.want(f.Whole.Sprites["exit"], 8, red(0), want)
	}
}

func TestNineTilesBecomeWallPieces(t *testing.T) {
	f := newFixture(t, walker)
	const label = "Walls with edges, from 3×3 tiles"
	if _, err := f.plan(label, NewNames, figures(4)); err == nil {
		t.Error("four tiles fill nine pieces")
	}
	f.use(label, NewNames, figures(9)...)
	for i, name := range []string{"wall_edge_n_w", "wall_edge_n", "wall_edge_n_e", "wall_edge_w", "wall", "wall_edge_e", "wall_edge_s_w", "wall_edge_s", "wall_edge_e_s"} {
		f.want(f.Whole.Sprites[name], 4, red(i), green)
	}
}

func TestWallsThatShareAFileStillGetTheirOwnTiles(t *testing.T) {
	f := newFixture(t, walker)
	var err error
	f.Level, err = export.Decode([]byte("NO ./p0.xpm\nSO ./p0.xpm\nWE ./p0.xpm\nEA ./p0.xpm\nF 1,1,1\nC 2,2,2\n\n111\n1N1\n111\n"), model.Cub)
	if err != nil {
		t.Fatal(err)
	}
	plan := f.use("All four walls", LoadedNames, plain(2, red(0)), plain(2, red(1)), plain(2, red(2)), plain(2, red(3)))
	if text := string(export.Encode(f.WithHeader(f.Level, plan))); !strings.HasPrefix(text, "NO ./p0.xpm\nSO ./south.xpm\nWE ./west.xpm\nEA ./east.xpm\n") {
		t.Errorf("the level is:\n%s", text)
	}
	f.want("p0.xpm", 8, red(0), red(0))
	f.want("west.xpm", 64, red(2), red(2))
}

func TestALetterGetsFrames(t *testing.T) {
	f := newFixture(t, walker)
	f.Whole.Rules.Custom = &model.Custom{Tiles: []model.CustomTile{{Letter: 'X', Role: model.Enemy, Name: "Bat"}}}
	f.use("Letter X (Bat)", NewNames, figures(2)...)
	f.want(f.Whole.Rules.Declared().Tiles[0].Frames[1], 4, red(1), green)
}

func TestAFileThatAppearsAfterThePlanStays(t *testing.T) {
	f := newFixture(t, walker)
	plan, err := f.plan("Player", NewNames, figures(1))
	if err == nil {
		err = os.WriteFile(plan.Images[0].Path, []byte("mine"), 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	err = plan.Write(f.Whole.Root)
	if data, _ := os.ReadFile(plan.Images[0].Path); err == nil || string(data) != "mine" {
		t.Errorf("the write gives %v, and the file has %q", err, data)
	}
}
