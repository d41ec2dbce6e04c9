package artset

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/assets"
	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/learn"
	"cubber/internal/newfile"
	"cubber/internal/sheet"
	"cubber/model"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func decode(file export.File) *image.NRGBA {
	return must(texture.Decode(bytes.NewReader(file.Data))).Image
}

func TestEverySetIsWhole(t *testing.T) {
	seen := map[string]string{}
	for _, set := range All() {
		output := Output{TileSize: 32, WallSize: 32, Format: texture.PNG}
		for _, file := range slices.Concat(must(set.Sprites(set.Name, output)), must(set.PlainWalls(set.Name, output))) {
			picture, name := decode(file), stem(filepath.Base(file.Path))
			isFigure := !slices.Contains([]string{"wall", "floor", "north", "south", "west", "east"}, name) && file.Path != filepath.Join(dungeon, "trap.png")
			if picture.Opaque() == isFigure || picture.NRGBAAt(16, 18).A == 0 {
				t.Errorf("%s is blank, or has the wrong background", file.Path)
			}
			isFirstFrame := slices.Contains([]string{"player", "collectible", "enemy"}, name)
			if twin := seen[string(picture.Pix)]; twin != "" && !isFirstFrame {
				t.Errorf("%s is the same as %s", file.Path, twin)
			} else if !isFirstFrame {
				seen[string(picture.Pix)] = file.Path
			}
		}
	}
}

func TestXPMHasNoClearPixelsAtAnySize(t *testing.T) {
	for _, side := range []int{MinSize, 32, 48, 50, 96} {
		for _, file := range must(must(Named("meadow")).Sprites("", Output{TileSize: side, Format: texture.XPM}))[:7] {
			if picture := decode(file); !picture.Opaque() || picture.Rect.Size() != image.Pt(side, side) {
				t.Errorf("%s is not an opaque square of %d pixels", file.Path, side)
			}
		}
	}
}

func TestAnOddSizeKeepsBothEyesAlike(t *testing.T) {
	face := scaled(assets.Sprite("meadow/south-0"), 48)
	const row = 23
	for x := 16; x < 22; x++ {
		if left, right := face.NRGBAAt(x, row), face.NRGBAAt(47-x, row); left != right {
			t.Errorf("column %d is %v, and its mirror %v", x, left, right)
		}
	}
}

func TestDressKeepsWhatTheGameMayNeed(t *testing.T) {
	const rows = "\n111\n1N1\n111\n"
	path := filepath.Join(t.TempDir(), "a.cub")
	succeed(t, os.WriteFile(path, []byte("NO ./n.png\nSO s.png\nWE w.png\nEA e.png\nF 1,2,3\nC sky.png\n"+rows), 0o666))
	set, level := must(Named("station")), must(export.Open(path))
	dressed := set.Dress(level, project.Settings{TexturesFolder: "art", TextureFormat: "png"})
	want := "NO ./art/cubber_hull.png\nSO art/cubber_porthole.png\nWE art/cubber_console.png\nEA art/cubber_reactor.png\nF 54,67,95\nC sky.png\n" + rows
	if got := string(export.Encode(dressed)); got != want {
		t.Errorf("got\n%s", got)
	}
	if !set.IsIn(dressed) || set.IsIn(level) || !export.IsBuiltin(dressed.Scene()[model.NorthTexture]) {
		t.Error("the walls are not known again")
	}
}

const source = `#include "MLX42.h"
#define TILE_SIZE 64
#define ENV_C_BL "art/wall_corner_bot.png"
void load(t_game *g) {
	g->wall = mlx_load_png("art/tree.png");
	g->floor = mlx_load_png("art/grass.png");
	g->player = mlx_load_png("art/hero.png");
	g->player_left = mlx_load_png("art/hero_l0.png");
	g->player_left2 = mlx_load_png("art/hero_l1.png");
	g->player_up = mlx_load_png("art/hero2b.png");
	g->coin = mlx_load_png("art/strip.png");
	g->exit = mlx_load_png("art/door.png");
	g->exit_open = mlx_load_png("art/baked.png");
	g->enemy_left = mlx_load_png("art/ghost.png");
	g->spikes = mlx_load_png("art/ouch.png");
	g->menu = mlx_load_png("art/menu.png");
}`

