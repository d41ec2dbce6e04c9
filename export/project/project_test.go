package project

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"cubber/assets"
	"cubber/model"
)

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestFindingTheGamesFolder(t *testing.T) {
	scene := model.Scene{model.NorthTexture: "./t/n.xpm", model.SouthTexture: "t/s.xpm"}
	for _, c := range []struct{ files, flag, want string }{
		{"", "", "a/b/maps"},
		{"Makefile a/Makefile", "", "a"},
		{"a/b/.git/HEAD Makefile", "", "a/b"},
		{"a/b/Makefile a/t/n.xpm", "", "a"},
		{"a/b/t/n.xpm a/t/n.xpm", "", "a/b"},
		{"a/b/t/n.xpm a/t/n.xpm a/t/s.xpm", "", "a"},
		{"a/b/t/n.xpm cubber.toml", "", "."},
		{"cubber.toml", "a", "a"},
	} {
		top := t.TempDir()
		t.Chdir(top)
		for file := range strings.FieldsSeq(c.files) {
			put(t, file, "")
		}
		if p, err := Of("a/b/maps/x.cub", scene, c.flag); err != nil || p.Root != filepath.Join(top, c.want) {
			t.Errorf("with %q the folder is %s (%v), want %s", c.files, p.Root, err, c.want)
		}
	}
}

const everyKey = `version = 1
[game]
run = "./so_long {map}"
dialect = "2020"
maps_folder = "maps"
textures_folder = "art/xpm"
tile_size = 64
texture_format = "png"
final_newline = false
swap_north_south = true
swap_west_east = false
mirrored_walls = ["east", "south"]
field_of_view = 60
[rules]
exit_blocks = false
hazards_block = true
surface_textures = true
[severity]
exceeds-screen = "off"
open-corner = "error"
no-collectible = "warning"
[scene]
north = "벽.xpm" # mine
floor = '1,2,3'
[tiles.M]
role = "enemy"
name = "Ghost"
texture = "ghost.xpm"
movement = "chase"
[headers.NO]
repeats = true
# the door
[tiles."."] # a dot
  role = "door"
  frames = ["a.xpm",
    "b.xpm"] # two
  header = "DO"
[headers.DO]
kind = "texture"
name = "Door"
[sprites]
exit_open = "open.xpm"
`

func open(t *testing.T, text string) (Project, error) {
	folder := t.TempDir()
	put(t, filepath.Join(folder, FileName), text)
	return Of(filepath.Join(folder, "x.ber"), nil, "")
}

