package project

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"cubber/export/texture"
	"cubber/internal/spritename"
	"cubber/model"
)

// Check says, in the words of a form, why the settings cannot be stored.
func (s Settings) Check() error {
	if found := s.mistakes(); len(found) > 0 {
		return errors.New(found[0].message(found[0].key.inWords()))
	}
	return nil
}

// mistake is a value that cannot be used.
type mistake struct {
	key key
	// message is given the name of the key, which differs between the file and a form.
	message func(name string) string
}

type mistakes []mistake

// require notes a mistake unless ok. The format's first value is the name of the key.
func (m *mistakes) require(ok bool, at key, format string, values ...string) {
	if ok {
		return
	}
	*m = append(*m, mistake{at, func(name string) string {
		args := []any{name}
		for _, value := range values {
			args = append(args, value)
		}
		return fmt.Sprintf(format, args...)
	}})
}

func (m *mistakes) checkLine(at key, text string) {
	m.require(utf8.ValidString(text), at, "%s is not UTF-8 text")
	m.require(!strings.ContainsAny(text, "\r\n"), at, "%s must be on one line")
}

// checkFolder stops a project file from making Cubber list or write files outside the game folder.
func (m *mistakes) checkFolder(at key, folder string) {
	m.checkLine(at, folder)
	m.require(folder == "" || filepath.IsLocal(folder), at, "%s must be a relative path that stays inside the game folder")
}

// checkCount allows 0, which stands for a key that is not set.
func (m *mistakes) checkCount(at key, count, most int) {
	m.require(count >= 0 && count <= most, at, "%s must be a number from 1 to %s", fmt.Sprint(most))
}

func (s Settings) mistakes() (m mistakes) {
	m.checkProgram(key{"game"}, Profile{Run: s.Run, Build: s.Build, RunFolder: s.RunFolder, Pattern: s.Pattern, TileSize: s.Rules.TileSize, LineEnds: s.LineEnds})
	m.checkProgram(key{"bonus"}, s.Bonus)
	m.require(s.TextureSize >= 0 && s.TextureSize <= 4096, key{"game", "texture_size"}, "%s must be from 1 to 4096 pixels")
	m.require(s.FieldOfView == 0 || s.FieldOfView >= MinFieldOfView && s.FieldOfView <= MaxFieldOfView, key{"game", "field_of_view"},
		"%s must be from %s to %s degrees", fmt.Sprint(MinFieldOfView), fmt.Sprint(MaxFieldOfView))
	m.require(s.TextureFormat == "" || slices.Contains(texture.GameFormats(), texture.Format(s.TextureFormat)),
		key{"game", "texture_format"}, `%s must be "xpm", "png" or "xpm42"`)
	_, isColour := s.ColourKey.Colour()
	m.require(isColour || s.ColourKey == "" || s.ColourKey == model.NoColourKey, key{"game", "colour_key"}, `%s must be a colour such as "#FF00FF", or "none"`)
	m.checkFolder(key{"game", "maps_folder"}, s.MapsFolder)
	m.checkFolder(key{"game", "textures_folder"}, s.TexturesFolder)
	m.require(!strings.ContainsAny(s.TexturesFolder, blanks), key{"game", "textures_folder"}, "%s must not have a space in it, because most games refuse such paths")
	for _, id := range model.Elements() {
		if value, set := s.Scene[id]; set && sceneKey(id) != "" {
			_, err := model.ParseColour(value)
			m.require(!id.IsColour() || err == nil || isSurfacePath(value, s.Rules), key{"scene", sceneKey(id)}, "%s is not a colour: %s", fmt.Sprint(err))
			m.checkLine(key{"scene", sceneKey(id)}, value)
		}
	}
	m.checkCount(key{"rules", "lives"}, s.Rules.Declared().Lives, model.MaxLives)
	m.checkSprites(key{"sprites"}, s.sprites())
	m.checkSprites(key{"bonus", "sprites"}, s.Bonus.sprites())
	m.checkSounds(s.Sounds)
	seen := map[string]bool{}
	once := func(table key) {
		m.require(!seen[table.String()], table, "%s is there twice")
		seen[table.String()] = true
	}
	for _, tile := range s.Rules.Declared().Tiles {
		m.checkTile(tile, s.Rules)
		once(tileKey(tile))
	}
	for _, header := range s.Rules.Declared().Headers {
		m.checkHeader(header)
		once(headerKey(header))
	}
	return m
}

func (m *mistakes) checkProgram(table key, p Profile) {
	m.require(utf8.ValidString(p.Run), table.child("run"), "%s is not UTF-8 text")
	m.require(utf8.ValidString(p.Build), table.child("build"), "%s is not UTF-8 text")
	m.require(p.TileSize >= 0 && p.TileSize <= 1080, table.child("tile_size"), "%s must be from 1 to 1080 pixels")
	m.require(slices.Contains([]LineEnds{"", LF, CRLF}, p.LineEnds), table.child("line_ends"), `%s must be "lf" or "crlf"`)
	m.checkFolder(table.child("run_folder"), p.RunFolder)
	m.checkFolder(table.child("pattern"), p.Pattern)
}

