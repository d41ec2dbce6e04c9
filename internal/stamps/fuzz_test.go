package stamps

import (
	"os"
	"slices"
	"testing"

	"cubber/model"
)

// FuzzLoad holds that every stamp of any file can be painted, and is still there after a repair of the file.
func FuzzLoad(f *testing.F) {
	first, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(first)
	f.Add([]byte(`{"version": 1, "stamps": [{"rows": ["1·", "벽N"], "roles": {"": "wall", "벽": "door"}}, {"rows": [""]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		store := Store{t.TempDir()}
		if err := os.WriteFile(store.path(), data, 0o600); err != nil {
			t.Fatal(err)
		}
		list, err := store.Load()
		if err != nil {
			return
		}
		for _, stamp := range list.Stamps {
			painted(stamp, levelOf(model.Ber, "000/000"))
			painted(stamp, levelOf(model.Cub, "000/000"))
		}
		again, err := store.Load()
		if err != nil || again.SetAside != "" || !slices.EqualFunc(again.Stamps, list.Stamps, Stamp.Equal) {
			t.Errorf("first %+v, then %+v, %v", list, again, err)
		}
	})
}
