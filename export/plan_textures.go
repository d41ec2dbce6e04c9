package export

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"cubber/export/texture"
	"cubber/model"
)

// usualTextureSize is the side that every game draws correctly.
const usualTextureSize = 64

// textureCopier adds to a plan the textures that the game cannot load where they are.
type textureCopier struct {
	planner *Planner
	plan    *Plan
	source  Source
	target  Target
	header  Textures // the textures that the level's header names
	inUse   fileSet
}

// addTextures points the level at textures that the game can load from its
// folder, and adds the files that are not there yet.
func (p *Planner) addTextures(plan *Plan, source Source, target Target) error {
	target.TextureFormat = cmp.Or(target.TextureFormat, texture.XPM)
	header := texturesOfExport(plan.Level, source, target)
	// What is only a warning by default is fixed by the export, so it stops nothing even where a game makes it an error.
	for _, found := range (Surroundings{Textures: header, BuiltinsPending: true}).textureProblems(model.Rules{}, true) {
		if found.Severity() == model.Error && plan.Level.Rules.Severity(found.Code) == model.Error {
			plan.Problems = append(plan.Problems, found.placedIn(source.Level))
		}
	}
	c := textureCopier{p, plan, source, target, header, filesInUse(header, source)}
	if err := c.addHeaderTextures(); err != nil {
		return err
	}
	return c.addBonusSprites()
}

// texturesOfExport reads the textures of an exported level. Those that its pattern or its bonus tiles gave it lie in the target's game.
func texturesOfExport(level *model.Level, source Source, target Target) Textures {
	header := headerArtOf(level)
	pictures := source.Pictures(header.paths())
	var ofGame []string
	if target.Pattern != nil {
		ofGame = headerArtOf(target.Pattern).paths()
	}
	for _, tile := range target.Rules.Declared().Tiles {
		if tile.NeedsHeader {
			ofGame = append(ofGame, tile.Frames...)
		}
	}
	game := Source{Root: target.Root, ReadTexture: source.ReadTexture}
	own := slices.Concat(headerArtOf(source.Level).paths(), slices.Collect(maps.Values(source.Scene)))
	for _, path := range ofGame {
		if t, named := pictures[path]; named && (!slices.Contains(own, path) || absolute(t.File) == Resolve(path, absolute(game.Root))) {
			t = game.loadTexture(path)
			t.proven = !t.Builtin
			pictures[path] = t
		}
	}
	return header.textures(pictures)
}

func (c *textureCopier) addHeaderTextures() error {
	type use struct {
		id   model.Element
		path string
	}
	moved := map[use]string{}
	wallSide := cmp.Or(c.target.TextureSize, c.target.WallSize, commonSide(c.header, c.target))
	for _, id := range c.header.Elements() {
		side := c.target.TextureSize // Only the walls must have one size.
		if slices.Contains(wallElements(), id) && !c.hasProvenWallsOnly() {
			side = wallSide
		}
		folder := c.folderFor(c.header[id].Frames(), side)
		for _, t := range c.header[id].Frames() {
			if t.Content == nil || moved[use{id, t.Value}] != "" {
				continue
			}
			path, err := c.pathInGame(t, id, t.sizeAt(side), folder)
			if err != nil {
				return fmt.Errorf("cannot convert the %s: %w", t.meaning, err)
			}
			moved[use{id, t.Value}] = path
		}
	}
	c.plan.Level = c.plan.Level.WithPaths(func(id model.Element, path string) string { return cmp.Or(moved[use{id, path}], path) })
	return nil
}

// hasProvenWallsOnly reports whether the game is known to draw the four walls as they are, and no size is asked for.
func (c *textureCopier) hasProvenWallsOnly() bool {
	unproven := func(id model.Element) bool { return !c.header[id].proven }
	return c.target.TextureSize == 0 && c.target.WallSize == 0 && !slices.ContainsFunc(wallElements(), unproven)
}

// sizeAt returns a square with the side, or for 0 the texture's own size.
func (t Texture) sizeAt(side int) image.Point {
	if side == 0 {
		return t.size()
	}
	return image.Pt(side, side)
}

// folderFor returns where the copies of some frames go: beside a frame that
// needs no copy, so that an animation stays in one folder, or else in the textures folder.
func (c *textureCopier) folderFor(frames []Texture, side int) string {
	for _, t := range frames {
		if _, usable := t.usableIn(c.target); usable && t.size() == t.sizeAt(side) {
			return filepath.Dir(t.File)
		}
	}
	return Resolve(cmp.Or(c.target.TexturesFolder, "textures"), c.target.Root)
}

// addBonusSprites copies the images that the settings give to the level's bonus tiles.
// The level does not name them, but a game that reads only XPM still needs them.
func (c *textureCopier) addBonusSprites() error {
	level := c.source.Level
	for _, tile := range level.Rules.Declared().Tiles {
		_, isBonus := level.Legend().Custom(tile.Letter)
		used := func(row model.Row) bool { return slices.Contains(row.Tiles, tile.Letter) }
		if _, inHeader := c.header[tile.Header]; inHeader || !isBonus || len(tile.Frames) == 0 || !slices.ContainsFunc(level.Rows, used) {
			continue
		}
		var frames []Texture
		for _, path := range tile.Frames {
			frames = append(frames, c.source.loadTexture(path))
		}
		folder := c.folderFor(frames, c.target.TextureSize)
		for _, t := range frames {
			if t.Content == nil {
				continue
			}
			size := t.sizeAt(c.target.TextureSize)
			if _, usable := t.usableIn(c.target); usable && t.size() == size {
				continue
			}
			path, err := c.addCopy(t, size, folder, tile.Role.String())
			if err != nil {
				return fmt.Errorf("cannot convert the image of %v: %w", tile.Letter, err)
			}
			c.plan.say("The image of the %s %v is copied to %s. The level does not name this file, so load it in your game.", tile.Role.Name(), tile.Letter, path)
		}
	}
	return nil
}

