package preview

import (
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"cubber/internal/spritename"
	"cubber/model"
)

// numbered gives each name a plain sprite of its own, and returns how to tell which one a pixel shows.
func numbered(names ...string) (Look, func(color.RGBA) string) {
	look := Look{Sprites: map[string][]image.Image{}}
	for i, name := range names {
		key, _, _ := strings.Cut(name, "#")
		look.Sprites[key] = append(look.Sprites[key], plain(color.RGBA{uint8(i), 1, 2, 255}))
	}
	return look, func(c color.RGBA) string {
		if c.G != 1 || c.B != 2 || int(c.R) >= len(names) {
			return "something else"
		}
		return names[c.R]
	}
}

// naivePieces follows the manual word by word. It returns the pieces that are equally good.
func naivePieces(rows []string, x, y int, has []string) []string {
	row := map[int]string{0: "_top", len(rows) - 1: "_bottom"}[y]
	column := map[int]string{0: "_left", len(rows[0]) - 1: "_right"}[x]
	for _, place := range []string{row + column, row, column} {
		if place != "" && slices.Contains(has, "wall"+place) {
			return []string{"wall" + place}
		}
	}
	open := func(way string) bool {
		nx, ny := x+strings.Count(way, "e")-strings.Count(way, "w"), y+strings.Count(way, "s")-strings.Count(way, "n")
		return ny < 0 || ny >= len(rows) || nx < 0 || nx >= len(rows[0]) || !strings.Contains("13H", rows[ny][nx:nx+1])
	}
	byPoints := map[int][]string{0: {"wall"}}
	for _, name := range has {
		ways, fits := strings.CutPrefix(name, "wall_edge_")
		points := 0
		for way := range strings.SplitSeq(ways, "_") {
			fits = fits && open(way) && (len(way) == 1 || !open(way[:1]) && !open(way[1:]))
			points += map[int]int{1: 100, 2: 1}[len(way)]
		}
		if fits {
			byPoints[points] = append(byPoints[points], name)
		}
	}
	return byPoints[slices.Max(slices.Collect(maps.Keys(byPoints)))]
}

func TestWallsTakeThePiecesThatTheManualNames(t *testing.T) {
	var view TopView // It is kept, so that a tile left over from the last level would show.
	rapid.Check(t, func(t *rapid.T) {
		has := append(rapid.SliceOfNDistinct(rapid.SampledFrom(spritename.WallPieces()), 0, 20, rapid.ID).Draw(t, "pieces"), "wall")
		look, nameOf := numbered(has...)
		art, width := NewArt(look), rapid.IntRange(2, 6).Draw(t, "width")
		for range 2 {
			rows := rapid.SliceOfN(rapid.StringOfN(rapid.SampledFrom([]rune("1111103HC")), width, width, -1), 2, 6).Draw(t, "rows")
			dst := canvasOf(8*width, 8*len(rows))
			view.Draw(dst, Top{Level: levelOf(model.Ber, rows...), Art: art, Viewport: Viewport{Cell: 8}})
			for y, row := range rows {
				for x, letter := range row {
					got, want := nameOf(dst.RGBAAt(8*x, 8*y)), naivePieces(rows, x, y, has)
					if (letter == '1' || letter == 'H') && !slices.Contains(want, got) {
						t.Fatalf("%d,%d shows %s, want one of %v", x, y, got, want)
					}
				}
			}
		}
	})
}

func TestSpritesTurnAndRun(t *testing.T) {
	look, nameOf := numbered("floor#0", "floor#1", "player#0", "player#1", "player_west#0", "player_west#1", "player_west#2",
		"collectible#0", "collectible#1", "enemy_west")
	art, level := NewArt(look), levelOf(model.Ber, "0PC1")
	actor := func(a Actor) *Actor { a.X, a.Y = 0.5, 0.5; return &a }
	for _, c := range []struct {
		top  Top
		x    int
		want string
	}{
		{Top{}, 0, "floor#0"},
		{Top{Motion: Motion{Time: frameTime}}, 0, "floor#1"},
		{Top{Motion: Motion{Time: frameTime}}, 1, "player#1"},
		{Top{Motion: Motion{Time: 3 * frameTime}}, 2, "collectible#1"},
		{Top{Player: actor(Actor{Facing: model.West}), Motion: Motion{Time: frameTime}}, 0, "player_west#0"},
		{Top{Player: actor(Actor{Facing: model.West, Frame: 5})}, 0, "player_west#2"},
		{Top{Player: actor(Actor{Facing: model.West}), PlayerAtStart: true}, 0, "player#0"},
		{Top{Player: actor(Actor{Facing: model.North})}, 0, "player#0"},
		{Top{Motion: Motion{Time: time.Second, Figures: []Figure{{X: 0.5, Y: 0.5, Tile: 'M', Facing: model.West}}}}, 0, "enemy_west"},
	} {
		dst := canvasOf(32, 8)
		c.top.Level, c.top.Art, c.top.Viewport = level, art, Viewport{Cell: 8}
		new(TopView).Draw(dst, c.top)
		if got := nameOf(dst.RGBAAt(8*c.x, 0)); got != c.want {
			t.Errorf("%s shows in place of %s", got, c.want)
		}
	}
	if got := nameOf(art.Portrait(level, 'C').RGBAAt(0, 0)); got != "collectible#0" || !art.Animated() {
		t.Errorf("the portrait is %s, and Animated is %v", got, art.Animated())
	}
}

