package project

import (
	"cmp"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/internal/repeatable"
	"cubber/model"
)

func TestMain(m *testing.M) { repeatable.Main(m, 500) }

func TestSetSceneTouchesNothingElse(t *testing.T) {
	for _, c := range []struct {
		text, want string
		refused    bool
	}{
		{text: "[scene] # a\nnorth  =  'old' # b\n", want: "[scene] # a\nnorth  =  \"é \\\"&\" # b\n"},
		{text: bom + "[scene]\r\n[game]\r\n", want: bom + "[scene]\r\nnorth = \"é \\\"&\"\r\n[game]\r\n"},
		{text: "version = 1", want: "version = 1\n\n[scene]\nnorth = \"é \\\"&\"\n"},
		{text: "scene = {}", want: "scene = {north = \"é \\\"&\"}\n"},
		{text: "[broken", want: "[broken", refused: true},
	} {
		file := filepath.Join(t.TempDir(), FileName)
		put(t, file, c.text)
		err := SetScene(file, model.Scene{model.NorthTexture: `é "&`})
		if got, _ := os.ReadFile(file); string(got) != c.want || (err != nil) != c.refused {
			t.Errorf("%q becomes %q, with the error %v", c.text, got, err)
		}
	}
}

func withTiles(tiles ...model.CustomTile) Settings {
	return Settings{}.With(model.Custom{Tiles: tiles})
}

func TestUpdatePatchesInPlace(t *testing.T) {
	door, ghost := model.CustomTile{Letter: 'D', Role: model.Door}, model.CustomTile{Letter: 'd', Role: model.Enemy}
	drawn := model.CustomTile{Letter: 'D', Role: model.Door, Frames: []string{"b"}}
	const both = "# one\n[tiles.D]\nrole = 'door'\n\n# two\n[tiles.d]\nrole = 'enemy' # boo\n"
	for _, c := range []struct {
		text string
		next Settings
		want string // empty for a refusal
	}{
		{"[game]\n  run = 'a' # mine\n", Settings{Run: "true", MapsFolder: "1"}, "[game]\n  run = \"true\" # mine\n  maps_folder = \"1\"\n"},
		{"game.run = 'a'", Settings{Dialect2020: true, Run: "a"}, "game.run = 'a'\ngame.dialect = \"2020\"\n"},
		{"[rules]\nexit_blocks=false # why\n", Settings{}, "[rules]\nexit_blocks=true # why\n"},
		{both, withTiles(door), "# one\n[tiles.D]\nrole = 'door'\n\n# two\n# boo\n"},
		{both, withTiles(ghost, door), "# two\n[tiles.d]\nrole = 'enemy' # boo\n\n# one\n[tiles.D]\nrole = 'door'\n"},
		{"[tiles.D]\nrole = 'door'\nframes = ['a']\n", withTiles(drawn), "[tiles.D]\nrole = 'door'\ntexture = \"b\"\n"},
		{"[tiles.D]\nrole = 'door'\nframes = ['a', # first\n'b']\n", withTiles(drawn), ""},
		{"game = {run = 'a'}\n", Settings{}, "game = {}\n"},
		{"game = { run = 'a' } # mine\n", Settings{Run: "b", MapsFolder: "m"}, "game = { run = \"b\", maps_folder = \"m\" } # mine\n"},
		{"[tiles]\nD = { frames = ['a'], role = 'door' }\nd = { role = 'enemy' }\n", withTiles(drawn), "[tiles]\nD = { role = 'door', texture = \"b\" }\n"},
		{"tiles = { D = { role = 'wall' } }\n", withTiles(door, ghost), "tiles = { D = { role = \"door\" }, d.role = \"enemy\" }\n"},
		{"tiles = { D.role = 'door', d = { role = 'enemy' } }\n", withTiles(door), "tiles = { D.role = 'door' }\n"},
		{"[tiles]\nD = { role = 'door' }\nd = { role = 'enemy' }\n", withTiles(ghost, door), ""},
		{"version = 1\n", withTiles(model.CustomTile{Letter: '1', Role: model.Door}), ""},
	} {
		p, err := open(t, c.text)
		if err != nil {
			t.Fatal(err)
		}
		err = Update(p.File, p.Settings, c.next)
		if got, _ := os.ReadFile(p.File); (err != nil) != (c.want == "") || string(got) != c.want && (err == nil || string(got) != c.text) {
			t.Errorf("%q becomes %q, with the error %v", c.text, got, err)
		}
	}
}