// pathInGame returns the path by which the game finds a texture or its copy, and says what changes.
func (c *textureCopier) pathInGame(t Texture, id model.Element, size image.Point, folder string) (path string, err error) {
	path, usable := t.usableIn(c.target)
	if usable && t.size() == size && t.needsPlainerCopy(id) {
		c.plan.say("The %s is copied, because %s.", t.meaning, t.Remark())
		usable = false
	}
	if !usable || t.size() != size {
		if path, err = c.addCopy(t, size, folder, id.Name()); err != nil {
			return "", err
		}
	} else if Resolve(t.Value, absolute(c.target.Root)) == absolute(t.File) && staysIn(c.target.top(), c.target.Root, t.Value) && !hasBlank(t.Value) {
		return t.Value, nil
	}
	if path != t.Value {
		c.plan.say("The path of the %s becomes %s.", t.meaning, path)
	}
	if t.size() != size {
		c.plan.say("The %s is scaled from %d×%d to %d×%d.", t.meaning, t.size().X, t.size().Y, size.X, size.Y)
	}
	if len(t.Content.Damage) > 0 {
		c.plan.say("The %s is damaged (%s). The copy has the part that can be read.", t.meaning, t.Content.Damage[0])
	}
	return path, nil
}

// needsPlainerCopy reports whether only some libraries read the file. An XPM
// that may be a sprite is left alone, since its white may be the game's colour key.
func (t Texture) needsPlainerCopy(id model.Element) bool {
	return len(t.Content.Remarks) > 0 && !t.proven && (t.Content.Format != texture.XPM || id.Known() && id != model.SpriteTexture)
}

// usableIn reports whether the game can load the file where it is, and by which path.
func (t Texture) usableIn(target Target) (value string, usable bool) {
	if t.Content == nil {
		return "", false
	}
	if _, found := t.problem(""); found && !t.proven || t.Content.Format != target.TextureFormat {
		return "", false
	}
	value, inside := target.pathOf(t.File)
	return value, inside && !hasBlank(value)
}

func (t Target) top() string { return cmp.Or(t.Top, t.Root) }

// pathOf is PathFrom for a game that may run in a folder below its top.
func (t Target) pathOf(file string) (value string, inside bool) {
	if _, inside := PathFrom(t.Top, file); inside {
		if relative, err := filepath.Rel(absolute(t.Root), absolute(file)); err == nil {
			return filepath.ToSlash(relative), true
		}
	}
	return PathFrom(t.Root, file)
}

// commonSide picks the size that leaves most of the wall textures as they are.
func commonSide(textures Textures, target Target) int {
	votes := map[int]int{}
	side := usualTextureSize
	for _, id := range wallElements() {
		t := textures[id]
		if _, usable := t.usableIn(target); usable && isPowerOfTwoSquare(t.size()) {
			votes[t.size().X]++
			if votes[t.size().X] > votes[side] {
				side = t.size().X
			}
		}
	}
	return side
}

// addCopy plans a converted copy of a texture, and returns its path from the game folder.
func (c *textureCopier) addCopy(t Texture, size image.Point, folder, fallbackName string) (string, error) {
	data, err := c.planner.convert(t, size, c.target.TextureFormat)
	if err != nil {
		return "", err
	}
	name := PlainName(t.Value, PlainName(fallbackName, "texture"))
	if t.size() != size {
		name = fmt.Sprintf("%s_%d", name, size.X)
	}
	path, _ := c.target.pathOf(c.addFile(folder, name, data))
	return path, nil
}

// addFile tries name, name_2 and so on. It never takes the name of a texture in use, nor of another copy.
func (c *textureCopier) addFile(folder, name string, data []byte) (path string) {
	var replaceable *File
	for n, suffix := 2, ""; ; n, suffix = n+1, fmt.Sprintf("_%d", n) {
		file := File{filepath.Join(folder, name+suffix+"."+string(c.target.TextureFormat)), data}
		// Some disks do not tell capitals from small letters.
		if i := slices.IndexFunc(c.plan.Files, func(f File) bool { return strings.EqualFold(f.Path, file.Path) }); i >= 0 {
			if bytes.Equal(c.plan.Files[i].Data, data) {
				return c.plan.Files[i].Path
			}
			continue
		}
		switch effect := file.Effect(); {
		case effect == Creates && replaceable != nil: // No earlier export has kept this image under a numbered name.
			file = *replaceable
		case effect == Replaces:
			if replaceable == nil && !c.target.KeepBoth && !c.inUse.has(file.Path) {
				replaceable = &file
			}
			continue
		}
		c.plan.Files = append(c.plan.Files, file)
		return file.Path
	}
}

type fileSet []string

func (s fileSet) has(file string) bool {
	return slices.ContainsFunc(s, func(own string) bool { return strings.EqualFold(absolute(own), absolute(file)) })
}

// filesInUse lists the header's textures, and the images that the game gives to its bonus tiles.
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
