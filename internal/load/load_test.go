package load

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/model"
	"cubber/preview"
)

const (
	cub = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 4,5,6\n\n11111\n1N001\n11111\n"
	ber = "111111\n1PCEG1\n111111\n"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t testing.TB, root, name, text string) string {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(root, name), []byte(text), 0o666))
	return filepath.Join(root, name)
}

// xpm is a square of one colour, with the given red and no green or blue.
func xpm(side int, red uint8) string {
	row := `"` + strings.Repeat("a", side) + "\",\n"
	return fmt.Sprintf("/* XPM */\n\"%d %[1]d 1 1\",\n\"a c #%02X0000\",\n%s", side, red, strings.Repeat(row, side))
}

// game returns a folder with the four textures that cub names.
func game(t testing.TB, side int) string {
	root := t.TempDir()
	for _, name := range []string{"n.xpm", "s.xpm", "w.xpm", "e.xpm"} {
		put(t, root, name, xpm(side, 10))
	}
	return root
}

// counting returns a cache, and how often it has decoded a file.
func counting() (*Cache, *atomic.Int32) {
	c, decodes := NewCache(), new(atomic.Int32)
	c.decode = func(file string) (*texture.Texture, error) {
		decodes.Add(1)
		return texture.Load(file)
	}
	return c, decodes
}

func loaded(t testing.TB, c *Cache, r Request) Map {
	t.Helper()
	m, err := c.Map(r)
	must(t, errors.Join(err, m.ProjectErr))
	return m
}

func codes(v model.Verdict) (codes []model.Code) {
	for _, p := range v.Problems {
		codes = append(codes, p.Code)
	}
	return codes
}

func liveBytes() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestMapsThatShareTexturesDecodeEachOnce(t *testing.T) {
	root := game(t, 256)
	put(t, root, "e.xpm", "This one is not an image, which is found out once too.")
	c, decodes := counting()
	var all sync.WaitGroup
	for i := range 200 {
		path := put(t, root, fmt.Sprint(i, ".cub"), cub)
		all.Go(func() {
			if m, err := c.Map(Request{Path: path}); err != nil || !slices.Equal(codes(m.Verdict), []model.Code{model.TextureUnreadable}) {
				t.Errorf("%v, %v", err, codes(m.Verdict))
			}
		})
	}
	all.Wait()
	if decodes.Load() != 4 {
		t.Errorf("%d decodes", decodes.Load())
	}
}

func TestAChangedFileIsReadAgain(t *testing.T) {
	root, c := game(t, 2), NewCache()
	request, north := Request{Path: put(t, root, "a.cub", cub)}, filepath.Join(root, "n.xpm")
	rewrite := func(text string, age time.Duration) {
		put(t, root, "n.xpm", text)
		must(t, os.Chtimes(north, time.Time{}, time.Unix(1e9, 0).Add(age)))
	}
	art := loaded(t, c, request).Art
	for _, step := range []struct {
		name   string
		change func()
		red    uint8
	}{
		{"removed", func() { must(t, os.Remove(north)) }, 0},
		{"back", func() { rewrite(xpm(2, 20), 0) }, 20},
		{"another time", func() { rewrite(xpm(2, 30), time.Hour) }, 30},
		{"another size", func() { rewrite(xpm(4, 40), time.Hour) }, 40},
	} {
		step.change()
		wasOutdated := art.Outdated()
		art = loaded(t, c, request).Art
		var red uint8
		if content := art.Textures[model.NorthTexture].Content; content != nil {
			red = content.Image.Pix[0]
		}
		if !wasOutdated || art.Outdated() || red != step.red || len(art.Files) != 4 || art.Files[1] != north {
			t.Errorf("%s: outdated %v and then %v, red %d, files %v", step.name, wasOutdated, art.Outdated(), red, art.Files)
		}
	}
}

func TestAnErrorOfTheSystemIsNotRemembered(t *testing.T) {
	c, file := NewCache(), filepath.Join(game(t, 2), "n.xpm")
	c.decode = func(string) (*texture.Texture, error) { return nil, syscall.EMFILE }
	_, first := c.Texture(file)
	c.decode = texture.Load
	if _, second := c.Texture(file); first == nil || second != nil {
		t.Errorf("%v, and then %v", first, second)
	}
}

func TestTheCacheKeepsTheLastTexturesAndThoseInUse(t *testing.T) {
	const side, size = 512, 4 * 512 * 512
	root := t.TempDir()
	c, decodes := counting()
	c.limit = 3 * size
	file := func(i int) string { return filepath.Join(root, fmt.Sprint(i, ".xpm")) }
	before := liveBytes()
	var held *texture.Texture
	for i := range 20 {
		put(t, root, filepath.Base(file(i)), xpm(side, uint8(i)))
		content, err := c.Texture(file(i))
		must(t, err)
		if i == 0 {
			held = content
		}
	}
	if grown := liveBytes() - before; grown > 5*size {
		t.Errorf("%d textures are in memory, want the last 3 and the one that is held", grown/size)
	}
	for _, step := range []struct{ file, decodes int }{{17, 20}, {19, 20}, {0, 20}, {17, 20}, {1, 21}} {
		content, err := c.Texture(file(step.file))
		if err != nil || int(decodes.Load()) != step.decodes || step.file == 0 && content != held {
			t.Errorf("file %d: %v, after %d decodes", step.file, err, decodes.Load())
		}
	}
}

