package prefs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"cubber/editor/internal/prefs"
	"cubber/model"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openText(t *testing.T, text string) (store *prefs.Store, file string, err error) {
	file = filepath.Join(t.TempDir(), "preferences.json")
	must(t, os.WriteFile(file, []byte(text), 0o666))
	store, err = prefs.Open(filepath.Dir(file), func(err error) { t.Error(err) })
	return store, file, err
}

func save(s *prefs.Store) {
	s.Save()
	s.Flush()
}

// The files are never to be edited: every later release must read them.
func TestVersion1IsReadAndSurvivesASave(t *testing.T) {
	want := prefs.Values{Version: 1, Theme: prefs.Light, Scene: model.Scene{"F": "1,2,3", "NO": "/art/벽.xpm"}, TextureFormat: "png",
		Recent: []string{"/game/b.cub", "/game/a.ber"}, Tabs: []string{"/game/a.ber", "/game/b.cub"}, ActiveTab: 1,
		WindowWidth: 1280, WindowHeight: 720, PanelSplit: 0.75, HideGridLines: true}
	everyKey := want
	everyKey.Commands = map[string]string{"/game": "./so_long {map}", `C:\xf1 100%F1`: "a.exe \uFFFD"}
	for file, want := range map[string]prefs.Values{"version1.json": want, "version1_every_key.json": everyKey} {
		text, err := os.ReadFile(filepath.Join("testdata", file))
		must(t, err)
		old, _, err := openText(t, string(text))
		must(t, err)
		want.Play = old.Play // The play-test's own test reads it.
		if again := savedAndRead(t, old.Values); !reflect.DeepEqual(old.Values, want) || !reflect.DeepEqual(again, want) {
			t.Errorf("%s gives %+v, and after a save %+v", file, old.Values, again)
		}
	}
}

func TestNamesThatAreNotUTF8SurviveASave(t *testing.T) {
	values := func() prefs.Values {
		const name = "/ni\xf1o"
		return prefs.Values{Version: 1, Recent: []string{name}, Tabs: []string{name}, Scene: model.Scene{"NO": name},
			Commands: map[string]string{name: name, "/ni\xf2o": "other"}, ChooserFolders: map[string]string{"levels": name}}
	}
	inUse := values()
	if read := savedAndRead(t, inUse); !reflect.DeepEqual(read, values()) || !reflect.DeepEqual(inUse, values()) {
		t.Errorf("read %+v, and the save has left %+v", read, inUse)
	}
}

func savedAndRead(t *testing.T, values prefs.Values) prefs.Values {
	folder := filepath.Join(t.TempDir(), "not yet there")
	store, err := prefs.Open(folder, func(err error) { t.Error(err) })
	must(t, err)
	store.Values = values
	save(store)
	store, err = prefs.Open(folder, nil)
	must(t, err)
	return store.Values
}

func TestAFileThatCannotBeUsedIsReportedAndKept(t *testing.T) {
	for _, c := range []struct{ text, says, keptAs string }{
		{`{"theme": {"accent": 1}, "version": 2}`, "newer", ""},
		{`{"version": 1, "theme": "light", "tabs": [`, "damaged", ".damaged"},
		{`{"version": 1, "theme": "light", "tabs": 3}`, "damaged", ".damaged"},
	} {
		store, file, err := openText(t, c.text)
		if err == nil || !strings.Contains(err.Error(), c.says) || store.Theme != "" {
			t.Errorf("%s gives %+v, %v", c.text, store.Values, err)
		}
		save(store)
		if kept, _ := os.ReadFile(file + c.keptAs); string(kept) != c.text {
			t.Errorf("%s has become %q", c.text, kept)
		}
	}
}

func TestWhatCannotBeReadIsNotTakenForDamaged(t *testing.T) {
	file := filepath.Join(t.TempDir(), "preferences.json")
	must(t, os.Mkdir(file, 0o777))
	store, err := prefs.Open(filepath.Dir(file), func(err error) { t.Error(err) })
	save(store)
	if info, statErr := os.Stat(file); err == nil || statErr != nil || !info.IsDir() {
		t.Errorf("it is not reported and left alone: %v, %v", err, statErr)
	}
}

func TestEditsByHandCannotPutValuesOutOfRange(t *testing.T) {
	store, _, err := openText(t, "\uFEFF"+`{"version": 1, "activeTab": -1, "panelSplit": 7, "scene": {"F": "1\n2"}}`)
	must(t, err)
	if store.ActiveTab != 0 || store.PanelSplit != 0 || len(store.Scene) != 0 {
		t.Errorf("read %+v", store.Values)
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	folder, failures := filepath.Join(t.TempDir(), "cubber"), 0
	store, err := prefs.Open(folder, func(error) { failures++ })
	must(t, err)
	must(t, os.WriteFile(folder, nil, 0o666))
	save(store)
	if failures != 1 {
		t.Errorf("%d failures are reported", failures)
	}
}

func TestRecentFilesAreFewAndDistinct(t *testing.T) {
	var v prefs.Values
	for _, name := range "abcdefghijkle" {
		v.Remember(string(name))
	}
	if got := fmt.Sprint(v.Recent); got != "[e l k j i h g f d c]" {
		t.Error(got)
	}
}
