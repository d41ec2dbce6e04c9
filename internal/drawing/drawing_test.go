package drawing

import (
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cubber/model"
)

func textOf(level *model.Level) string {
	var rows []string
	for _, row := range level.Rows {
		rows = append(rows, string(model.AppendTiles(nil, row.Tiles)))
	}
	return strings.Join(rows, "/")
}

func levelOf(format model.Format, rules model.Rules, text string) *model.Level {
	rows := strings.Split(text, "/")
	return model.Build(format, len(rows[0]), len(rows), func(c model.Cell) model.Tile { return model.Tile(rows[c.Y][c.X]) }).WithRules(rules)
}

func declaring(tiles ...model.CustomTile) model.Rules {
	return model.Rules{Custom: &model.Custom{Tiles: tiles}}
}

// wantPlayable wants no problem from the validator, not even a warning, but for the size of the screen.
func wantPlayable(t *testing.T, level *model.Level) {
	t.Helper()
	if level.Format == model.Cub {
		level = level.WithScene(model.Scene{"NO": "n.xpm", "SO": "s.xpm", "WE": "w.xpm", "EA": "e.xpm", "F": "1,2,3", "C": "4,5,6"})
	}
	for _, p := range model.Validate(level).Problems {
		if p.Code != model.ExceedsScreen {
			t.Fatalf("%s: %s in\n%s", p.Code, p.Message, strings.ReplaceAll(textOf(level), "/", "\n"))
		}
	}
}

func written(t *testing.T, text string, scale int) string {
	t.Helper()
	walls, err := FromText(text, scale)
	if err != nil {
		t.Fatal(err)
	}
	return textOf(walls.Map(model.Ber))
}

func TestTextIsScaledAndCentred(t *testing.T) {
	if got, want := written(t, "hi\r\n!\n", 1), "10010111/10010010/11110010/10010010/10010111/00000000/00010000/00010000/00010000/00000000/00010000"; got != want {
		t.Errorf("got %s", got)
	}
	if got, want := written(t, "!", 2), "11/11/11/11/11/11/00/00/11/11"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestAccentsFallAway(t *testing.T) {
	for text, plain := range map[string]string{"éçñÖışğ": "ECNOISG", "e\u0301": "E", "Łøßœ": "LOSSOE", "l’a…": "L'A...", "❤\uFE0F": "♥"} {
		if written(t, text, 1) != written(t, plain, 1) {
			t.Errorf("%q is not drawn as %q", text, plain)
		}
	}
}

func TestTextThatCannotBeDrawn(t *testing.T) {
	for text, want := range map[string]string{"a한b€한": `characters: '한', '€'`, " \n": "type a word", "\u200b": "type a word", strings.Repeat("W", 20_000): "65,535"} {
		_, err := FromText(text, 1)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.9q: %v, want %q", text, err, want)
		}
	}
}

func TestEveryASCIISignHasAGlyphOfItsOwn(t *testing.T) {
	seen := map[glyph]rune{}
	for sign := ' '; sign <= '~'; sign++ {
		glyphs, known := glyphsOf(sign)
		if !known || len(glyphs) != 1 {
			t.Fatalf("%q has no glyph", sign)
		}
		g := glyphs[0]
		if slices.ContainsFunc(g[:], func(row string) bool { return len(row) != len(g[0]) }) {
			t.Errorf("%q is ragged", sign)
		}
		if other, taken := seen[g]; taken && !strings.EqualFold(string(sign), string(other)) {
			t.Errorf("%q looks like %q", sign, other)
		}
		seen[g] = sign
	}
}

func TestAnyWordMakesAPlayableLevelThatStillSpellsIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	const signs = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 \n"
	for range 150 {
		text := "O"
		for range random.IntN(8) {
			text += string(signs[random.IntN(len(signs))])
		}
		scale, format := 1+random.IntN(3), []model.Format{model.Ber, model.Cub}[random.IntN(2)]
		word, _ := FromText(text, scale)
		walls, _ := word.WithMargin(2)
		level, shut, err := walls.Playable(format)
		if err != nil || shut < 6*scale*scale {
			t.Fatalf("%q: %d cells are shut in; %v", text, shut, err)
		}
		wantPlayable(t, level)
		for i, isWall := range word.cells {
			c := cellAt(i, word.Size)
			if isWall != (level.At(model.Cell{X: c.X + 2, Y: c.Y + 2}) == '1') {
				t.Fatalf("%q differs at %v", text, c)
			}
		}
	}
}

var black, white = color.NRGBA{A: 255}, color.NRGBA{255, 255, 255, 255}

