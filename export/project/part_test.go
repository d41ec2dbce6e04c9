package project

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const twoPrograms = `
game = {run = "./cub3D {map}", build = "make", tile_size = 32, line_ends = "crlf", textures_folder = "art", pattern = "maps/a.cub"}
rules.surface_textures = true
severity.multiple-spawns = "off"
scene = {north = "art/n.xpm", south = "/s.xpm", floor = "art/f.xpm", ceiling = "1,2,3"}
sprites = {wall = "art/w.xpm", player = ["art/p1.xpm", "art/p2.xpm"]}
[bonus]
run = "./cub3D_bonus {map}"
run_folder = "extra"
tile_size = 64
line_ends = "lf"
sprites.player = "extra/p.xpm"
[tiles]
D = {role = "door", texture = "art/d.xpm"}
2 = {role = "wall", mandatory = true, header = "DO", needs_header = true}
[headers]
DO.kind = "texture"
NO.repeats = true
"T_%" = {kind = "mixed", mandatory = true}
`

func TestPartOf(t *testing.T) {
	const plain = "NO n.xpm\nF 1,2,3\n\n111\n1N1\n111\n"
	p := Project{Root: "/bonus/game", Settings: parsed(t, twoPrograms)}
	for _, c := range []struct {
		old, edit, path string
		want            Part
	}{
		{"", "", "", MandatoryPart},
		{"", "", "/bonus/game/maps/a.cub", MandatoryPart},
		{"", "", "/bonus/elsewhere/a.cub", MandatoryPart},
		{"", "", "/bonus/game/no_bonus/a.cub", MandatoryPart},
		{"", "", "/bonus/game/maps/Bonus/a.cub", BonusPart},
		{"", "", "/bonus/game/extra/a.cub", BonusPart},
		{"", "", "/bonus/game/piano_bonus.cub", BonusPart},
		{"1N1", "1N2", "", MandatoryPart},
		{"1N1", "1N?", "", MandatoryPart},
		{"1N1", "1ND", "", BonusPart},
		{"F ", "T_% a.xpm 1\nF ", "", MandatoryPart},
		{"F ", "DO a.xpm\nF ", "", BonusPart},
		{"F ", "NO a.xpm\nF ", "", BonusPart},
		{"1,2,3", "f.xpm", "", BonusPart},
	} {
		if got := p.PartOf(level(t, strings.Replace(plain, c.old, c.edit, 1)), c.path); got != c.want {
			t.Errorf("with %q at %q it is %s", c.edit, c.path, got)
		}
	}
	if (Project{}).PartOf(level(t, plain), "") != BonusPart {
		t.Error("a game with one program must be checked by all that it declares")
	}
}

func TestRulesFor(t *testing.T) {
	s := parsed(t, twoPrograms)
	want := parsed(t, "game = {tile_size = 32, line_ends = 'crlf'}\nseverity.multiple-spawns = 'off'\n"+
		"tiles.2 = {role = 'wall', mandatory = true}\nheaders.'T_%' = {kind = 'mixed', mandatory = true}").Rules
	if got := s.RulesFor(MandatoryPart); !reflect.DeepEqual(got, want) || !got.Spelling.CRLF {
		t.Errorf("the mandatory part has %+v and %+v", got, got.Custom)
	}
	if got := s.RulesFor(BonusPart); got.Custom != s.Rules.Custom || got.TileSize != 64 || got.Spelling.CRLF {
		t.Errorf("the bonus part has %+v", got)
	}
	if !parsed(t, twoPrograms+"F.mandatory = true").RulesFor(MandatoryPart).Declared().SurfaceTextures {
		t.Error("a mandatory F should bring the surface textures")
	}
	s.Bonus = Profile{}
	if s.RulesFor(MandatoryPart) != s.Rules.Mandatory() || s.RulesFor(BonusPart) != s.Rules {
		t.Error("with one program, the parts are the subject and all that is declared")
	}
}

func TestForStartsEveryPathFromTheRunFolder(t *testing.T) {
	p := Project{Root: "/game", File: filepath.Join("/game", FileName), Settings: parsed(t, twoPrograms)}
	paths := func(p Project) string {
		return strings.Join(slices.Concat([]string{p.Run, p.Build, p.Folder(), p.Root, p.MapsFolder, p.TexturesFolder, p.Pattern,
			p.Scene["NO"], p.Scene["SO"], p.Scene["F"], p.Scene["C"]}, p.Frames("wall"), p.Frames("player"), p.Rules.Custom.Tiles[0].Frames), "|")
	}
	const bonus = "./cub3D_bonus {map}|make|/game|/game/extra|..|../art|../maps/a.cub|../art/n.xpm|/s.xpm|../art/f.xpm|1,2,3|../art/w.xpm|p.xpm|../art/d.xpm"
	const mandatory = "./cub3D {map}|make|/game|/game||art|maps/a.cub|art/n.xpm|/s.xpm||1,2,3|art/w.xpm|art/p1.xpm|art/p2.xpm|art/d.xpm"
	for _, got := range []Project{p.For(BonusPart), p.For(BonusPart).For(BonusPart)} {
		if paths(got) != bonus {
			t.Errorf("the bonus part has %s", paths(got))
		}
	}
	if got := paths(p.For(MandatoryPart)); got != mandatory {
		t.Errorf("the mandatory part has %s", got)
	}
	if !reflect.DeepEqual(p.Settings, parsed(t, twoPrograms)) {
		t.Error("For has changed the project that it was called on")
	}
	p.Root = "/game/art"
	if got := p.For(BonusPart); got.Root != p.Root || got.Scene["NO"] != "n.xpm" {
		t.Errorf("a root that the user names should win, but gives %s", paths(got))
	}
}
