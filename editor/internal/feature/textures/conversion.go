package textures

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

// conversion turns an image into textures: cut it, scale the tiles, lay them over a floor.
type conversion struct {
	source     *image.NRGBA
	tile, size image.Point
	floor      *image.NRGBA // It may be nil.
}

func (c conversion) cut() ([]*image.NRGBA, error) { return texture.Cut(c.source, c.tile.X, c.tile.Y) }

func (c conversion) finish(tile *image.NRGBA) *image.NRGBA {
	tile = texture.Scale(tile, c.size.X, c.size.Y)
	if c.floor != nil {
		return texture.Over(tile, c.floor)
	}
	return tile
}

// everyTile asks files for all the tiles, as numbered files.
const everyTile = -1

// files encodes one tile, or every one, in the format of the path's extension.
func (c conversion) files(ctx context.Context, path string, chosen int) (files []export.File, err error) {
	tiles, err := c.cut()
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
		if err := texture.Encode(&data, c.finish(tile), format); err != nil {
			return nil, err
		}
		files = append(files, export.File{Path: name, Data: data.Bytes()})
	}
	if len(files) == 0 {
		return nil, noSuchTile(len(tiles))
	}
	return files, nil
}

func noSuchTile(count int) error {
	return fmt.Errorf("the image has only %s", words.Counted(count, "tile"))
}
