package project

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"cubber/model"
)

// Check says, in the words of a form, why the settings cannot be stored.
func (s Settings) Check() error {
	if found := s.faults(); len(found) > 0 {
		return fmt.Errorf("%s %s", found[0].key.inWords(), found[0].message)
	}
	return nil
}

// fault is a value that cannot be used. Its message follows the name of the key.
type fault struct {
	key     key
	message string
}

type faults []fault

// unless notes a fault if something is not sound, and returns whether it is.
func (f *faults) unless(sound bool, at key, message string) bool {
	if !sound {
		*f = append(*f, fault{at, message})
	}
	return sound
}

func (f *faults) checkLine(at key, text string) {
	f.unless(utf8.ValidString(text), at, "is not UTF-8 text")
	f.unless(!strings.ContainsAny(text, "\r\n"), at, "must be on one line")
}

// checkFolder keeps a project file from having us list or write outside its game.
func (f *faults) checkFolder(at key, folder string) {
	f.checkLine(at, folder)
	f.unless(folder == "" || filepath.IsLocal(folder), at, "must be a relative path that stays inside the game's folder")
}

func (s Settings) faults() (f faults) {
	f.unless(utf8.ValidString(s.Run), key{"game", "run"}, "is not UTF-8 text")
	f.unless(s.Rules.TileSize >= 0 && s.Rules.TileSize <= 1080, key{"game", "tile_size"}, "must be from 1 to 1080 pixels")
	f.unless(slices.Contains([]string{"", "xpm", "png", "xpm42"}, s.TextureFormat), key{"game", "texture_format"}, `must be "xpm", "png" or "xpm42"`)
	f.checkFolder(key{"game", "maps_folder"}, s.MapsFolder)
	f.checkFolder(key{"game", "textures_folder"}, s.TexturesFolder)
	f.unless(!strings.ContainsAny(s.TexturesFolder, blanks), key{"game", "textures_folder"}, "must have no space in it, which most games refuse in a path")
	for _, id := range model.Elements() {
		if value, set := s.Scene[id]; set && sceneKey(id) != "" {
			if _, err := model.ParseColour(value); id.IsColour() && err != nil {
				f = append(f, fault{key{"scene", sceneKey(id)}, "is not a colour: " + err.Error()})
			}
			f.checkLine(key{"scene", sceneKey(id)}, value)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Sprites)) {
		f.unless(slices.Contains(SpriteNames(), name), key{"sprites", name}, "is not a known key; choose from "+strings.Join(SpriteNames(), ", "))
		f.checkLine(key{"sprites", name}, s.Sprites[name])
	}
	seen := map[string]bool{}
	once := func(table key) {
		f.unless(!seen[table.String()], table, "is declared twice")
		seen[table.String()] = true
	}
	for _, tile := range s.Rules.Declared().Tiles {
		f.checkTile(tile, s.Rules)
		once(tileKey(tile))
	}
	for _, header := range s.Rules.Declared().Headers {
		f.checkHeader(header)
		once(headerKey(header))
	}
	return f
}

func isLetter(t model.Tile) bool { return t > ' ' && t <= '~' }

func (f *faults) checkTile(t model.CustomTile, rules model.Rules) {
	table := tileKey(t)
	f.unless(isLetter(t.Letter), table, "must be a letter, digit or sign of ASCII, since games read one byte to a cell")
	f.unless(!strings.ContainsRune("01E", rune(t.Letter)), table, "already has a meaning in both formats")
	f.unless(slices.Contains(model.CustomRoles(), t.Role), table.child("role"),
		"must be one of wall, floor, door, secret, pickup, trap, enemy, decoration")
	f.checkLine(table.child("name"), t.Name)
	for _, path := range t.Frames {
		f.unless(path != "", table.child("frames"), "must not have an empty path")
		f.checkLine(table.child("texture"), path)
	}
	f.unless(t.Header == "" || rules.Kind(t.Header, "") == model.TextureValue, table.child("header"),
		"must be the identifier of a header line that is declared as a texture")
	f.unless(slices.Contains([]model.Movement{model.Stands, model.Patrols, model.Chases}, t.Movement), table.child("movement"),
		`must be "patrol" or "chase"`)
}

// identifier leaves out what starts with 0 or 1, as the rows of a map do.
var identifier = regexp.MustCompile(`^[A-Za-z2-9][A-Za-z0-9_-]{0,31}$`)

func (f *faults) checkHeader(h model.CustomHeader) {
	table := headerKey(h)
	f.unless(identifier.MatchString(string(h.ID)), table, "must be one word of letters and digits that does not start with 0 or 1")
	f.unless(h.ID != model.Resolution, table, "cannot be declared: that line selects the 2020 subject")
	f.unless(slices.Contains([]model.ValueKind{model.TextureValue, model.ColourValue, model.TextValue}, h.Kind), table.child("kind"),
		`must be "texture", "colour" or "text"`)
	standard := model.Rules{}.Kind(h.ID, "")
	f.unless(standard == "" || standard == h.Kind, table.child("kind"), fmt.Sprintf("must be %q, as in the subject", standard))
	f.checkLine(table.child("name"), h.Name)
}
