package filedialog

import (
	"reflect"
	"testing"

	"cubber/editor/native"
)

func TestStartFolder(t *testing.T) {
	for _, c := range []struct{ system, folder, want string }{
		{"darwin", "/Users/ann/so_long", "file:///Users/ann/so_long"},
		{"darwin", "/Users/ann/my game #2?/100%", "file:///Users/ann/my%20game%20%232%3F/100%25"},
		{"darwin", "/맵", "file:///%EB%A7%B5"},
		{"darwin", "", ""},
		{"windows", `C:\my game`, `C:\my game`},
	} {
		if got := StartFolder(c.system, c.folder); got != c.want {
			t.Errorf("%s, %q: got %q, want %q", c.system, c.folder, got, c.want)
		}
	}
}

func TestAnyFileCanBeOpened(t *testing.T) {
	maps := Filter{"Maps", []string{"ber", "cub"}}
	for _, c := range []struct {
		system  string
		purpose native.Purpose
		want    []Filter
	}{
		{"darwin", native.OpenFile, nil},
		{"darwin", native.SaveFile, []Filter{maps}},
		{"windows", native.OpenFile, []Filter{maps, {"All files", []string{"*"}}}},
		{"windows", native.SaveFile, []Filter{maps}},
	} {
		got := Filters(c.system, native.Request{Purpose: c.purpose, Kind: maps.Name, Extensions: maps.Extensions})
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s, purpose %d: got %v, want %v", c.system, c.purpose, got, c.want)
		}
	}
}
