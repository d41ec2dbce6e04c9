package export

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"cubber/export/texture"
	"cubber/model"
)

// usualTextureSize is the side that every game draws rightly.
const usualTextureSize = 64

// addTextures points the level at textures that the game can load from its
// folder, and adds the files that are not there yet.
func (p *Plan) addTextures(source Source, target Target) error {
	target.TextureFormat = cmp.Or(target.TextureFormat, texture.XPM)
	textures := source.texturesOf(p.Level)
	side := cmp.Or(target.TextureSize, commonSide(textures, target))
	for _, problem := range textures.Problems(true, true) {
		if problem.Code.Severity() == model.Error {
			p.Problems = append(p.Problems, textures.place(problem, source.Level))
		}
	}
	inUse := filesInUse(textures, source)
	type use struct {
		id   model.Element
		path string
	}
	moved := map[use]string{}
	for _, id := range textures.Elements() {
		for _, t := range textures[id].Frames() {
			if t.Content == nil || moved[use{id, t.Value}] != "" {
				continue
			}
			size := t.size() // only the walls must be alike
			if slices.Contains(wallElements(), id) || target.TextureSize != 0 {
				size = image.Pt(side, side)
			}
			path, err := p.bring(t, size, target, inUse)
			if err != nil {
				return fmt.Errorf("cannot convert the %s: %w", t.meaning, err)
			}
			moved[use{id, t.Value}] = path
		}
	}
	p.Level = p.Level.WithPaths(func(id model.Element, path string) string { return cmp.Or(moved[use{id, path}], path) })
	return p.addOwnArt(source, target, textures, inUse)
}

// addOwnArt copies the pictures that the settings give to the level's own tiles. The
// map does not name them, but a game that reads only XPM needs them all the same.
func (p *Plan) addOwnArt(source Source, target Target, header Textures, inUse fileSet) error {
	level := source.Level
	for _, tile := range level.Rules.Declared().Tiles {
		_, isOwn := level.Legend().Custom(tile.Letter)
		used := func(row model.Row) bool { return slices.Contains(row.Tiles, tile.Letter) }
		if _, inHeader := header[tile.Header]; inHeader || !isOwn || len(tile.Frames) == 0 || !slices.ContainsFunc(level.Rows, used) {
			continue
		}
		pictures := source.Pictures(tile.Frames)
		for _, frame := range tile.Frames {
			t, size := pictures[frame], image.Pt(target.TextureSize, target.TextureSize)
			if t.meaning = tile.Role.String(); t.Content == nil {
				continue
			}
			if target.TextureSize == 0 {
				size = t.size()
			}
			if _, fit := t.fitFor(target); fit && t.size() == size {
				continue
			}
			file, err := p.copyOf(t, size, target, inUse)
			if err != nil {
				return fmt.Errorf("cannot convert the picture of %v: %w", tile.Letter, err)
			}
			path, _ := PathFrom(target.Root, file)
			p.Changes = append(p.Changes, fmt.Sprintf("The picture of the %s %v is copied to %s. The map does not name it, so load it in your game.", t.meaning, tile.Letter, path))
		}
	}
	return nil
}

// bring returns the path by which the game finds a texture or its copy, and says what changes.
func (p *Plan) bring(t Texture, size image.Point, target Target, inUse fileSet) (string, error) {
	if path, fit := t.fitFor(target); fit && t.size() == size {
		if Resolve(t.Value, absolute(target.Root)) == absolute(t.File) && filepath.IsLocal(t.Value) && !hasBlank(t.Value) {
			return t.Value, nil
		}
		p.mentionPath(t, path)
		return path, nil
	}
	file, err := p.copyOf(t, size, target, inUse)
	if err != nil {
		return "", err
	}
	path, _ := PathFrom(target.Root, file)
	p.mentionPath(t, path)
	if t.size() != size {
		p.Changes = append(p.Changes, fmt.Sprintf("The %s is scaled from %d×%d to %d×%d.", t.meaning, t.size().X, t.size().Y, size.X, size.Y))
	}
	if len(t.Content.Damage) > 0 {
		p.Changes = append(p.Changes, fmt.Sprintf("The %s is damaged (%s); what can be read of it is copied.", t.meaning, t.Content.Damage[0]))
	}
	return path, nil
}

