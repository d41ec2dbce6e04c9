package artset

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"cubber/assets"
	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/learn"
	"cubber/internal/newfile"
	"cubber/internal/sheet"
)

// writeNamelessGame adds a figure to writeGame's, whose name does not tell who it is.
func writeNamelessGame(t *testing.T) (root string) {
	root = writeGame(t)
	code := "void more(t_game *g) {\n"
	for _, name := range []string{"zork_down", "zork_left", "zork_up"} {
		succeed(t, export.WriteFiles([]export.File{must(newfile.Image(filepath.Join(root, "art", name+".png"), image.NewNRGBA(image.Rect(0, 0, 64, 64)), texture.PNG))}))
		code += "\tg->" + name + ` = mlx_load_png("art/` + name + ".png\");\n"
	}
	succeed(t, os.WriteFile(filepath.Join(root, "more.c"), []byte(code+"}\n"), 0o666))
	return root
}

// sortingOf starts on a game whose sprites are those that were found, but for the corrected ones.
func sortingOf(t *testing.T, root string, corrected map[string]string, moved Corrections) *Sorting {
	found := must(learn.Game(t.Context(), root))
	settings := project.Settings{Sprites: corrected}.Or(found.Settings)
	return NewSorting(must(OwnImages(t.Context(), project.Project{Root: root, Settings: settings}, found, OutputFor(settings))), moved)
}

func kindNamed(name string) Kind {
	return Kinds()[slices.IndexFunc(Kinds(), func(kind Kind) bool { return kind.Name == name })]
}

func (s *Sorting) image(name string) OwnImage {
	return s.Images[slices.IndexFunc(s.Images, func(own OwnImage) bool { return filepath.Base(own.Path) == name+".png" })]
}

func wantKinds(t *testing.T, s *Sorting, want map[string]string) {
	t.Helper()
	for name, kind := range want {
		if got := s.image(name).Kind.Name; got != kind {
			t.Errorf("%s is in the row %s, want %s", name, got, kind)
		}
	}
}

func TestACorrectedSpriteTakesItsOtherPosesAlong(t *testing.T) {
	root := writeNamelessGame(t)
	wantKinds(t, sortingOf(t, root, nil, nil), map[string]string{"zork_down": "Keep mine", "zork_left": "Keep mine"})
	corrected := sortingOf(t, root, map[string]string{"player": "art/zork_down.png"}, nil)
	wantKinds(t, corrected, map[string]string{"zork_down": "Player", "zork_left": "Player", "zork_up": "Player", "menu": "Keep mine"})
}

func TestAFamilyMovesTogetherAndKeepsItsFacings(t *testing.T) {
	root, moved := writeNamelessGame(t), Corrections{}
	s := sortingOf(t, root, nil, moved)
	s.Toggle(s.image("zork_down"))
	s.Toggle(s.image("zork_up"))
	s.MoveTo(kindNamed("Player"))
	want := map[string]string{"zork_down": "Player", "zork_left": "Player", "zork_up": "Keep mine", "menu": "Keep mine"}
	wantKinds(t, s, want)
	wantKinds(t, sortingOf(t, root, nil, moved), want)

	files := must(must(Named("meadow")).InPlaceOf(t.Context(), []OwnImage{s.image("zork_left"), s.image("zork_up")}))
	if len(files) != 1 || !bytes.Equal(decode(files[0]).Pix, assets.Sprite("meadow/west-0").Pix) {
		t.Errorf("%d files are written, or the figure does not look left", len(files))
	}
}

func TestAnImageThatIsTooLargeCannotBeMoved(t *testing.T) {
	root := writeGame(t)
	succeed(t, export.WriteFiles([]export.File{must(newfile.Image(filepath.Join(root, "art", "menu.png"), image.NewNRGBA(image.Rect(0, 0, MaxSize+1, 9)), texture.PNG))}))
	s := sortingOf(t, root, nil, Corrections{})
	s.Toggle(s.image("menu"))
	if slices.ContainsFunc(Kinds(), s.CanMoveTo) {
		t.Error("a row is offered")
	}
	s.MoveTo(kindNamed("Floor"))
	wantKinds(t, s, map[string]string{"menu": "Keep mine"})
}

func TestKeepingAnImageCorrectsNoSetting(t *testing.T) {
	root := writeGame(t)
	s := sortingOf(t, root, nil, Corrections{})
	s.Toggle(s.image("grass"))
	s.MoveTo(Kept)
	if next, changed := s.Correct(project.Settings{Sprites: map[string]string{"floor": "art/grass.png"}}, root); changed {
		t.Errorf("the sprites are now %v", next.Sprites)
	}
}

func TestAFigureInPlaceOfAnUnreadableImageStandsOnTheFloor(t *testing.T) {
	root := writeGame(t)
	succeed(t, os.WriteFile(filepath.Join(root, "art", "door.png"), []byte("damaged"), 0o666))
	files := must(must(Named("meadow")).InPlaceOf(t.Context(), []OwnImage{sortingOf(t, root, nil, nil).image("door")}))
	if !decode(files[0]).Opaque() {
		t.Error("the exit has clear pixels")
	}
}

