package gallery_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/internal/gallery"
	"cubber/model"
)

func gameWith(t *testing.T, names string) string {
	folder := t.TempDir()
	for name := range strings.FieldsSeq(names) {
		if err := export.WriteFiles([]export.File{{Path: filepath.Join(folder, name), Data: []byte("x")}}); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func pathsOf(entries []gallery.Entry) string {
	var paths []string
	for _, entry := range entries {
		paths = append(paths, entry.Path)
	}
	return strings.Join(paths, " ")
}

func TestTheFilterFindsNamesFromMacOS(t *testing.T) {
	entries := []gallery.Entry{{Path: "parts", Name: "\u1107\u1167\u11a8.xpm"}, {Path: "whole", Name: "벽.xpm"}, {Path: "other", Name: "문.xpm"}}
	if got := pathsOf(gallery.Matching(entries, "벽")); got != "parts whole" {
		t.Errorf("the filter leaves %s", got)
	}
}

func TestOrder(t *testing.T) {
	folder := gameWith(t, "a/menu.xpm a/hero.png a/hero10.xpm a/hero2.xpm b/now.xpm b/zebra.xpm libft/player.xpm b/written.xpm")
	field := gallery.Field{Folder: folder, Root: folder, Role: model.Spawn, Name: "player", Current: []string{"./b/now.xpm"},
		Builtins: []gallery.Entry{{Path: "b/written.xpm", Group: gallery.Builtin}}}
	entries, _ := field.Entries(t.Context())
	if got := pathsOf(entries); got != "b/now.xpm a/hero2.xpm a/hero10.xpm a/hero.png b/zebra.xpm a/menu.xpm b/written.xpm" {
		t.Errorf("the order is %s", got)
	}
	if got := pathsOf(gallery.Matching(entries, "XPM a/h")); got != "a/hero2.xpm a/hero10.xpm" {
		t.Errorf("the filter leaves %s", got)
	}
}

func TestTheOtherWallsSuitAWallWhateverTheirNames(t *testing.T) {
	folder := gameWith(t, "a.xpm b.xpm c.xpm")
	field := gallery.Field{Folder: folder, Root: folder, Role: model.Wall, Name: "north", Current: []string{"c.xpm"}, Related: []string{"./b.xpm", "c.xpm", "gone.xpm"}}
	entries, _ := field.Entries(t.Context())
	if got := pathsOf(entries); got != "c.xpm b.xpm a.xpm" || entries[1].Group != gallery.Suited {
		t.Errorf("the order is %s, and the other wall is in group %d", got, entries[1].Group)
	}
}

func TestPathsStartWhereTheGameRuns(t *testing.T) {
	folder := gameWith(t, "art/a.xpm bonus/b.xpm")
	entries, _ := gallery.Field{Folder: folder, Root: filepath.Join(folder, "bonus"), Role: model.Wall}.Entries(t.Context())
	if got := pathsOf(entries); got != "../art/a.xpm b.xpm" {
		t.Errorf("the paths are %s", got)
	}
}

func TestARangeKeepsItsDirectionAndSkipsTheBuiltInImage(t *testing.T) {
	entries := []gallery.Entry{{Path: "a"}, {Path: "b"}, {Path: "c"}, {}}
	if got := gallery.Extend([]string{"b"}, entries, 3, 0); !slices.Equal(got, []string{"b", "c", "a"}) {
		t.Errorf("the frames are %q", got)
	}
}