// writeGame writes an MLX42 so_long. Its images are clear and 64 pixels wide, but for a strip of four and an opaque one.
func writeGame(t *testing.T) (root string) {
	root = t.TempDir()
	files := []export.File{
		{Path: filepath.Join(root, "Makefile"), Data: []byte("so_long:\n\tcc main.c -o so_long\n")},
		{Path: filepath.Join(root, "main.c"), Data: []byte(source)},
	}
	for name := range strings.FieldsSeq("wall_corner_bot tree grass hero hero_l0 hero_l1 hero2b strip door baked ghost ouch menu unused") {
		picture := image.NewNRGBA(image.Rect(0, 0, 64, 64))
		switch name {
		case "strip":
			picture = image.NewNRGBA(image.Rect(0, 0, 256, 64))
		case "baked":
			draw.Draw(picture, picture.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
		}
		files = append(files, must(newfile.Image(filepath.Join(root, "art", name+".png"), picture, texture.PNG)))
	}
	succeed(t, export.WriteFiles(files))
	return root
}

func dressing(t *testing.T, root, set string) (files []export.File, others []string) {
	found := must(learn.Game(t.Context(), root))
	files, others, err := must(Named(set)).UnderOwnNames(t.Context(), project.Project{Root: root, Settings: found.Settings}, found, OutputFor(found.Settings))
	succeed(t, err)
	return files, others
}

func TestEachLoadedImageGetsItsPicture(t *testing.T) {
	root := writeGame(t)
	files, others := dressing(t, root, "meadow")
	sprite := func(name assets.SpriteName) *image.NRGBA { return assets.Sprite("meadow/" + name) }
	strip, ghost := image.NewNRGBA(image.Rect(0, 0, 256, 64)), image.NewNRGBA(image.Rect(0, 0, 64, 64))
	for i, name := range []assets.SpriteName{"collectible-0", "collectible-1", "collectible-2", "collectible-3"} {
		draw.Draw(strip, image.Rect(64*i, 0, 256, 64), sprite(name), image.Point{}, draw.Src)
	}
	enemy := sprite("enemy-0")
	for i := range 64 * 64 {
		ghost.Set(63-i%64, i/64, enemy.At(i%64, i/64))
	}
	want := map[string]*image.NRGBA{
		"tree": sprite("wall"), "wall_corner_bot": sprite("wall"), "grass": sprite("floor"), "strip": strip, "ghost": ghost,
		"hero": sprite("south-0"), "hero_l0": sprite("west-0"), "hero_l1": sprite("west-1"), "hero2b": sprite("north-0"),
		"ouch": sprite("trap"), "door": sprite("exit-closed"), "baked": texture.Over(sprite("exit-open"), sprite("floor")),
	}
	for _, file := range files {
		if picture := want[stem(filepath.Base(file.Path))]; picture == nil || !bytes.Equal(decode(file).Pix, picture.Pix) {
			t.Errorf("%s has the wrong picture", file.Path)
		}
	}
	if len(files) != len(want) || !slices.Equal(others, []string{filepath.Join(root, "art", "menu.png")}) {
		t.Errorf("%d files are replaced, and %v stay", len(files), others)
	}
}

func TestAGameThatResizesGetsWholeTiles(t *testing.T) {
	for _, shape := range []image.Rectangle{image.Rect(0, 0, 90, 50), image.Rect(0, 0, 16, 16), image.Rect(0, 0, MaxSize+1, MaxSize+1)} {
		root := writeGame(t)
		wall := must(newfile.Image(filepath.Join(root, "art", "tree.png"), image.NewNRGBA(shape), texture.PNG))
		succeed(t, export.WriteFiles([]export.File{wall, {Path: filepath.Join(root, "fit.c"), Data: []byte("void fit(void) { mlx_resize_image(i, 64, 64); }")}}))
		files, _ := dressing(t, root, "meadow")
		at := slices.IndexFunc(files, func(file export.File) bool { return file.Path == wall.Path })
		if picture := decode(files[at]); !bytes.Equal(picture.Pix, assets.Sprite("meadow/wall").Pix) {
			t.Errorf("the wall is not one tile: %v", picture.Rect)
		}
	}
}

func TestEachTileOfASheetGetsAFigure(t *testing.T) {
	root := writeGame(t)
	old := must(newfile.Image(filepath.Join(root, "art", "hero.png"), sheet.Repeated(assets.Player(0, 0), image.Pt(130, 193)), texture.PNG))
	succeed(t, export.WriteFiles([]export.File{old}))
	files, _ := dressing(t, root, "meadow")
	picture := decode(files[slices.IndexFunc(files, func(file export.File) bool { return file.Path == old.Path })])
	want := image.NewNRGBA(image.Rect(0, 0, 130, 193))
	for i := range 6 {
		frame := assets.Sprite([]assets.SpriteName{"meadow/south-0", "meadow/south-1"}[i%2])
		draw.Draw(want, frame.Rect.Add(image.Pt(i%2*64, i/2*64)), frame, image.Point{}, draw.Src)
	}
	if picture.Rect != want.Rect || !bytes.Equal(picture.Pix, want.Pix) {
		t.Errorf("the sheet of %v does not have a player in each tile", picture.Rect)
	}
}

func TestAChangeShowsBothPictures(t *testing.T) {
	files, _ := dressing(t, writeGame(t), "meadow")
	changes := Changes(files, 16)
	strip := changes[slices.IndexFunc(changes, func(c Change) bool { return filepath.Base(c.Path) == "strip.png" })]
	if len(changes) != len(files) || strip.Old.Rect.Size() != image.Pt(32, 8) || bytes.Equal(strip.Old.Pix, strip.New.Pix) {
		t.Errorf("%d of %d files change, and the strip is shown at %v", len(changes), len(files), strip.Old.Rect)
	}
}

func TestOwnImagesComeBackAfterSeveralSets(t *testing.T) {
	root := writeGame(t)
	hero, tree := filepath.Join(root, "art", "hero.png"), filepath.Join(root, "art", "tree.png")
	own := string(must(os.ReadFile(hero)))
	wear := func(set string) {
		files, _ := dressing(t, root, set)
		succeed(t, Write(root, files))
	}
	wantFile := func(path, want string) {
		t.Helper()
		if string(must(os.ReadFile(path))) != want {
			t.Errorf("%s has other bytes", path)
		}
	}
	wear("meadow")
	succeed(t, os.WriteFile(tree, []byte("changed between two sets"), 0o666))
	wear("station")
	succeed(t, os.WriteFile(hero, []byte("changed after them"), 0o666))
	succeed(t, Restore(root, must(OldImages(root))))

	wantFile(hero, own)
	wantFile(tree, "changed between two sets")
	wantFile(filepath.Join(root, BackupFolder, "1", "art", "tree.png"), own)
	wantFile(filepath.Join(root, BackupFolder, "3", "art", "hero.png"), "changed after them")
	wantFile(filepath.Join(root, BackupFolder, ".gitignore"), "*\n")
}

func TestNothingIsReplacedWithoutABackup(t *testing.T) {
	root := writeGame(t)
	succeed(t, os.WriteFile(filepath.Join(root, BackupFolder), []byte("in the way"), 0o666))
	files, _ := dressing(t, root, "meadow")
	err := Write(root, files)
	if err == nil || len(newfile.Replaced(files)) != len(files) {
		t.Errorf("got %v, and %d of %d images are left", err, len(newfile.Replaced(files)), len(files))
	}
}

func TestAFigureInALowImageIsWhole(t *testing.T) {
	set, enemy := All()[0], subject{role: model.Enemy}
	low := set.draw(enemy, canvas{size: image.Pt(64, 42), tile: 64})
	whole := set.draw(enemy, canvas{size: image.Pt(42, 42), tile: 42})
	for y := range 42 {
		for x := range 42 {
			if low.NRGBAAt(x+11, y) != whole.NRGBAAt(x, y) {
				t.Fatalf("the figure differs at %d,%d", x, y)
			}
		}
	}
}
