package export

import (
	"bytes"
	"image"
	"path/filepath"

	"cubber/export/texture"
	"cubber/internal/pattern"
	"cubber/model"
)

// Planner prepares the levels of one export, and does the work that they share only once.
// It does not notice changes on the disk, so use a new one for each export. The zero value is ready.
type Planner struct {
	decoded   map[string]*texture.Texture
	converted map[conversionKey][]byte
	newlines  map[folderKey]bool
}

type conversionKey struct {
	file    string
	builtin bool
	size    image.Point
	format  texture.Format
}

type folderKey struct {
	folder string
	format model.Format
}

// Prepare is the function Prepare for one of several levels.
func (p *Planner) Prepare(source Source, target Target) (*Plan, error) {
	if p.decoded == nil {
		*p = Planner{map[string]*texture.Texture{}, map[conversionKey][]byte{}, map[folderKey]bool{}}
	}
	read := source.readTexture
	source.ReadTexture = func(file string) (content *texture.Texture, err error) {
		if p.decoded[file] == nil {
			p.decoded[file], err = read(file)
		}
		return p.decoded[file], err
	}
	return p.plan(source, target)
}

// convert returns the file of a texture in another size and format.
func (p *Planner) convert(t Texture, size image.Point, format texture.Format) ([]byte, error) {
	key := conversionKey{t.File, t.Builtin, size, format}
	if p.converted[key] == nil {
		img := t.Content.Image
		if t.size() != size {
			img = texture.Scale(img, size.X, size.Y)
		}
		var data bytes.Buffer
		if err := texture.Encode(&data, img, format); err != nil {
			return nil, err
		}
		p.converted[key] = data.Bytes()
	}
	return p.converted[key], nil
}

// finalNewline follows most of the maps in the target's folder, because no choice suits every game.
func (p *Planner) finalNewline(t Target) bool {
	if t.FinalNewline != nil {
		return *t.FinalNewline
	}
	if t.Path == "" {
		return true
	}
	key := folderKey{filepath.Dir(t.Path), t.Format}
	if _, counted := p.newlines[key]; !counted {
		p.newlines[key] = pattern.FinalNewline(key.folder, key.format)
	}
	return p.newlines[key]
}