func pictureOf(width, height int, at func(x, y int) color.NRGBA) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.SetNRGBA(i%width, i/width, at(i%width, i/width))
	}
	return picture
}

func TestWhatIsDark(t *testing.T) {
	// The columns are black, dark grey, light grey, white, clear black, clear white, blue and yellow.
	colours := []color.NRGBA{black, {100, 100, 100, 255}, {180, 180, 180, 255}, white, {}, {255, 255, 255, 0}, {B: 255, A: 255}, {255, 255, 0, 255}}
	picture := pictureOf(24, 1, func(x, _ int) color.NRGBA { return colours[x/3] })
	for tracing, want := range map[Tracing]string{
		{Threshold: 50}: "11000010", {Threshold: 20}: "10000010", {Threshold: 80}: "11100010", {Threshold: 50, Invert: true}: "00110001",
	} {
		tracing.Size = image.Pt(8, 5)
		walls, err := FromPicture(t.Context(), picture, tracing)
		if err != nil {
			t.Fatal(err)
		}
		if got := textOf(walls.Map(model.Ber)); got != strings.Repeat(want+"/", 4)+want {
			t.Errorf("%+v gives %s, want rows of %s", tracing, got, want)
		}
	}
}

func TestTheSuggestedSize(t *testing.T) {
	checks := func(side int) func(x, y int) color.NRGBA {
		return func(x, y int) color.NRGBA { return []color.NRGBA{black, white}[(x/side+y/side)%2] }
	}
	for _, c := range []struct {
		width, height, side int
		want                image.Point
	}{{21, 15, 1, image.Pt(21, 15)}, {210, 150, 10, image.Pt(21, 15)}, {400, 100, 1, image.Pt(48, 12)}, {1, 1, 1, image.Pt(32, 32)}, {1, 900, 1, image.Pt(5, 32)}} {
		if got := SizeFor(pictureOf(c.width, c.height, checks(c.side)), UsualLimit()); got != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}

// hasRoom looks for a floor cell with two others beside it, which any area of three cells has.
func hasRoom(w *Walls) bool {
	isFloor := func(c model.Cell) bool { return c.X > 0 && c.Y > 0 && c.X < w.Size.X-1 && c.Y < w.Size.Y-1 && !w.At(c) }
	for i := range w.cells {
		c, beside := cellAt(i, w.Size), 0
		for _, d := range model.Directions() {
			if isFloor(c) && isFloor(c.Step(d)) {
				beside++
			}
		}
		if beside >= 2 {
			return true
		}
	}
	return false
}

func TestAnyPictureGivesAPlayableLevelOrHasNoRoom(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	made, refused := 0, 0
	for range 600 {
		darkShare := random.IntN(6) // From all white to all black.
		picture := pictureOf(1+random.IntN(40), 1+random.IntN(40), func(int, int) color.NRGBA {
			if random.IntN(5) < darkShare {
				return black
			}
			return []color.NRGBA{white, {}}[random.IntN(2)]
		})
		tracing := Tracing{Size: SizeFor(picture, UsualLimit()), Threshold: 1 + random.IntN(99), Invert: random.IntN(4) == 0}
		if random.IntN(2) == 0 {
			tracing.Size = image.Pt(5+random.IntN(30), 5+random.IntN(30))
		}
		walls, err := FromPicture(t.Context(), picture, tracing)
		if err != nil {
			t.Fatal(err)
		}
		level, _, err := walls.Playable([]model.Format{model.Ber, model.Cub}[random.IntN(2)])
		if errors.Is(err, ErrNoRoom) == hasRoom(walls) {
			t.Fatalf("%v for %s", err, textOf(walls.Map(model.Ber)))
		}
		if err != nil {
			refused++
			continue
		}
		made++
		wantPlayable(t, level)
		for i, isWall := range walls.cells {
			if isWall && level.At(cellAt(i, walls.Size)) != '1' {
				t.Fatalf("a wall is lost in %s", textOf(level))
			}
		}
	}
	if made < 100 || refused < 20 {
		t.Errorf("%d levels were made and %d refused", made, refused)
	}
}

func TestArtAsPeopleCopyIt(t *testing.T) {
	ber, cub := &model.Level{Format: model.Ber}, &model.Level{Format: model.Cub}
	for _, c := range []struct {
		name, text string
		like       *model.Level
		want       string
	}{
		{"dots and CRLF", "####\r\n#P.#\r\n####\r\n", ber, "1111/1P01/1111"},
		{"spaces", "####\n#@ #\n####", cub, "1111/1N01/1111"},
		{"ragged rooms", "  ####\n###  #\n#   ##\n#####", cub, "  1111/111001/100011/11111"},
		{"a maze with a way in", "# ###\n#   #\n### #", cub, "10111/10001/11101"},
		{"lettering", "#\n#\n###", ber, "100/100/111"},
		{"blocks", "███\n█░█\n███", ber, "111/101/111"},
		{"doubled blocks", "██████\n██  ██\n██████", ber, "111/101/111"},
		{"thick walls", "######\n##  ##\n######", ber, "111111/110011/111111"},
		{"spaced", "# # #\n# . #\n# # #", ber, "111/101/111"},
		{"stripes", "# #\n# #", ber, "101/101"},
		{"emoji", "⬛️⬛️⬛️\n⬛️⬜️⬛️\n⬛️⬛️⬛️", ber, "111/101/111"},
		{"first row without its indent", "###\n\t#.#\n\t###", ber, "111/101/111"},
		{"the other format", "#####\n#PCE#\n#####", cub, "11111/1PCE1/11111"},
		{"zeros for floor", "#####\n#0# #\n#####", cub, "11111/101 1/11111"},
		{"an unknown letter stays", "###\n#x#\n###", ber, "111/1x1/111"},
		{"a declared # stays", "###\n#.#\n###", ber.WithRules(declaring(model.CustomTile{Letter: '#', Role: model.Wall})), "###/#0#/###"},
	} {
		level, err := FromArt(c.text, c.like)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if textOf(level) != c.want {
			t.Errorf("%s: got %q, want %q", c.name, textOf(level), c.want)
		}
	}
	for _, text := range []string{"", "1111\n1#01\n1111", "#include <stdio.h>", "...", "F #ff0000", "NO a\n\n#####\n#####"} {
		if IsArt(text) {
			t.Errorf("%q is taken for art", text)
		}
	}
}

func FuzzFromArt(f *testing.F) {
	for _, seed := range []string{"###\n#.#\n###", "\n#", "██\n\t██\n\t██", "# #\n\n \n#\xff#"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		level, err := FromArt(text, &model.Level{Format: model.Ber})
		if err == nil && count(WithoutSpaces(level).Find(model.Wall)) == 0 {
			t.Errorf("%q has no wall", text)
		}
	})
}