func TestLevelsInOtherColoursShareTheirPreparedWalls(t *testing.T) {
	root, c := game(t, 1024), NewCache()
	c.limit = 0 // The open levels alone must keep the textures.
	before := liveBytes()
	var open []Map
	for i := range 99 {
		m := loaded(t, c, Request{Path: put(t, root, "a.cub", strings.Replace(cub, "F 1", fmt.Sprint("F ", i), 1))})
		m.Art.Preview()
		open = append(open, m)
	}
	grown := (liveBytes() - before) >> 20
	t.Logf("99 levels take %d MiB", grown)
	if grown > 100 { // The four walls take 38 MiB, decoded and prepared.
		t.Fail()
	}
	last, view := open[len(open)-1], image.NewRGBA(image.Rect(0, 0, 40, 40))
	new(preview.Raycaster).Draw(view, preview.View{Level: last.Level, Art: last.Art.Preview(), Eye: model.Pose{X: 1.5, Y: 1.5, Angle: 1.57}})
	if wall, floor := view.RGBAAt(20, 20), view.RGBAAt(20, 39); wall != (color.RGBA{10, 0, 0, 255}) || floor != (color.RGBA{98, 2, 3, 255}) {
		t.Errorf("the wall is %v and the floor %v", wall, floor)
	}
}

func TestASheetShowsItsFirstTile(t *testing.T) {
	root := t.TempDir()
	put(t, root, "coins.xpm", "/* XPM */\n\"32 16 1 1\",\n\"a c #FF0000\",\n"+strings.Repeat(`"`+strings.Repeat("a", 32)+"\",\n", 16))
	game := project.Project{Root: root, Settings: project.Settings{Sprites: map[string]string{"collectible": "coins.xpm"}}}
	game.Rules.TileSize = 16
	m := loaded(t, NewCache(), Request{Path: put(t, root, "a.ber", ber), Project: &game})
	if got := m.Art.look().Standard[model.Collectible].Bounds(); got != image.Rect(0, 0, 16, 16) {
		t.Errorf("the collectible is %v", got)
	}
}

func TestWhichSettingsHold(t *testing.T) {
	root, c := game(t, 2), NewCache()
	path, scene := put(t, root, "a.ber", ber), model.Scene{model.NorthTexture: "s.xpm"}
	check := func(r Request, valid bool, north string) Map {
		t.Helper()
		r.Path, r.DefaultScene = path, scene
		m := loaded(t, c, r)
		if got := m.Art.Textures[model.NorthTexture].Value; m.Verdict.Valid() != valid || got != north {
			t.Errorf("%+v: %v, shown in %q", r, codes(m.Verdict), got)
		}
		return m
	}
	check(Request{}, false, "s.xpm")
	put(t, root, project.FileName, "version = 1\n[scene]\nnorth = 'w.xpm'\n[tiles.G]\nrole = 'floor'\n")
	check(Request{}, true, "w.xpm")
	check(Request{CheckOnly: true}, true, "")
	check(Request{NoTextures: true}, true, "")
	check(Request{Project: &project.Project{Root: root}}, false, "s.xpm")
	if m := check(Request{Mandatory: true}, false, "w.xpm"); !Check(m.Level, m.Art, Request{}).Valid() {
		t.Error("Mandatory changed the level's rules")
	}
	put(t, root, project.FileName, "not TOML")
	if m, err := c.Map(Request{Path: path}); err != nil || m.ProjectErr == nil || m.Verdict.Valid() {
		t.Errorf("a wrong cubber.toml gives %v and %v", err, m.ProjectErr)
	}
}

func TestALevelWithoutAFileHasOnlyBuiltInTextures(t *testing.T) {
	t.Chdir(game(t, 2))
	level, err := export.Decode([]byte(cub), model.Cub)
	must(t, err)
	if m := loaded(t, NewCache(), Request{Level: level}); m.Verdict.Valid() || len(m.Art.Files) > 0 {
		t.Errorf("it reads %v from the working folder", m.Art.Files)
	}
	level = level.WithScene(export.DefaultScene(nil))
	c, images := NewCache(), map[image.Image]bool{}
	for _, pending := range []bool{true, false} {
		m := loaded(t, c, Request{Level: level, BuiltinsPending: pending})
		for _, wall := range m.Art.Textures {
			images[wall.Image()] = true
		}
		if m.Verdict.Valid() != pending || len(images) != 4 {
			t.Errorf("pending %v: %v, and %d images so far", pending, codes(m.Verdict), len(images))
		}
	}
}

// BenchmarkCheck checks maps that share four 1024×1024 XPM files of 256 colours, as cubber-cli check does.
func BenchmarkCheck(b *testing.B) {
	root, img := b.TempDir(), image.NewGray(image.Rect(0, 0, 1024, 1024))
	for i := range img.Pix {
		img.Pix[i] = uint8(i * i >> 5)
	}
	var data bytes.Buffer
	must(b, texture.Encode(&data, img, texture.XPM))
	for _, name := range []string{"n.xpm", "s.xpm", "w.xpm", "e.xpm"} {
		put(b, root, name, data.String())
	}
	var paths []string
	for i := range 200 {
		paths = append(paths, put(b, root, fmt.Sprint(i, ".cub"), cub))
	}
	for _, count := range []int{1, 200} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				c := NewCache()
				for _, path := range paths[:count] {
					loaded(b, c, Request{Path: path, CheckOnly: true})
				}
			}
		})
	}
}
