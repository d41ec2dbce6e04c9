package recovery

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cubber/internal/sheet"
)

func TestASheetComesBackAndOneThatCannotStays(t *testing.T) {
	root, ink := t.TempDir(), color.NRGBA{1, 2, 3, 0x80}
	grid := sheet.Grid{Tile: image.Pt(2, 3), Margin: image.Pt(1, 0), Spacing: image.Pt(2, 1)}
	journal := Open(root, func(err error) { t.Error(err) })
	journal.Keep(1, Sheet{Name: "a\xff.png", Grid: grid, Picture: sheet.Blank(image.Pt(7, 7)).WithLine(image.Pt(5, 6), image.Pt(5, 6), ink)})
	journal.Close()
	unreadable := map[string]string{"2.json": `{"version": 2}`, "3.json": `{"version": 1, "png": "AAAA"}`}
	for name, text := range unreadable {
		if err := os.WriteFile(filepath.Join(journal.folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}

	left := ClaimSheets(root)
	if len(left.Entries) != 1 || len(left.Errors) != 2 || !strings.Contains(left.Errors[0].Error(), "newer") {
		t.Fatalf("it finds %v, with the errors %v", left.Entries, left.Errors)
	}
	if got := left.Entries[0]; got.Name != "a\xff.png" || got.Grid != grid || got.Picture.At(5, 6) != ink || got.Picture.At(4, 6).A != 0 {
		t.Errorf("the sheet comes back as %+v", got)
	}
	left.Discard()
	if files, _ := os.ReadDir(journal.folder); len(files) != len(unreadable) {
		t.Errorf("the folder has %v", files)
	}
}

// The file is never to be edited: every later release must read it.
func TestVersion1OfASheetIsRead(t *testing.T) {
	got, err := readSheet("testdata/version1-sheets/ABCDEFGHIJKL/1.json")
	if err != nil {
		t.Fatal(err)
	}
	if got.Name != "new_tile.png" || got.Grid != (sheet.Grid{Tile: image.Pt(16, 16)}) || got.Picture.Size() != image.Pt(48, 16) ||
		got.Picture.At(1, 3) != (color.NRGBA{0xe0, 0x41, 0x3c, 0xff}) {
		t.Errorf("the sheet is read as %+v", got)
	}
}
