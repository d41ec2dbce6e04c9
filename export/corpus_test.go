package export_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/model"
)

// labelled is a public map with its model-labelled verdict and one of its faults.
type labelled struct {
	path, expected string
	code           model.Code
	text           string
	level          *model.Level
}

func corpus(t *testing.T) (maps []labelled) {
	root := os.Getenv("CUBBER_CORPUS")
	if root == "" {
		t.Skip("CUBBER_CORPUS is not set")
	}
	labels, err := os.ReadFile(filepath.Join(root, "labels.tsv"))
	must(t, err)
	for _, line := range strings.Split(strings.TrimSpace(string(labels)), "\n")[1:] {
		field := strings.Split(line, "\t")
		data, err := export.ReadFile(filepath.Join(root, field[0]))
		must(t, err)
		level, err := export.DecodeNamed(data, field[0])
		must(t, err)
		maps = append(maps, labelled{field[0], field[3], model.Code(field[4]), string(data), level})
	}
	return maps
}

func TestCorpusVerdicts(t *testing.T) {
	checked, invalid, named := 0, 0, 0
	for _, m := range corpus(t) {
		if m.expected == "either" {
			continue
		}
		verdict := export.Check(m.level, export.Surroundings{Path: m.path})
		checked++
		if verdict.Valid() != (m.expected == "valid") {
			t.Errorf("%s should be %s, and has [%s]", m.path, m.expected, codes(verdict.Problems))
		}
		if m.expected != "invalid" {
			continue
		}
		invalid++
		if slices.ContainsFunc(verdict.Problems, func(p model.Problem) bool { return p.Code == m.code }) {
			named++
		} else {
			t.Logf("%s is labelled %s, and has [%s]", m.path, m.code, codes(verdict.Problems))
		}
	}
	t.Logf("%d verdicts; the listed code in %d of %d invalid files", checked, named, invalid)
	if invalid == 0 || named*100 < invalid*95 {
		t.Error("the listed code is found in less than 95 %")
	}
}

func TestCorpusKeepsThePromisesOfAnyFile(t *testing.T) {
	maps := corpus(t)
	for _, m := range maps {
		t.Run(m.path, func(t *testing.T) { checkAnyFile(t, []byte(m.text), m.level.Format) })
	}
	t.Logf("%d files", len(maps))
}

// changedLine fails unless exactly one line differs, and returns it before and after.
func changedLine(t *testing.T, m labelled, edited *model.Level) (before, after string) {
	t.Helper()
	old, saved := strings.SplitAfter(m.text, "\n"), strings.SplitAfter(encode(edited), "\n")
	for len(old) > 0 && len(saved) > 0 && old[0] == saved[0] {
		old, saved = old[1:], saved[1:]
	}
	if len(old) == 0 || len(saved) == 0 || !slices.Equal(old[1:], saved[1:]) {
		t.Fatalf("%s: the edit did not change exactly one line", m.path)
	}
	return old[0], saved[0]
}

func TestCorpusPaintingChangesOneCell(t *testing.T) {
	for _, m := range corpus(t) {
		for y := 0; y < m.level.Height(); y += 1 + m.level.Height()/12 {
			row := m.level.Rows[y].Tiles
			if len(row) == 0 {
				continue
			}
			change := model.Change{Cell: model.Cell{X: y % len(row), Y: y}, Tile: '1'}
			if m.level.At(change.Cell) == '1' {
				change.Tile = '0'
			}
			painted := m.level.Paint(change)
			before, after := changedLine(t, m, painted)
			if differences(model.ParseTiles(before), model.ParseTiles(after)) != 1 {
				t.Errorf("%s: %q became %q", m.path, before, after)
			}
			if cells(decode(t, painted.Format, encode(painted))) != cells(painted) {
				t.Errorf("%s reopens with other cells after %v is painted", m.path, change.Cell)
			}
		}
	}
}

func differences(a, b []model.Tile) int {
	count := max(len(a), len(b))
	for i := range min(len(a), len(b)) {
		if a[i] == b[i] {
			count--
		}
	}
	return count
}

func TestCorpusRecolouringChangesOneValue(t *testing.T) {
	const colour = "12,34,56"
	for _, m := range corpus(t) {
		if old, _ := m.level.Value(model.FloorColour); old != "" {
			before, after := changedLine(t, m, m.level.WithValue(model.FloorColour, colour))
			if strings.Replace(after, colour, old, 1) != before {
				t.Errorf("%s: %q became %q", m.path, before, after)
			}
		}
	}
}

func TestCorpusConvertsAndStaysValid(t *testing.T) {
	valid := 0
	for _, m := range corpus(t) {
		if m.expected != "valid" {
			continue
		}
		valid++
		t.Run(m.path, func(t *testing.T) { checkConversions(t, m.level) })
	}
	t.Logf("%d valid maps", valid)
}
