package export

import (
	"bytes"
	"image"
	"os"
	"path/filepath"

	"cubber/export/texture"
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
		entries, _ := os.ReadDir(key.folder) // A folder that is not there has no maps to follow.
		votes := 0
		for _, entry := range entries {
			if format, _ := FormatOf(entry.Name()); format == t.Format {
				votes += newlineVote(filepath.Join(key.folder, entry.Name()))
			}
		}
		p.newlines[key] = votes >= 0
	}
	return p.newlines[key]
}

// newlineVote is 1 for a file that ends in a newline, -1 for one that does not, and 0 for no answer.
func newlineVote(path string) int {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() < 2 {
		return 0
	}
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	var last [2]byte // In UTF-16, half of the newline is a zero.
	if _, err := file.ReadAt(last[:], info.Size()-2); err != nil {
		return 0
	}
	if bytes.ContainsAny(last[:], "\r\n") {
		return 1
	}
	return -1
}