func TestAnImageThatCoversManyTilesIsKeptUnlessItIsTheFloor(t *testing.T) {
	root, screen := writeGame(t), image.NewNRGBA(image.Rect(0, 0, 680, 540))
	draw.Draw(screen, screen.Rect, image.White, image.Point{}, draw.Src)
	for _, name := range []string{"ghost.png", "grass.png"} {
		succeed(t, export.WriteFiles([]export.File{must(newfile.Image(filepath.Join(root, "art", name), screen, texture.PNG))}))
	}
	wantKinds(t, sortingOf(t, root, nil, nil), map[string]string{"ghost": "Keep mine", "grass": "Floor", "strip": "Collectible"})
}

func TestAFigureInAWideMarginKeepsItsPlaceInAllFrames(t *testing.T) {
	root, place := writeGame(t), image.Rect(100, 140, 164, 204)
	for name, drawn := range map[string]image.Rectangle{"hero_l0": place.Inset(9), "hero_l1": place} {
		padded := image.NewNRGBA(image.Rect(0, 0, 300, 300))
		draw.Draw(padded, drawn, image.White, image.Point{}, draw.Src)
		succeed(t, export.WriteFiles([]export.File{must(newfile.Image(filepath.Join(root, "art", name+".png"), padded, texture.PNG))}))
	}
	s := sortingOf(t, root, nil, nil)
	files := must(must(Named("meadow")).InPlaceOf(t.Context(), []OwnImage{s.image("hero_l0"), s.image("hero_l1")}))
	want := image.NewNRGBA(image.Rect(0, 0, 300, 300))
	draw.Draw(want, place, assets.Sprite("meadow/west-0"), image.Point{}, draw.Src)
	if got := decode(files[0]); !bytes.Equal(got.Pix, want.Pix) {
		t.Errorf("the figure is at %v of %v", sheet.FigureInMargin(got, 64), got.Rect)
	}
}

func TestFramesThatAreLargerThanATileEachGetAFigure(t *testing.T) {
	root, place := writeGame(t), image.Rect(60, 70, 124, 134)
	frame, want := image.NewNRGBA(image.Rect(0, 0, 192, 192)), image.NewNRGBA(image.Rect(0, 0, 1152, 576))
	draw.Draw(frame, place, image.White, image.Point{}, draw.Src)
	succeed(t, export.WriteFiles([]export.File{
		must(newfile.Image(filepath.Join(root, "art", "hero.png"), sheet.Repeated(frame, want.Rect.Size()), texture.PNG)),
		{Path: filepath.Join(root, "fit.c"), Data: []byte("void fit(void) { mlx_resize_image(i, 64, 64); }")},
	}))
	for i := range 18 {
		figure := assets.Sprite(assets.SpriteName(fmt.Sprintf("meadow/south-%d", i%6%frameCount)))
		draw.Draw(want, place.Add(image.Pt(i%6*192, i/6*192)), figure, image.Point{}, draw.Src)
	}
	files := must(must(Named("meadow")).InPlaceOf(t.Context(), []OwnImage{sortingOf(t, root, nil, nil).image("hero")}))
	if got := decode(files[0]); got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) {
		t.Errorf("the sheet of %v does not have a player in each frame", got.Rect)
	}
}

func TestATrapThatChangesKeepsItsFrames(t *testing.T) {
	root := writeGame(t)
	wantKinds(t, sortingOf(t, root, nil, nil), map[string]string{"ouch": "Trap"})
	succeed(t, export.WriteFiles([]export.File{
		must(newfile.Image(filepath.Join(root, "art", "ouch2.png"), assets.Sprite(assets.Trap), texture.PNG)),
		{Path: filepath.Join(root, "up.c"), Data: []byte(`void up(t_game *g) { g->spikes_up = mlx_load_png("art/ouch2.png"); }`)},
	}))
	wantKinds(t, sortingOf(t, root, nil, nil), map[string]string{"ouch": "Keep mine", "ouch2": "Keep mine"})
}

func TestASecondSetIsSortedByTheUsersOwnImages(t *testing.T) {
	root := writeGame(t)
	before := sortingOf(t, root, nil, nil)
	succeed(t, Write(root, must(must(Named("meadow")).InPlaceOf(t.Context(), before.Images))))
	redrawn := assets.Sprite("station/wall")
	succeed(t, export.WriteFiles([]export.File{must(newfile.Image(before.image("tree").Path, redrawn, texture.PNG))}))
	after := sortingOf(t, root, nil, nil)
	if !bytes.Equal(after.image("baked").Thumbnail.Pix, before.image("baked").Thumbnail.Pix) || !bytes.Equal(after.image("tree").Thumbnail.Pix, redrawn.Pix) {
		t.Error("a row shows the first set's picture, or one that the user has replaced since")
	}
}