func (p *Plan) mentionPath(t Texture, path string) {
	if path != t.Value {
		p.Changes = append(p.Changes, fmt.Sprintf("The path of the %s becomes %s.", t.meaning, path))
	}
}

// fitFor reports whether the game can load the file where it lies, and by which path.
func (t Texture) fitFor(target Target) (value string, fit bool) {
	if t.Content == nil {
		return "", false
	}
	if _, faulty := t.problem(); faulty || t.Content.Format != target.TextureFormat {
		return "", false
	}
	value, inside := PathFrom(target.Root, t.File)
	return value, inside && !hasBlank(value)
}

// commonSide picks the size that leaves most of the wall textures alone.
func commonSide(textures Textures, target Target) int {
	votes := map[int]int{}
	side := usualTextureSize
	for _, id := range wallElements() {
		t := textures[id]
		if _, fit := t.fitFor(target); fit && isPowerOfTwoSquare(t.size()) {
			if votes[t.size().X]++; votes[t.size().X] > votes[side] {
				side = t.size().X
			}
		}
	}
	return side
}

// copyOf plans a converted copy of a texture in the game's folder, and returns its path.
// It never takes the name of a texture in use, nor of another copy.
func (p *Plan) copyOf(t Texture, size image.Point, target Target, inUse fileSet) (string, error) {
	img, name := t.Content.Image, PlainName(t.Value, PlainName(strings.Fields(t.meaning)[0], "texture"))
	if t.size() != size {
		img, name = texture.Scale(img, size.X, size.Y), fmt.Sprintf("%s_%d", name, size.X)
	}
	var data bytes.Buffer
	if err := texture.Encode(&data, img, target.TextureFormat); err != nil {
		return "", err
	}
	var replaceable *File
	for n, suffix := 2, ""; ; n, suffix = n+1, fmt.Sprintf("_%d", n) {
		file := File{filepath.Join(target.Root, cmp.Or(target.TexturesFolder, "textures"), name+suffix+"."+string(target.TextureFormat)), data.Bytes()}
		// Some disks do not tell capitals from small letters.
		if i := slices.IndexFunc(p.Files, func(f File) bool { return strings.EqualFold(f.Path, file.Path) }); i >= 0 {
			if bytes.Equal(p.Files[i].Data, file.Data) {
				return p.Files[i].Path, nil
			}
			continue
		}
		switch effect := file.Effect(); {
		case effect == Creates && replaceable != nil: // no earlier export has kept both
			file = *replaceable
		case effect == Replaces:
			if replaceable == nil && !target.KeepBoth && !inUse.has(file.Path) {
				replaceable = &file
			}
			continue
		}
		p.Files = append(p.Files, file)
		return file.Path, nil
	}
}

type fileSet []string

func (s fileSet) has(file string) bool {
	return slices.ContainsFunc(s, func(own string) bool { return strings.EqualFold(absolute(own), absolute(file)) })
}

// filesInUse lists the header's textures, and the pictures that the game gives to its own tiles.
func filesInUse(header Textures, source Source) (files fileSet) {
	for _, t := range header {
		for _, frame := range t.Frames() {
			files = append(files, frame.File)
		}
	}
	for _, tile := range source.Level.Rules.Declared().Tiles {
		for _, frame := range tile.Frames {
			files = append(files, Resolve(frame, source.Root))
		}
	}
	return files
}

// PlainName returns a file's name without its extension, in characters that no
// game's parser trips over, or the fallback if too little of it is left.
func PlainName(file, fallback string) string {
	base := path.Base(filepath.ToSlash(file))
	words := strings.FieldsFunc(strings.TrimSuffix(base, path.Ext(base)), func(r rune) bool {
		return r > unicode.MaxASCII || r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	return cmp.Or(strings.Join(words, "_"), fallback)
}
