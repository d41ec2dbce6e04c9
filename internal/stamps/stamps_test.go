package stamps

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"cubber/model"
	"cubber/model/edit"
)

func levelOf(format model.Format, text string, tiles ...model.CustomTile) *model.Level {
	rows := strings.Split(text, "/")
	level := model.Build(format, len(rows[0]), len(rows), func(c model.Cell) model.Tile { return model.Tile(rows[c.Y][c.X]) })
	return level.WithRules(model.Rules{Custom: &model.Custom{Tiles: tiles}})
}

func stampOf(t *testing.T, level *model.Level) Stamp {
	t.Helper()
	stamp, err := New(level, edit.SelectAll(level))
	if err != nil {
		t.Fatal(err)
	}
	return stamp
}

func painted(stamp Stamp, level *model.Level) string {
	doc := edit.NewDocument(level)
	doc.Press(edit.Pen{Tool: edit.Stamp, Clip: stamp.For(level).Clip}, model.Cell{X: level.Width / 2, Y: level.Height() / 2}, edit.Modifiers{})
	doc.Release()
	return strings.ReplaceAll(strings.TrimSuffix(edit.Copy(doc.Level(), edit.SelectAll(level)).Text(), "\n"), "\n", "/")
}

func TestAStampKeepsItsMeaningInOtherGames(t *testing.T) {
	enemyX, enemyM := model.CustomTile{Letter: 'X', Role: model.Enemy}, model.CustomTile{Letter: 'M', Role: model.Enemy}
	ber, cub := stampOf(t, levelOf(model.Ber, "PECX?", enemyX)), stampOf(t, levelOf(model.Cub, " E0 0"))
	for _, c := range []struct {
		stamp   Stamp
		into    *model.Level
		want    string
		lacking []string
	}{
		{ber, levelOf(model.Ber, "11111", enemyM, model.CustomTile{Letter: 'X', Role: model.Door}), "PECM0", []string{"unknown letter"}},
		{ber, levelOf(model.Ber, "11111", model.CustomTile{Letter: '?', Role: model.Trap}), "PEC0?", []string{"enemy"}},
		{ber, levelOf(model.Cub, "11111", enemyX, model.CustomTile{Letter: 'k', Role: model.Pickup}), "N0kX0", []string{"unknown letter", "exit"}},
		{cub, levelOf(model.Ber, "11111"), "1P010", nil},
		{cub, levelOf(model.Cub, "11111"), " E0 0", nil},
	} {
		if got, lacking := painted(c.stamp, c.into), c.stamp.For(c.into).Lacking; got != c.want || !slices.Equal(lacking, c.lacking) {
			t.Errorf("%q paints %q and lacks %q; want %q and %q", c.stamp.Rows, got, lacking, c.want, c.lacking)
		}
	}
}

func TestOnlyTheSelectedCellsAreKept(t *testing.T) {
	doc := edit.NewDocument(levelOf(model.Ber, "0110/0100"))
	doc.Press(edit.Pen{Tool: edit.Wand}, model.Cell{X: 1}, edit.Modifiers{})
	doc.Release()
	stamp, err := New(doc.Level(), doc.Selection())
	if err != nil || painted(stamp, levelOf(model.Ber, "CC/CC")) != "11/1C" {
		t.Errorf("%q, %v", stamp.Rows, err)
	}
	wide := levelOf(model.Ber, strings.Repeat("1", MaxSide+1))
	for _, selection := range []*edit.Selection{nil, edit.SelectAll(wide)} {
		if _, err := New(wide, selection); err == nil {
			t.Errorf("a stamp of %v is made", selection.Bounds())
		}
	}
}

func storeWith(t *testing.T, text string) Store {
	store := Store{t.TempDir()}
	if err := os.WriteFile(store.path(), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return store
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestVersion1StillOpens(t *testing.T) {
	list, err := storeWith(t, read(t, "testdata/version1.json")).Load()
	if err != nil || len(list.Stamps) != 1 || list.SetAside != "" {
		t.Fatal(list, err)
	}
	if got := painted(list.Stamps[0], levelOf(model.Ber, "00E/000", model.CustomTile{Letter: 'M', Role: model.Enemy})); got != "1ME/C01" {
		t.Errorf("it paints %s", got)
	}
}

func TestEditorsAtOnceLoseNothing(t *testing.T) {
	folder := t.TempDir()
	var editors sync.WaitGroup
	for editor := range 3 {
		kept, dropped := stampOf(t, levelOf(model.Ber, strings.Repeat("1", editor+1))), stampOf(t, levelOf(model.Ber, strings.Repeat("0", editor+1)))
		editors.Go(func() {
			store := Store{folder}
			for _, stamp := range []Stamp{dropped, kept, kept} {
				if _, err := store.Add(stamp); err != nil {
					t.Error(err)
				}
			}
			if _, err := store.Delete(dropped); err != nil {
				t.Error(err)
			}
		})
	}
	editors.Wait()
	list, err := Store{folder}.Load()
	var rows []string
	for _, stamp := range list.Stamps {
		rows = append(rows, stamp.Rows...)
	}
	slices.Sort(rows)
	if err != nil || !slices.Equal(rows, []string{"1", "11", "111"}) {
		t.Errorf("%q, %v", rows, err)
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	const good = `{"rows":["1"],"roles":{"1":"wall"}}`
	for text, saved := range map[string]int{"": 0, "null": 0, `{"version":1,"stamps":[{"ro`: 0,
		`{"version":1,"stamps":[{"rows":["1","11"]},{"rows":[]},{"rows":7},` + good + `]}`: 1} {
		store := storeWith(t, text)
		if err := os.WriteFile(store.path()+".damaged", []byte("earlier"), 0o600); err != nil {
			t.Fatal(err)
		}
		list, err := store.Add(stampOf(t, levelOf(model.Ber, "00")))
		if err != nil || len(list.Stamps) != saved+1 || read(t, list.SetAside) != text || read(t, store.path()+".damaged") != "earlier" {
			t.Errorf("%s: %v, %v", text, list, err)
		}
		list, err = store.Load()
		if err != nil || len(list.Stamps) != saved+1 || list.SetAside != "" {
			t.Errorf("%s, read again: %v, %v", text, list, err)
		}
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const text = `{"stamps":{"new":true},"version":2}`
	store := storeWith(t, text)
	_, err := store.Add(stampOf(t, levelOf(model.Ber, "00")))
	if err == nil || !strings.Contains(err.Error(), "newer") || read(t, store.path()) != text {
		t.Errorf("%v; the file has %s", err, read(t, store.path()))
	}
}
