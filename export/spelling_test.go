package export_test

import (
	"encoding/binary"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/export"
	"cubber/model"
)

func replace(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func utf16(mark string, order binary.AppendByteOrder) func(string) string {
	return func(text string) string {
		var data []byte
		for _, r := range mark + text {
			data = order.AppendUint16(data, uint16(r))
		}
		return string(data)
	}
}

// respellings write a clean file in another way. Those of the header leave a .ber as it is.
var respellings = map[string]func(string) string{
	"CRLF":             replace("\n", "\r\n"),
	"CR":               replace("\n", "\r"),
	"mixed ends":       replace("01\n", "01\r\n", "3\n", "3\r"),
	"BOM":              func(s string) string { return "\uFEFF" + s },
	"UTF-16LE":         utf16("\uFEFF", binary.LittleEndian),
	"UTF-16BE":         utf16("\uFEFF", binary.BigEndian),
	"bare UTF-16LE":    utf16("", binary.LittleEndian),
	"bare UTF-16BE":    utf16("", binary.BigEndian),
	"blank before":     func(s string) string { return "\n \n" + s },
	"blank after":      func(s string) string { return s + "\n\n" },
	"spaces after":     func(s string) string { return s + "  " },
	"trailing spaces":  replace("\n", "  \n"),
	"trailing tabs":    replace("\n", "\t\n"),
	"header order":     replace("NO n.xpm\n", "", "C 4,5,6\n", "C 4,5,6\nNO n.xpm\n"),
	"header spaces":    replace("NO ", "  NO    "),
	"header tabs":      replace("O ", "O\t"),
	"header gaps":      replace("xpm\n", "xpm\n\n"),
	"no gap":           replace("\n\n", "\n"),
	"spaces in colour": replace(",", " , "),
	"leading zeros":    replace("F ", "F 00"),
}

func TestSpellingIsNamedRemovedAndChangesNothingElse(t *testing.T) {
	for format, clean := range map[model.Format]string{model.Ber: cleanBer, model.Cub: cleanCub} {
		want := decode(t, format, clean)
		for name, respell := range respellings {
			if respell(clean) == clean {
				continue
			}
			t.Run(string(format)+"/"+name, func(t *testing.T) {
				level := decode(t, "", respell(clean))
				verdict := model.Validate(level)
				if level.Format != format || level.Width != want.Width || level.Height() != want.Height() ||
					cells(level) != cells(want) || !maps.Equal(level.Portable().Scene(), want.Scene()) {
					t.Errorf("it reads as %+v", level)
				}
				if !namesSpelling(level, verdict) || slices.ContainsFunc(verdict.Problems, func(p model.Problem) bool { return !p.Spelling }) {
					t.Errorf("its problems are [%s]", codes(verdict.Problems))
				}
				tidy, err := export.Respell(level)
				must(t, err)
				if encode(tidy) != clean {
					t.Errorf("it is tidied to %q", encode(tidy))
				}
				for _, kind := range kinds {
					got, _ := export.Convert(level, kind, nil)
					if expected, _ := export.Convert(want, kind, nil); encode(got) != encode(expected) {
						t.Errorf("it converts to %q", encode(got))
					}
				}
			})
		}
	}
}

func TestWhateverIsPaintedReopensTheSame(t *testing.T) {
	names := slices.Sorted(maps.Keys(respellings))
	rapid.Check(t, func(r *rapid.T) {
		text := rapid.SampledFrom([]string{cleanBer, "1P\n\nC1E1\n1", cleanCub, "R 9 9\nS b.xpm\n" + cleanCub, header + "N 1\n\n11"}).Draw(r, "file")
		level := decode(t, "", respellings[rapid.SampledFrom(names).Draw(r, "spelling")](text))
		letters := level.Legend().Letters()
		if level.Format == model.Cub {
			letters = append(letters, ' ', ' ', ' ', ' ') // emptied rows are the hard case
		}
		for range rapid.IntRange(1, 60).Draw(r, "strokes") {
			cell := model.Cell{X: rapid.IntRange(0, level.Width-1).Draw(r, "x"), Y: rapid.IntRange(0, level.Height()-1).Draw(r, "y")}
			tile := rapid.SampledFrom(letters).Draw(r, "tile")
			level = level.Paint(model.Change{Cell: cell, Tile: tile})
			if level.At(cell) != tile {
				r.Fatalf("%v is %v after painting %v", cell, level.At(cell), tile)
			}
		}
		reopened := decode(t, level.Format, encode(level))
		if cells(reopened) != cells(level) || !maps.Equal(reopened.Scene(), level.Scene()) {
			r.Fatalf("%q reopens as %q", encode(level), cells(reopened))
		}
		if before, after := codes(model.Validate(level).Problems), codes(model.Validate(reopened).Problems); before != after {
			r.Fatalf("%q has [%s], but [%s] when reopened", encode(level), before, after)
		}
	})
}

func TestBonusLinesAndLettersFindTheirPlaces(t *testing.T) {
	const rows = "AAAAA\n1D0D1\nD 0N1\n13451"
	for _, line := range []string{"D ./door.xpm", "DO door", "2 a.xpm b.xpm", "F ./floor.png", "NO more.xpm", "# a comment", "C0,0,0", "DARK 1", "# MAP"} {
		if level := decode(t, model.Cub, header+line+"\n"+rows); cells(level) != rows {
			t.Errorf("after %q the map is %q", line, cells(level))
		}
	}
}

func TestASlipAboveAHeaderLineDoesNotStartTheMap(t *testing.T) {
	for _, line := range []string{"R1920 1080", "F100 100 100", "LEVEL1"} {
		if got, want := cells(decode(t, model.Cub, line+"\n"+cleanCub)), cells(decode(t, model.Cub, cleanCub)); got != want {
			t.Errorf("after %q the map is %q", line, got)
		}
	}
}

func TestARowWithMoreLettersThanDigitsIsStillARow(t *testing.T) {
	level, err := export.Decode([]byte("F 1,2,3\n\nN0X\n"), model.Cub)
	if err != nil || level.Height() != 1 || level.At(model.Cell{X: 2}) != 'X' {
		t.Errorf("read as %+v, %v", level, err)
	}
}

func TestAMapInAGamesOwnLettersIsReadWhole(t *testing.T) {
	for _, rows := range []string{
		"2223 3332\n1111 1111\n1N01 1001\n1111 1111",
		"ABA CDC\n1N1 101\n111 111",
		"ab ba\nba ab\n1N001\nababa",
		" BBB  111\n BNBBB101\n B0000001\n BBB11111",
		"#####\n#N..#\n#####",
		"1111111\nR  1N01\nR  1001\n1111111",
		"FFFFFFF\nF  FN0F\nC  CCCC",
		"#B# #B#\n#.# #N#\n#B# #B#",
	} {
		for _, above := range []string{header, header + "DARK 1\n\n"} {
			if level := decode(t, model.Cub, above+rows); cells(level) != rows {
				t.Errorf("%q reads as %q", above+rows, cells(level))
			}
		}
	}
}

// Any closed level that a game's own walls and floors can draw.
func TestALevelOfOwnLettersReopensTheSame(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		walls := rapid.SliceOfN(rapid.SampledFrom([]rune("1345#ABXZ")), 1, 3).Draw(r, "walls")
		run := func(letters []rune, n int) string {
			return string(rapid.SliceOfN(rapid.SampledFrom(letters), n, n).Draw(r, "run"))
		}
		var top, middle, bottom []string
		for room := range rapid.IntRange(1, 3).Draw(r, "rooms") {
			width := rapid.IntRange(1, 4).Draw(r, "width")
			floor := run([]rune("0.L"), width)
			if room == 0 {
				floor = run([]rune("NSEW"), 1) + floor[1:]
			}
			top, bottom = append(top, run(walls, width+2)), append(bottom, run(walls, width+2))
			middle = append(middle, run(walls, 1)+floor+run(walls, 1))
		}
		rows := strings.Join(top, " ") + "\n" + strings.Join(middle, " ") + "\n" + strings.Join(bottom, " ")
		if level := decode(t, model.Cub, header+rows); cells(level) != rows {
			r.Fatalf("%q reads as %q", rows, cells(level))
		}
	})
}

func TestTidyingLeavesALineThatMayBeTheTopRow(t *testing.T) {
	level := decode(t, model.Cub, strings.TrimSuffix(header, "\n")+" AB  CD\n 11  11\n 1N1")
	_, err := export.Respell(level)
	wantError(t, err, "which lines are the map")
	_, err = export.Respell(level.WithRules(model.Rules{Custom: &model.Custom{Headers: []model.CustomHeader{{ID: "AB", Kind: model.TextValue}}}}))
	must(t, err)
}

func TestARemarkUnderTheMapIsNoRow(t *testing.T) {
	if got := codes(model.Validate(decode(t, model.Cub, cleanCub+"# end\n")).Problems); got != "map-not-last unknown-identifier" {
		t.Errorf("it has [%s]", got)
	}
}