func TestTheColourKeyIsLeftOut(t *testing.T) {
	blue, brown := color.NRGBA{0, 0, 255, 255}, color.NRGBA{0x80, 0x40, 0, 255}
	coin := func(around color.NRGBA) *image.NRGBA {
		img := image.NewNRGBA(image.Rect(0, 0, 3, 3))
		for i := range 9 {
			img.SetNRGBA(i%3, i/3, around)
		}
		img.SetNRGBA(1, 1, color.NRGBA{255, 208, 0, 255})
		return img
	}
	var cache Cache
	onBlue, onBrown := coin(blue), coin(brown)
	for _, c := range []struct {
		picture *image.NRGBA
		key     model.ColourKey
		alpha   uint8
	}{{onBlue, "", 0}, {onBlue, model.NoColourKey, 255}, {onBlue, "#804000", 255}, {onBrown, "", 255}, {onBrown, "#804000", 0}} {
		art := cache.NewArt(Look{ColourKey: c.key, Sprites: map[string][]image.Image{"collectible": {c.picture}}})
		got := art.Portrait(levelOf(model.Ber, "C"), 'C')
		if got.RGBAAt(0, 0).A != c.alpha || got.RGBAAt(32, 32).A != 255 {
			t.Errorf("with the key %q, %v became %v", c.key, c.picture.At(0, 0), got.RGBAAt(0, 0))
		}
	}
}

func TestASpriteLaidOverTheFloorStandsFree(t *testing.T) {
	floor, coin := image.NewNRGBA(image.Rect(0, 0, 8, 8)), image.NewNRGBA(image.Rect(0, 0, 8, 8))
	for i := range 64 {
		x, y := i%8, i/8
		floor.SetNRGBA(x, y, color.NRGBA{uint8(i), 90, 0, 255})
		coin.SetNRGBA(x, y, floor.NRGBAAt(x, y))
		if image.Pt(x, y).In(image.Rect(3, 3, 6, 6)) && (x != 4 || y != 4) { // A ring, whose middle is like the floor by chance.
			coin.SetNRGBA(x, y, color.NRGBA{255, 208, 0, 255})
		}
	}
	art, level := NewArt(Look{Sprites: map[string][]image.Image{"floor": {floor}, "collectible": {coin}}}), levelOf(model.Ber, "C")
	if got := art.Portrait(level, 'C'); got.RGBAAt(20, 20).A != 0 || got.RGBAAt(36, 36).A != 255 {
		t.Errorf("around the ring is %v, and in it %v", got.RGBAAt(20, 20), got.RGBAAt(36, 36))
	}
	dst := canvasOf(8, 8)
	new(TopView).Draw(dst, Top{Level: level, Art: art, Viewport: Viewport{Cell: 8}})
	if !slices.Equal(dst.Pix, coin.Pix) {
		t.Error("from above it differs from its file")
	}
}

func TestWallsStandOutOnALightBackdrop(t *testing.T) {
	for _, floor := range []uint8{0, 75, 90, 139, 200, 255} {
		for _, wall := range []uint8{0, 128, 210, 255} {
			look := Look{Floor: model.Colour{R: floor, G: floor, B: floor}}
			look.Walls[model.North] = plain(color.Gray{wall})
			dst := canvasOf(12, 4)
			new(TopView).Draw(dst, Top{Level: levelOf(model.Cub, " 10"), Art: NewArt(look), Viewport: Viewport{Cell: 4}, Backdrop: color.RGBA{0xDC, 0xDB, 0xE5, 0xFF}})
			luma := func(cell int) int { return pixelAt(dst, 4*cell, 0).luma() }
			if toFloor := luma(1) - luma(2); luma(0)-luma(1) < 55 || max(toFloor, -toFloor) < 65 {
				t.Errorf("floor %d, wall %d: empty space, wall and floor have the brightness %d, %d and %d", floor, wall, luma(0), luma(1), luma(2))
			}
		}
	}
}

// A brush step draws the whole view again, so pieces must cost about what built-in walls do.
func BenchmarkWallPieces(b *testing.B) {
	all, _ := numbered(append(spritename.WallPieces(), "wall", "floor")...)
	level := model.Build(model.Ber, 200, 200, func(c model.Cell) model.Tile { return model.Tile("101"[(c.X*c.X+c.Y*c.Y/3)%3]) })
	for _, c := range []struct {
		name string
		look Look
	}{{"built-in", Look{}}, {"all pieces", all}} {
		b.Run(c.name, func(b *testing.B) {
			var view TopView
			dst, top := canvasOf(1920, 1080), Top{Level: level, Art: NewArt(c.look), Viewport: Viewport{Cell: 16}}
			b.ReportAllocs()
			for b.Loop() {
				view.Draw(dst, top)
			}
		})
	}
}