func TestEveryKey(t *testing.T) {
	want := Settings{Rules: model.Rules{ExitPassable: true, TileSize: 64}, Scene: model.Scene{"NO": "벽.xpm", "F": "1,2,3"},
		FinalNewline: new(false), TextureFormat: "png", SwapNorthSouth: true, Run: "./so_long {map}", Dialect2020: true,
		MapsFolder: "maps", TexturesFolder: "art/xpm", Sprites: map[string]string{"exit_open": "open.xpm"},
		MirroredWalls: [4]bool{model.South: true, model.East: true}, FieldOfView: 60}
	for code, severity := range map[model.Code]model.Severity{model.ExceedsScreen: model.Off, model.OpenCorner: model.Error, model.NoCollectible: model.Warning} {
		want.Rules, _ = want.Rules.WithSeverity(code, severity)
	}
	want.Rules.Custom = &model.Custom{SurfaceTextures: true,
		Tiles: []model.CustomTile{
			{Letter: 'M', Role: model.Enemy, Name: "Ghost", Frames: []string{"ghost.xpm"}, Movement: model.Chases},
			{Letter: '.', Role: model.Door, Frames: []string{"a.xpm", "b.xpm"}, Header: "DO"},
		},
		Headers: []model.CustomHeader{{ID: "NO", Kind: model.TextureValue, Repeats: true}, {ID: "DO", Kind: model.TextureValue, Name: "Door"}},
	}
	want.statedDefaults = entries{{key{"game", "swap_west_east"}, "false"}, {key{"rules", "hazards_block"}, "true"}}
	for _, text := range []string{everyKey, bom + strings.ReplaceAll(everyKey, "\n", "\r\n")} {
		if p, err := open(t, text); err != nil || !reflect.DeepEqual(p.Settings, want) {
			t.Errorf("got %+v, %v", p.Settings, err)
		}
	}
	if walls := want.Skin().Walls; walls[model.North] != model.SouthTexture || walls[model.East] != model.EastTexture {
		t.Error("only north and south should be swapped")
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nversion = 2\nnew = 1":                                  ":2: version is 2",
		"[rules]\n\nexit_block = true":                            ":3: rules.exit_block is not a known key",
		"[rules]\nexit_blocks = \"no\"":                           ":2: rules.exit_blocks has the wrong kind",
		"\n[game":                                                 ":2: ",
		"[game]\ntile_size = 0":                                   ":2: game.tile_size must be",
		"[Game]\nTile_Size = 0":                                   ":2: game.tile_size must be",
		"\ngame = {texture_format = 'gif'}":                       ":2: game.texture_format must be",
		"[scene]\nfloor = '1,2,300'":                              ":2: scene.floor is not a colour",
		"[scene]\nnorth = \"a\\nb\"":                              ":2: scene.north must be on one line",
		"[scene]\nnorth = 'a'\nup = 'b'":                          ":3: scene.up is not a known key",
		"[tiles.M]\nname = 'x'\nrole = 'banana'":                  ":3: tiles.M.role must be one of",
		"\n[tiles.M]\nname = 'x'":                                 ":2: tiles.M.role must be one of",
		"\n[tiles.ghost]\nrole = 'enemy'":                         ":2: tiles.ghost must be named",
		"[game]\nline_ends = 'dos'":                               `:2: game.line_ends must be "lf" or "crlf"`,
		"[game]\nfield_of_view = 0":                               ":2: game.field_of_view must be from 10 to 170 degrees",
		"[game]\nfield_of_view = 66.5":                            ":2: game.field_of_view has the wrong kind of value; write a whole number",
		"[game]\nmirrored_walls = ['NO']":                         `:2: game.mirrored_walls has "NO" in it`,
		"[game]\nmirrored_walls = true":                           ":2: game.mirrored_walls has the wrong kind of value; write a list",
		"[game]\ntexture_size = 0":                                ":2: game.texture_size must be",
		"[bonus]\nrun_folder = '../x'":                            ":2: bonus.run_folder must be a relative path",
		"[bonus]\nmaps_folder = 'x'":                              ":2: bonus.maps_folder is not a known key",
		"[bonus.sprites]\nhero = 'a'":                             ":2: bonus.sprites.hero is not a known key",
		"[sprites]\nwall = ['a', 1]":                              ":2: sprites.wall has the wrong kind",
		"[sprites]\nwall = ['', 'a']":                             ":2: sprites.wall must not have an empty path",
		"[scene]\nfloor = 'f.xpm'":                                ":2: scene.floor is not a colour",
		"[tiles.D]\nrole = 'door'\nbetween = 'up'":                ":3: tiles.D.between must be",
		"[tiles.D]\nrole = 'trap'\nbetween = 'any'":               ":3: tiles.D.between is only for",
		"[rules]\nlives = 0":                                      ":2: rules.lives must be a number from 1 to 10",
		"[rules]\nlives = '3'":                                    ":2: rules.lives has the wrong kind of value; write a whole number",
		"[rules]\nweapon = 'gun'":                                 ":2: rules.weapon has the wrong kind of value; write true or false",
		"[tiles.D]\nrole = 'wall'\nhits = 21":                     ":3: tiles.D.hits must be a number from 1 to 20",
		"[tiles.D]\nrole = 'door'\nhits = 2":                      ":3: tiles.D.hits is only for a wall or a decoration",
		"[tiles.D]\nrole = 'enemy'\nhits = 2":                     ":3: tiles.D.hits is only for a wall or a decoration; for an enemy, write life",
		"[tiles.D]\nrole = 'enemy'\nlife = -1":                    ":3: tiles.D.life must be a number from 1 to 20",
		"[tiles.D]\nrole = 'pickup'\ngives = 'ammo'":              `:3: tiles.D.gives must be "points", "life" or "ammunition"`,
		"[tiles.D]\nrole = 'trap'\ngives = 'life'":                ":3: tiles.D.gives is only for a pickup",
		"[tiles.D]\nrole = 'wall'\nwalkable = true":               ":3: tiles.D.walkable is only for",
		"[tiles.D]\nrole = 'door'\nneeds_header = true":           ":3: tiles.D.needs_header needs",
		"\n[headers.'T %']\nkind = 'text'":                        `:2: headers."T %" must be one word`,
		"[game]\ndialect = '2019'":                                ":2: game.dialect must be",
		"[game]\ntextures_folder = '../x'":                        ":2: game.textures_folder must be a relative path",
		"[sprites]\nhero = 'a'":                                   ":2: sprites.hero is not a known key",
		"[tiles.D]\nrole = 'door'\n[tiles.d]\nrole = 'x'":         ":4: tiles.d.role must be one of",
		"[tiles.D]\nrole = 'door'\nheader = 'DO'":                 ":3: tiles.D.header must name",
		"[tiles.D]\nrole = 'door'\ntexture = 'a'\nframes = ['b']": ":4: tiles.D.frames cannot be used",
		"\n[tiles.'é']\nrole = 'door'":                            `:2: tiles."é" must be a letter`,
		"\n[headers.DO]":                                          ":2: headers.DO.kind must be",
		"[headers.NO]\nkind = 'text'":                             `:2: headers.NO.kind must be "texture", as`,
		"[severity]\n\nopen_corner = 'off'":                       `:3: "open_corner" is not a problem code`,
		"[severity]\nopen-corner = 'fatal'":                       `:2: the severity of open-corner must be "error", "warning" or "off"`,
		"[severity]\nopen-corner = ''":                            `:2: the severity of open-corner must be`,
		"[severity]\nopen-corner = false":                         ":2: severity.open-corner has the wrong kind",
		"\nseverity = {no-player = 'warning'}":                    ":2: no-player must stay an error",
		"version = 1\nversion = 1":                                ":2: key version is already defined",
		"version = '1'":                                           ":1: version has the wrong kind",
		"\nversion =\u00A01":                                      ":2: the line has a no-break space",
		"[game]\rrun = 'a'":                                       ":1: the line ends in CR",
		"[game]\nrun = “a”":                                       ":2: the line has curly quotes",
		"\xFF\xFEv\x00":                                           ":1: the file is UTF-16",
	} {
		if p, err := open(t, text); err == nil || !strings.Contains(err.Error(), FileName+want) || p.Root == "" {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestOpeningAFolder(t *testing.T) {
	for _, c := range []struct{ files, folder, want string }{
		{"g/maps/a.ber", "g/maps", "g/maps"},
		{"g/Makefile g/maps/a.ber", "g/maps", "g"},
		{"g/Makefile g/assets/Maps/bonus/a.ber", "g/assets/Maps/bonus", "g"},
		{"g/textures/a.xpm g/maps/a.ber", "g/maps", "g"},
		{".git/HEAD g/a.ber", "g", "g"},
		{"cubber.toml g/Makefile", "g", "."},
	} {
		top := t.TempDir()
		t.Chdir(top)
		for file := range strings.FieldsSeq(c.files) {
			put(t, file, "")
		}
		if p, err := In(c.folder); err != nil || p.Root != filepath.Join(top, c.want) {
			t.Errorf("with %q the folder is %s (%v), want %s", c.files, p.Root, err, c.want)
		}
	}
	if _, err := In("nowhere"); err == nil {
		t.Error("a folder that is not there opens")
	}
}

func TestListingMaps(t *testing.T) {
	p := Project{Root: t.TempDir()}
	for file := range strings.FieldsSeq("z.ber m/a10.cub m/a2.ber m/B1.ber m/a/x.ber m/a.txt .git/a.ber m/._a2.ber 1/2/3/4/5/6/7/8/9/deep.ber") {
		put(t, filepath.Join(p.Root, file), "")
	}
	for folder, want := range map[string]string{"": "z.ber m/a2.ber m/a10.cub m/B1.ber m/a/x.ber", "m/a": "m/a/x.ber"} {
		p.MapsFolder = folder
		files, folders, err := p.Maps(t.Context())
		if got := strings.ReplaceAll(strings.Join(files, " "), p.Root+"/", ""); err != nil || got != want || !slices.Contains(folders, filepath.Join(p.Root, "m/a")) {
			t.Errorf("%q has %s in %v (%v)", folder, got, folders, err)
		}
	}
}

func TestAListSaysWhenItIsCut(t *testing.T) {
	numbered := func(pattern string, count int) (files []string) {
		for i := range count {
			files = append(files, fmt.Sprintf(pattern, i))
		}
		return files
	}
	for _, c := range []struct {
		name          string
		within, extra []string
	}{
		{"maps", numbered("%d.ber", 2000), []string{"more.ber"}},
		{"maps in a later folder", numbered("%d.ber", 2000), []string{"a/more.ber"}},
		{"depth", []string{"1/2/3/4/5/6/7/8/a.ber"}, []string{"1/2/3/4/5/6/7/8/9/more.ber"}},
		{"folders", numbered("%d/a.ber", 999), []string{"z/more.ber"}},
		{"entries", numbered("%d.txt", 20_000), []string{"more.ber"}},
	} {
		p := Project{Root: t.TempDir()}
		for i, files := range [][]string{c.within, c.extra} {
			for _, file := range files {
				put(t, filepath.Join(p.Root, file), "")
			}
			if found, err := p.ListMaps(t.Context()); err != nil || found.Cut != (i == 1) {
				t.Errorf("%s, step %d: %d maps, cut is %v, %v", c.name, i, len(found.Files), found.Cut, err)
			}
		}
	}
}

func TestTheBonusPresetFillsInEveryRole(t *testing.T) {
	s := withTiles(model.CustomTile{Letter: 'D', Role: model.Enemy}).WithPreset(Subject2020).WithPreset(Bonus)
	for _, format := range []model.Format{model.Ber, model.Cub} {
		legend := (&model.Level{Format: format, Rules: s.Rules}).Legend()
		for _, role := range model.CustomRoles() {
			if role != model.Collectible && !slices.ContainsFunc(legend.Letters(), func(letter model.Tile) bool { own, _ := legend.Custom(letter); return own.Role == role }) {
				t.Errorf("a %s has no %v", format, role)
			}
		}
	}
	if s.Check() != nil || s.Dialect2020 || len(s.Rules.Custom.Tiles) != 13 || s.WithPreset(Mandatory).Rules.Custom != nil {
		t.Errorf("got %+v", s.entries())
	}
}

func TestTheBonusSamplesAreValidUnderTheBonusPreset(t *testing.T) {
	rules := Settings{}.WithPreset(Bonus).Rules
	const want = "D=door H=secret K=pickup T=trap G=enemy M=enemy X=enemy B=decoration 3=wall 4=floor L=pickup A=pickup U=decoration 5=wall Q=exit surfaces"
	if got := spelled(rules.Declared()); got != want {
		t.Errorf("the preset declares %s", got)
	}
	for _, sample := range [][]byte{assets.SampleBonusBer(), assets.SampleBonus()} {
		if problems := model.Validate(level(t, string(sample)).WithRules(rules)).Problems; len(problems) > 0 {
			t.Errorf("%s has %v", sample, problems)
		}
		walledUp := model.Validate(level(t, strings.ReplaceAll(string(sample), "5", "1")).WithRules(rules))
		if !slices.ContainsFunc(walledUp.Problems, func(p model.Problem) bool { return p.Code == model.UnreachableExit }) {
			t.Errorf("%s can be won without breaking a wall", sample)
		}
	}
}