func TestUpdateKeepsWhatOthersChangedMeanwhile(t *testing.T) {
	file := filepath.Join(t.TempDir(), FileName)
	old := Settings{Run: "a"}
	if err := Update(file, old, old); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(file); string(got) != "version = 1\n\n[game]\nrun = \"a\"\n" {
		t.Fatalf("a new file has %q", got)
	}
	put(t, file, "[game]\nrun = 'theirs'\n")
	err := Update(file, old, Settings{Run: "a", MapsFolder: "maps"})
	if got, _ := load(file); err != nil || got.Run != "theirs" || got.MapsFolder != "maps" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestCheckSpeaksToAForm(t *testing.T) {
	door := model.CustomTile{Letter: 'D', Role: model.Door}
	for want, s := range map[string]Settings{
		`the tile "D" is there twice`:      {Rules: model.Rules{Custom: &model.Custom{Tiles: []model.CustomTile{door, door}}}},
		`the role of the tile "D" must be`: withTiles(model.CustomTile{Letter: 'D'}),
		"the maps folder must be":          {MapsFolder: "/maps"},
	} {
		if err := s.Check(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func one[T string | bool | model.Code | model.Severity | int | model.Movement | model.Role | model.Reward | model.Sides | model.ValueKind | LineEnds](t *rapid.T, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, "choice")
}

// anySettings are sound, and have the text that TOML would most like to misread.
func anySettings(t *rapid.T) Settings {
	word := func() string { return one(t, "a.xpm", "true", "1", `"'\`, "# é 벽", "\x7f\t", "]\u2028") }
	maybe := func() string { return one(t, "", word()) }
	on := func() bool { return one(t, false, true) }
	s := Settings{Scene: model.Scene{}, Run: one(t, maybe(), "a\nb"), MapsFolder: maybe(), Dialect2020: on(), SwapWestEast: on(),
		TextureFormat: one(t, "", "png"), Rules: model.Rules{ExitPassable: on(), HazardsPassable: on(), TileSize: one(t, 0, 64)}}
	if on() {
		s.FinalNewline, s.Scene[model.NorthTexture] = new(on()), word()
	}
	sprites := func() (map[string]string, map[string][]string) {
		var set spriteSet
		for _, name := range SpriteNames()[:one(t, 0, 2)] {
			set.put(name, []string{word(), word()}[:one(t, 1, 2)])
		}
		return set.first, set.frames
	}
	s.Build, s.RunFolder, s.Pattern, s.TextureSize, s.LineEnds = maybe(), maybe(), maybe(), one(t, 0, 32), one(t, "", LF, CRLF)
	s.Bonus = Profile{Run: maybe(), Build: maybe(), RunFolder: maybe(), Pattern: maybe(), TileSize: one(t, 0, 96), LineEnds: one(t, "", LF)}
	s.Rules.SpaceIsFloor = on()
	s.MirroredWalls, s.FieldOfView = [4]bool{on(), on(), on(), on()}, one(t, 0, 60)
	s.Sprites, s.SpriteFrames = sprites()
	s.Bonus.Sprites, s.Bonus.SpriteFrames = sprites()
	for range one(t, 0, 1, 5) { // A change that is refused leaves the rules as they were.
		s.Rules, _ = s.Rules.WithSeverity(one(t, model.Codes()...), one(t, model.Error, model.Warning, model.Off))
	}
	custom := model.Custom{SurfaceTextures: on(), SurfaceTexturesOnly: on(), Weapon: on(), NeedsEnemy: on(), Lives: one(t, 0, 1, model.MaxLives)}
	for _, id := range rapid.Permutation([]model.Element{"DO", "do", "T_%", "NO"}).Draw(t, "ids")[:one(t, 0, 1, 4)] {
		kind := cmp.Or(model.Rules{}.Kind(id, ""), one(t, model.TextureValue, model.MixedValue))
		custom.Headers = append(custom.Headers, model.CustomHeader{ID: id, Kind: kind, Name: maybe(), Repeats: on(), Required: on(), Mandatory: on()})
	}
	for _, letter := range rapid.Permutation(model.ParseTiles(`Mm."#`)).Draw(t, "letters")[:one(t, 0, 2, 5)] {
		tile := model.CustomTile{Letter: letter, Role: one(t, model.CustomRoles()...), Name: maybe(), Movement: one(t, model.Stands, model.Chases)}
		for range one(t, 0, 1, 3) {
			tile.Frames = append(tile.Frames, word())
		}
		if len(custom.Headers) > 0 && on() {
			tile.Header, tile.NeedsHeader = custom.Headers[0].ID, on()
		}
		tile.Mandatory, tile.Walkable = on(), on() && tile.Role == model.Decoration
		switch tile.Role {
		case model.Door:
			tile.Between = one(t, "", model.NorthSouth, model.AnySides)
		case model.Wall, model.Decoration:
			tile.Hits = one(t, 0, 1, model.MaxHits)
		case model.Enemy:
			tile.Life = one(t, 0, 2)
		case model.Pickup:
			tile.Gives = one(t, model.GivesPoints, model.GivesLife, model.GivesAmmunition)
		}
		custom.Tiles = append(custom.Tiles, tile)
	}
	return s.With(custom).withSpelling()
}

func TestAnyUpdateReadsBackAndKeepsComments(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const braces = "game = { run = 'a', tile_size = 9 } # b\nrules = {}\nscene = {\n  north = 'n', # c\n}\nsprites = { wall = 'w' }\nbonus = { sprites = { exit = ['a', 'b'] } }\n"
		text := []byte(one(t, "", braces, everyKey, strings.ReplaceAll(everyKey, "\n", " # note\r\n")))
		text = []byte(strings.Replace(string(text), `"a.xpm", # note`, `"a.xpm",`, 1)) // inside a list, it is a reason to refuse
		comments := layoutOf(text).comments()
		for range 2 {
			old, _ := parse(text)
			next := anySettings(t)
			patched, err := patch(text, old, next)
			if err != nil {
				t.Fatalf("%s\n%v", text, err)
			}
			got, err := parse(patched)
			got.statedDefaults = nil
			if err != nil || !reflect.DeepEqual(got, next) {
				t.Fatalf("%s\nreads as %+v (%v), want %+v", patched, got.entries(), err, next.entries())
			}
			for _, comment := range comments {
				if strings.Count(string(patched), comment) < len(slices.DeleteFunc(slices.Clone(comments), func(c string) bool { return c != comment })) {
					t.Fatalf("%q is lost in\n%s", comment, patched)
				}
			}
			text = patched
		}
	})
}

// FuzzPatch holds that a patch of one file towards another is either refused, or gives its settings.
func FuzzPatch(f *testing.F) {
	seeds := []string{everyKey, "", "scene.north = '''a'''", "scene = {}", "[Scene]\n[tiles]", "[[tiles.M]]",
		"[tiles]\nM = {role = 'trap'}\nA.role = 'door' # a", "tiles.A.role = 'wall'\ntiles.M.role = 'wall'",
		"tiles = { A = { role = 'wall', name = 'a' }, M.role = 'trap' }"}
	for _, text := range seeds {
		for _, goal := range seeds {
			f.Add([]byte(text), []byte(goal))
		}
	}
	f.Fuzz(func(t *testing.T, text, goal []byte) {
		old, _ := parse(text)
		next, _ := parse(goal)
		patched, err := patch(text, old, next)
		if err != nil {
			return
		}
		if got, err := parse(patched); err != nil || !reflect.DeepEqual(got.entries(), next.entries()) {
			t.Fatalf("%q reads as %v (%v), want %v", patched, got.entries(), err, next.entries())
		}
		if before, after := layoutOf(text).comments(), layoutOf(patched).comments(); !slices.Equal(before, after) {
			t.Fatalf("the comments %q become %q", before, after)
		}
	})
}