func (m *mistakes) checkSprites(table key, sprites spriteSet) {
	for _, name := range slices.Sorted(maps.Keys(sprites.first)) {
		at := table.child(name)
		m.require(slices.Contains(spritename.All(), name), at, "%s is not a known key; %s", spriteAdvice(name))
		m.require(!slices.Contains(sprites.frames[name], ""), at, "%s must not have an empty path")
		for _, path := range sprites.paths(name) {
			m.checkLine(at, path)
		}
	}
}

func spriteAdvice(name string) string {
	switch base := spritename.Base(name); {
	case strings.HasPrefix(name, "wall_edge"):
		return "list the edges in the order n, e, s, w, ne, se, sw, nw, as in wall_edge_n_w; a corner such as ne cannot go with its sides n and e"
	case base == spritename.Wall:
		return "write a place on the border, as in wall_top or wall_bottom_left, or edges, as in wall_edge_n_w"
	case base == spritename.Player || base == spritename.Enemy:
		return "choose from " + strings.Join(spritename.Facings(base), ", ")
	}
	return "choose from " + strings.Join(SpriteNames(), ", ")
}

func isLetter(t model.Tile) bool { return t > ' ' && t <= '~' }

func roleKeys() string {
	var keys []string
	for _, role := range model.CustomRoles() {
		keys = append(keys, role.String())
	}
	return strings.Join(keys, ", ")
}

func (m *mistakes) checkTile(t model.CustomTile, rules model.Rules) {
	table := tileKey(t)
	m.require(isLetter(t.Letter), table, "%s must be a letter, digit or sign of ASCII, because your game reads one byte for each cell")
	m.require(!strings.ContainsRune("01E", rune(t.Letter)), table, "%s already has a meaning in both formats")
	m.require(slices.Contains(model.CustomRoles(), t.Role), table.child("role"),
		"%s must be one of %s", roleKeys())
	m.checkLine(table.child("name"), t.Name)
	for _, path := range t.Frames {
		m.require(path != "", table.child("frames"), "%s must not have an empty path")
		m.checkLine(table.child("texture"), path)
	}
	m.require(t.Header == "" || rules.Kind(t.Header, "").HasPaths(), table.child("header"),
		"%s must name a header line that holds a texture")
	m.require(slices.Contains([]model.Movement{model.Stands, model.Patrols, model.Chases}, t.Movement), table.child("movement"),
		`%s must be "patrol" or "chase"`)
	m.require(slices.Contains([]model.Sides{"", model.NorthSouth, model.WestEast, model.AnySides}, t.Between), table.child("between"),
		`%s must be "north-south", "west-east" or "any"`)
	m.require(t.Between == "" || t.Role == model.Door || t.Role == model.Secret, table.child("between"), "%s is only for a door or a secret wall")
	m.require(!t.Walkable || t.Role == model.Decoration, table.child("walkable"), "%s is only for a decoration")
	m.checkCount(table.child("hits"), t.Hits, model.MaxHits)
	m.require(t.Hits == 0 || t.Role != model.Enemy, table.child("hits"), "%s is only for a wall or a decoration; for an enemy, write life")
	m.require(t.Hits == 0 || t.Role == model.Wall || t.Role == model.Decoration, table.child("hits"), "%s is only for a wall or a decoration")
	m.checkCount(table.child("life"), t.Life, model.MaxHits)
	m.require(t.Life == 0 || t.Role != model.Pickup, table.child("life"), `%s is only for an enemy; for a pickup, write gives = "life"`)
	m.require(t.Life == 0 || t.Role == model.Enemy, table.child("life"), "%s is only for an enemy")
	m.require(slices.Contains([]model.Reward{model.GivesPoints, model.GivesLife, model.GivesAmmunition}, t.Gives), table.child("gives"),
		`%s must be "points", "life" or "ammunition"`)
	m.require(t.Gives == model.GivesPoints || t.Role == model.Pickup, table.child("gives"), "%s is only for a pickup")
	m.require(!t.NeedsHeader || t.Header != "", table.child("needs_header"), `%s needs the name of the line too, such as header = "DO"`)
}

// An identifier cannot start with 0 or 1, because such a line reads as a row of the map.
var identifier = regexp.MustCompile(`^[!-/2-~][!-~]{0,31}$`)

func (m *mistakes) checkHeader(h model.CustomHeader) {
	table := headerKey(h)
	m.require(identifier.MatchString(string(h.ID)), table, "%s must be one word of ASCII letters, digits and signs that does not start with 0 or 1")
	m.require(h.ID != model.Resolution, table, "%s cannot be a bonus header line, because the 2020 subject uses it")
	m.require(slices.Contains([]model.ValueKind{model.TextureValue, model.ColourValue, model.TextValue, model.MixedValue}, h.Kind), table.child("kind"),
		`%s must be "texture", "colour", "mixed" or "text"`)
	standard := model.Rules{}.Kind(h.ID, "")
	m.require(standard == "" || standard == h.Kind, table.child("kind"), "%s must be %q, as in the subject", string(standard))
	m.checkLine(table.child("name"), h.Name)
}