func TestReplace(t *testing.T) {
	doors := declaring(model.CustomTile{Letter: '|', Role: model.Door, Between: model.NorthSouth}, model.CustomTile{Letter: '-', Role: model.Door, Between: model.WestEast})
	for _, c := range []struct {
		level    *model.Level
		columns  int
		from, to model.Tile
		want     string
		changed  int
	}{
		{levelOf(model.Ber, model.Rules{}, "1C1C/CP0E"), 4, 'C', '0', "1010/0P0E", 3},
		{levelOf(model.Ber, model.Rules{}, "1C1C/CP0E"), 2, 'C', '0', "101C/0P0E", 2},
		{levelOf(model.Ber, model.Rules{}, "1C1C/CP0E"), 4, 'C', 'C', "1C1C/CP0E", 0},
		{levelOf(model.Ber, model.Rules{}, "1x10"), 4, 'x', 'P', "1P10", 1},
		{levelOf(model.Cub, model.Rules{}, " 1  /1N11"), 4, ' ', '1', "1111/1N11", 3},
		{levelOf(model.Cub, model.Rules{}, "1N11"), 4, 'N', 'S', "1S11", 1},
		{levelOf(model.Cub, doors, "1x11/000x/0001"), 4, 'x', '|', "1-11/000|/0001", 2},
	} {
		cells := func(yield func(model.Cell) bool) {
			for i := range c.columns * c.level.Height() {
				if !yield(model.Cell{X: i % c.columns, Y: i / c.columns}) {
					return
				}
			}
		}
		next, changed, err := Replace(c.level, cells, c.from, c.to)
		if err != nil || textOf(next) != c.want || changed != c.changed {
			t.Errorf("%s: got %d, %v; want %s, %d", textOf(c.level), changed, err, c.want, c.changed)
		}
	}
	level := levelOf(model.Ber, model.Rules{}, "P0x1")
	_, _, err := Replace(level, level.Find(model.Floor), '0', 'P')
	if err == nil || !strings.Contains(err.Error(), "only one player") {
		t.Errorf("a second player gives %v", err)
	}
	if got := TilesIn(level); !slices.Equal(got, []model.Tile{'1', '0', 'P', 'x'}) {
		t.Errorf("the tiles are %v", got)
	}
}
