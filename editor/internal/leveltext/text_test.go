package leveltext

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"cubber/export"
	"cubber/model"
	"cubber/model/edit"
)

func show(t testing.TB, file string, format model.Format) *Text {
	t.Helper()
	level, err := export.Decode([]byte(file), format)
	if err != nil {
		t.Fatal(err)
	}
	text := new(Text)
	text.Show(level)
	return text
}

func wantFile(t *testing.T, level *model.Level, want string) {
	t.Helper()
	if got := string(export.Encode(level)); got != want {
		t.Fatalf("the file is\n%q\nwant\n%q", got, want)
	}
}

func mustType(t testing.TB, text *Text, typed string) {
	t.Helper()
	if err := text.Type(typed); err != nil {
		t.Fatal(err)
	}
}

// spelling writes characters as a file, without the package export.
type spelling struct {
	name   string
	encode func(string) string
	ends   []string
	odd    []string // The file may hold these besides the usual characters.
}

func spellings() []spelling {
	plain := func(text string) string { return text }
	wide := func(high, low int) func(string) string {
		return func(text string) string {
			var data []byte
			for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
				data = append(data, byte(unit>>high), byte(unit>>low))
			}
			return string(data)
		}
	}
	return []spelling{
		{"LF", plain, []string{"\n"}, []string{"é"}},
		{"CRLF", plain, []string{"\r\n"}, []string{"\u00A0"}},
		{"CR", plain, []string{"\r"}, []string{"\t"}},
		{"mixed ends", plain, []string{"\n", "\r\n"}, []string{"\t"}},
		{"Latin-1", plain, []string{"\r\n"}, []string{"\xE9", "\xFF"}},
		{"marked", func(text string) string { return "\uFEFF" + text }, []string{"\r\n"}, []string{"\uFEFF"}},
		{"UTF-16 LE", wide(0, 8), []string{"\r\n"}, []string{"한", "😀"}},
		{"UTF-16 BE", wide(8, 0), []string{"\n"}, []string{"한", "😀"}},
	}
}

func pick(r *rand.Rand, from ...string) string { return from[r.IntN(len(from))] }

// randomFile returns characters and line ends, one to an element.
func randomFile(r *rand.Rand, s spelling) (file []string) {
	for range 1 + r.IntN(8) {
		file = append(file, strings.Split(pick(r, "11111", "1P0CE1", " 10N01 ", "NO ./a b.xpm", "F 1, 2,3", "", "  ", "the end"), "")...)
		if r.IntN(3) == 0 {
			file = append(file, pick(r, s.odd...))
		}
		file = append(file, pick(r, s.ends...))
	}
	return file[:len(file)-r.IntN(2)]
}

func positionOf(file []string, index int) (p Position) {
	for _, character := range file[:index] {
		p.Column++
		if strings.ContainsAny(character, "\r\n") {
			p = Position{Line: p.Line + 1}
		}
	}
	return p
}

func TestAnEditChangesOnlyItsOwnBytesAndCanBeUndone(t *testing.T) {
	for _, s := range spellings() {
		t.Run(s.name, func(t *testing.T) {
			for seed := range uint64(150) {
				r := rand.New(rand.NewPCG(seed, 0))
				file := randomFile(r, s)
				original := s.encode(strings.Join(file, ""))
				text := show(t, original, model.Format(pick(r, "ber", "cub")))
				history := edit.NewDocument(text.Level())
				keys := []string{"0", "1", "N", " ", "\t", "é", "/", ","}
				if len(s.ends) == 1 && slices.Contains(file, s.ends[0]) { // Only then is it clear how a new line ends.
					keys = append(keys, s.ends[0], s.ends[0])
				}
				for range 12 {
					from := r.IntN(len(file) + 1)
					to := min(len(file), from+r.IntN(2)*r.IntN(12))
					var typed []string
					for range r.IntN(4) {
						typed = append(typed, pick(r, keys...))
					}
					text.MoveTo(positionOf(file, from), false)
					text.MoveTo(positionOf(file, to), true)
					mustType(t, text, newlines.Replace(strings.Join(typed, "")))
					history.ApplyRun("Type", text.Level(), edit.Run(r.IntN(2)))
					text.Show(history.Level())

					file = slices.Replace(file, from, to, typed...)
					wantFile(t, history.Level(), s.encode(strings.Join(file, "")))
					if want := positionOf(file, from+len(typed)); text.Caret() != want || text.End() != positionOf(file, len(file)) {
						t.Fatalf("seed %d: in %q the caret is at %v and the end at %v; want the caret at %v", seed, file, text.Caret(), text.End(), want)
					}
				}
				for history.CanUndo() {
					history.Undo()
				}
				wantFile(t, history.Level(), original)
			}
		})
	}
}

