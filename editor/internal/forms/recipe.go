package forms

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"path/filepath"
	"strconv"
	"strings"

	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/texture"
)

// recipe turns an image into textures: cut it, scale the tiles, lay them over a floor.
type recipe struct {
	source     *image.NRGBA
	tile, size image.Point
	floor      *image.NRGBA // nil for none
}

func (r recipe) cut() ([]*image.NRGBA, error) { return texture.Cut(r.source, r.tile.X, r.tile.Y) }

func (r recipe) finish(tile *image.NRGBA) *image.NRGBA {
	tile = texture.Scale(tile, r.size.X, r.size.Y)
	if r.floor != nil {
		return texture.Over(tile, r.floor)
	}
	return tile
}

// everyTile asks files for all the tiles, as numbered files.
const everyTile = -1

// files encodes one tile, or every one, in the format of the path's extension.
func (r recipe) files(ctx context.Context, path string, chosen int) (files []export.File, err error) {
	tiles, err := r.cut()
	if err != nil {
		return nil, err
	}
	format, _ := texture.FormatOf(path)
	extension := filepath.Ext(path)
	for i, tile := range tiles {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		name := path
		if chosen == everyTile {
			name = fmt.Sprintf("%s_%0*d%s", strings.TrimSuffix(path, extension), max(2, len(strconv.Itoa(len(tiles)))), i+1, extension)
		} else if i != chosen {
			continue
		}
		var data bytes.Buffer
		if err := texture.Encode(&data, r.finish(tile), format); err != nil {
			return nil, err
		}
		files = append(files, export.File{Path: name, Data: data.Bytes()})
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("the sheet has only %s", words.Counted(len(tiles), "tile"))
	}
	return files, nil
}
