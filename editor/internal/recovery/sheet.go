package recovery

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"time"

	"cubber/editor/internal/jsontext"
	"cubber/export/texture"
	"cubber/internal/sheet"
)

const sheetVersion = 1

// Sheet is a sprite sheet with unsaved pixels.
type Sheet struct {
	Name    string
	Folder  string // It came from here, or from nothing if this is empty.
	Picture *sheet.Picture
	Grid    sheet.Grid
	Time    time.Time
}

// storedSheet is a Sheet as its file has it.
type storedSheet struct {
	Version int       `json:"version"`
	Name    string    `json:"name"`
	Folder  string    `json:"folder,omitempty"`
	Time    time.Time `json:"time"`
	Tile    [2]int    `json:"tile"`
	Margin  [2]int    `json:"margin"`
	Spacing [2]int    `json:"spacing"`
	PNG     []byte    `json:"png"`
}

// ClaimSheets is Claim for a root of sheets.
func ClaimSheets(root string) *Left[Sheet] { return claim(root, readSheet) }

func (s Sheet) edited() time.Time { return s.Time }

func (s Sheet) encode() ([]byte, error) {
	var pixels bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&pixels, s.Picture.Copy(s.Picture.Bounds())); err != nil {
		return nil, err
	}
	g := s.Grid
	return json.Marshal(storedSheet{sheetVersion, jsontext.Encode(s.Name), jsontext.Encode(s.Folder), s.Time,
		[2]int{g.Tile.X, g.Tile.Y}, [2]int{g.Margin.X, g.Margin.Y}, [2]int{g.Spacing.X, g.Spacing.Y}, pixels.Bytes()})
}

func readSheet(file string) (Sheet, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return Sheet{}, err
	}
	var s storedSheet
	err = json.Unmarshal(data, &s)
	switch {
	case s.Version > sheetVersion:
		return Sheet{}, fmt.Errorf("%s is from a newer Cubber", file)
	case err != nil || s.Version < 1:
		return Sheet{}, fmt.Errorf("%s is damaged", file)
	}
	pixels, err := texture.Decode(bytes.NewReader(s.PNG))
	if err != nil {
		return Sheet{}, fmt.Errorf("%s is damaged: %w", file, err)
	}
	picture := sheet.PictureOf(pixels.Image)
	grid := sheet.Grid{Tile: image.Pt(s.Tile[0], s.Tile[1]), Margin: image.Pt(s.Margin[0], s.Margin[1]), Spacing: image.Pt(s.Spacing[0], s.Spacing[1])}
	if grid.Check(picture.Size()) != nil { // The pixels matter more than the grid.
		grid = sheet.Grid{Tile: picture.Size()}
	}
	return Sheet{jsontext.Decode(s.Name), jsontext.Decode(s.Folder), picture, grid, s.Time}, nil
}