func TestDeletingJoinsLinesAndStopsAtTheEnds(t *testing.T) {
	text := show(t, "11\r\n00\r\n", model.Ber)
	for _, step := range []struct {
		at      Position
		forward bool
		want    string
	}{
		{Position{0, 0}, false, "11\r\n00\r\n"}, {Position{2, 0}, true, "11\r\n00\r\n"},
		{Position{1, 0}, false, "1100\r\n"}, {Position{0, 4}, true, "1100"}, {Position{0, 2}, false, "100"},
	} {
		text.MoveTo(step.at, false)
		if err := text.Delete(step.forward); err != nil {
			t.Fatal(err)
		}
		wantFile(t, text.Level(), step.want)
	}
}

func TestTheCaretStaysWithItsText(t *testing.T) {
	const before = "111\n1P1\n111\n"
	for after, want := range map[string]Position{
		"101\n1P1\n111\n":      {1, 1},
		"111\n1C1\n101\n":      {1, 1},
		"111\n101\n1P1\n111\n": {2, 1},
		"111\n1P1\n101\n111\n": {1, 1},
		"111\n100P1\n111\n":    {1, 3},
		"":                     {0, 0},
	} {
		text := show(t, before, model.Ber)
		text.MoveTo(Position{1, 1}, false)
		text.Show(show(t, after, model.Ber).Level())
		if text.Caret() != want {
			t.Errorf("in %q the caret is at %v, want %v", after, text.Caret(), want)
		}
	}
}

func TestTypingKeepsTheEmptySpaceAroundACub(t *testing.T) {
	const file = "F 1,2,3\n\n111\nC 1,2,3\n1N1\n111\n"
	text := show(t, file, model.Cub)
	text.Show(text.Level().Reframe(model.Cell{Y: -2}, 9, 8, ' '))
	if _, onMap := text.Cell(); onMap {
		t.Error("the header has a cell")
	}
	text.MoveTo(Position{4, 1}, false)
	mustType(t, text, "0")
	wantFile(t, text.Level(), strings.Replace(file, "1N1", "10N1", 1))
	cell, _ := text.Cell()
	if level := text.Level(); level.Width != 9 || level.Height() != 8 || cell != (model.Cell{X: 2, Y: 3}) || level.At(cell) != 'N' {
		t.Errorf("the level is %d×%d, and the caret at %v", level.Width, level.Height(), cell)
	}
}

func square(side int) string { return strings.Repeat(strings.Repeat("1", side)+"\n", side) }

func TestARefusedEditChangesNothing(t *testing.T) {
	if err := show(t, square(400), model.Ber).Type("0"); !errors.Is(err, ErrTooLong) {
		t.Errorf("typing in a huge text gives %v", err)
	}
	for _, pasted := range []string{square(400), strings.Repeat("\x01", 50), strings.Repeat("1", model.MaxSide+1)} {
		text := show(t, "111\n", model.Ber)
		if err := text.Type(pasted); err == nil {
			t.Errorf("%.10q was taken", pasted)
		}
		wantFile(t, text.Level(), "111\n")
	}
}

func BenchmarkKey(b *testing.B) {
	for _, side := range []int{31, 99, 315} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			text := show(b, square(side), model.Cub)
			history := edit.NewDocument(text.Level())
			for i := 0; b.Loop(); i++ {
				text.MoveTo(Position{side / 2, 1}, false)
				text.Step(true, true)
				mustType(b, text, fmt.Sprint(i%2))
				history.ApplyRun("Type", text.Level(), 1)
			}
		})
	}
}
