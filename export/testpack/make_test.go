package testpack_test

import (
	"image"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/export/testpack"
	"cubber/export/texture"
	"cubber/model"
)

const (
	roomyBer = "1111111\n1P000C1\n1001001\n1C000E1\n1111111\n"
	header   = "NO textures/cubber_stone.xpm\nSO textures/cubber_moss.xpm\nWE textures/cubber_banner.xpm\nEA ./textures/cubber_torch.xpm\nF 1,2,3\nC 4,5,6\n\n"
	tinyCub  = header + "111\n1S1\n111\n"
	old2020  = "R 640 480\nS textures/cubber_barrel.xpm\n" + header + "11111\n1N201\n11111"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// source reads a map, and gives it a folder with the built-in textures that it names.
func source(t *testing.T, text string) export.Source {
	level, err := export.Decode([]byte(text), "")
	must(t, err)
	root := t.TempDir()
	_, err = export.WriteBuiltins(level, root)
	must(t, err)
	return export.Source{Level: level, Root: root}
}

// write is export.WriteFiles without the wait for the disk.
func write(t *testing.T, files []export.File) {
	for _, f := range files {
		must(t, os.MkdirAll(filepath.Dir(f.Path), 0o777))
		must(t, os.WriteFile(f.Path, f.Data, 0o666))
	}
}

// checkPack makes a pack, and holds each of its files to its one fault.
func checkPack(t *testing.T, s export.Source) []testpack.Case {
	cases, err := testpack.Make(s, "a map")
	must(t, err)
	dir := filepath.Join(s.Root, "pack")
	maps := map[string][]byte{}
	for _, f := range testpack.Files(dir, cases) {
		if name, _ := export.PathFrom(dir, f.Path); path.Dir(name) == "textures" {
			write(t, []export.File{f})
		} else {
			maps[name] = f.Data
		}
	}
	if len(maps) != len(cases)+1 {
		t.Errorf("%d cases and a manifest make %d files", len(cases), len(maps))
	}
	problems := func(name string) (codes []model.Code) {
		level, err := export.Decode(maps[name], s.Level.Format)
		must(t, err)
		level = level.WithRules(s.Level.Rules)
		for _, p := range export.Check(level, export.Surroundings{Path: name, Textures: export.TexturesOf(level, s.Root)}).Problems {
			codes = append(codes, p.Code)
		}
		return codes
	}

	inherited, counts := problems(cases[0].Path), map[testpack.Verdict]int{}
	for _, c := range cases {
		counts[c.Verdict]++
		got := slices.DeleteFunc(problems(c.Path), func(code model.Code) bool { return code != c.Code && slices.Contains(inherited, code) })
		if c.Verdict == testpack.Disputed {
			got = slices.Compact(got)
		}
		if c.Code == "" && len(got) > 0 || c.Code != "" && !slices.Equal(got, []model.Code{c.Code}) {
			t.Errorf("%s has %v:\n%s", c.Path, got, maps[c.Path])
		}
		if isError := c.Code != "" && c.Code.Severity() == model.Error; c.Verdict != testpack.Disputed && isError != (c.Verdict == testpack.Invalid) {
			t.Errorf("%s has the code %q", c.Path, c.Code)
		}
		if !strings.HasPrefix(c.Path, string(c.Verdict)+"/"+string(c.Code)) || c.Code != model.Extension && strings.Count(c.Path, ".") != 1 {
			t.Errorf("%s is badly named", c.Path)
		}
	}
	least := map[model.Format]int{model.Ber: 40, model.Cub: 80}[s.Level.Format]
	if counts[testpack.Invalid] < least || counts[testpack.Valid] < 11 || counts[testpack.Disputed] < 5 {
		t.Errorf("too few maps: %v", counts)
	}
	return cases
}

func paths(cases []testpack.Case) (names []string) {
	for _, c := range cases {
		names = append(names, c.Path)
	}
	return names
}

func TestEveryBaseMapGetsEveryFaultOnce(t *testing.T) {
	wall := strings.Repeat("1", 5005) + "\n"
	for name, family := range map[string]struct {
		codes string
		bases []string
	}{
		"ber": {"empty extension bad-char blank-line not-rectangular open-border no-player multiple-players no-exit multiple-exits " +
			"no-collectible unreachable-collectible unreachable-exit line-endings encoding exceeds-screen",
			[]string{roomyBer, "11111\n1PCE1\n11111", "\uFEFF111\r\n1P1\r\n1C1\r\n1E1\r\n111\r\n\r\n", wall + "1PC" + strings.Repeat("0", 5000) + "E1\n" + wall}},
		"cub": {"empty extension bad-char missing-element duplicate-element unknown-identifier missing-path colour-syntax colour-range " +
			"no-map map-not-last blank-line-in-map no-spawn multiple-spawns not-closed texture-missing texture-unreadable " +
			"open-corner spacing texture-size texture-format texture-damaged same-colours unreachable-floor dialect-2020",
			[]string{tinyCub, header + "   1111\n 11100111\n1000W0001\n1001110011\n1111 11101\n       111"}},
		"2020": {"bad-resolution missing-sprite", []string{old2020}},
	} {
		t.Run(name, func(t *testing.T) {
			first := checkPack(t, source(t, family.bases[0]))
			for code := range strings.FieldsSeq(family.codes) {
				if !slices.ContainsFunc(first, func(c testpack.Case) bool { return c.Code == model.Code(code) }) {
					t.Errorf("no map has %s", code)
				}
			}
			for _, base := range family.bases[1:] {
				if got := paths(checkPack(t, source(t, base))); !slices.Equal(got, paths(first)) {
					t.Errorf("%.200q gives other maps: %v", base, got)
				}
			}
		})
	}
}

func TestFaultsAreMadeInTheUsersOwnMap(t *testing.T) {
	cases := checkPack(t, source(t, roomyBer))
	got := string(cases[slices.Index(paths(cases), "invalid/open-border-bottom-right-corner.ber")].Data)
	if want := strings.TrimSuffix(roomyBer, "1\n") + "0\n"; got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestWhatTheRulesAllowIsNoFault(t *testing.T) {
	s := source(t, "1111111\n1PZE0C1\n1111111\n")
	if _, err := testpack.Make(s, "bonus.ber"); err == nil || !strings.Contains(err.Error(), "bonus.ber") {
		t.Errorf("under the mandatory rules: %v", err)
	}
	s.Level = s.Level.WithRules(model.Rules{ExitPassable: true,
		Custom: &model.Custom{Tiles: []model.CustomTile{{Letter: 'Z', Role: model.Pickup}}}})
	if !slices.Contains(paths(checkPack(t, s)), "invalid/bad-char-letter.ber") {
		t.Error("no other letter took the place of Z")
	}
}

func TestTheProjectsSeveritiesChooseTheFolder(t *testing.T) {
	for _, c := range []struct {
		base       string
		code       model.Code
		severity   model.Severity
		wantFolder testpack.Verdict
	}{
		{roomyBer, model.MultipleExits, model.Warning, testpack.Disputed},
		{roomyBer, model.Extension, model.Warning, testpack.Disputed},
		{roomyBer, model.NoCollectible, model.Off, ""},
		{roomyBer, model.UnreachableCollectible, model.Off, ""},
		{tinyCub, model.OpenCorner, model.Error, testpack.Invalid},
		{tinyCub, model.TextureSize, model.Off, ""},
	} {
		s := source(t, c.base)
		rules, err := s.Level.Rules.WithSeverity(c.code, c.severity)
		must(t, err)
		s.Level = s.Level.WithRules(rules)
		cases, err := testpack.Make(s, "a map")
		must(t, err)
		var folders []string
		for _, made := range cases {
			if made.Code == c.code {
				folders = append(folders, path.Dir(made.Path))
			}
		}
		if got := strings.Join(slices.Compact(folders), " "); got != string(c.wantFolder) {
			t.Errorf("with %s as %s, its maps are in %q", c.code, c.severity, got)
		}
	}
}

func TestOddLevelsThatAProjectAllowsMakeAPack(t *testing.T) {
	rules := model.Rules{Custom: &model.Custom{Headers: []model.CustomHeader{{ID: "DARK", Kind: model.TextValue}}}}
	for _, code := range model.Codes() { // A change that is refused leaves the rules as they were.
		rules, _ = rules.WithSeverity(code, model.Warning)
	}
	for _, text := range []string{"P", "P\n\n\n0\n", "PP\n", header + "N0\n", "DARK\nS x.xpm\nNO textures/cubber_stone.xpm\n" + tinyCub, "hello\n" + tinyCub} {
		s := source(t, text)
		s.Level = s.Level.WithRules(rules)
		if cases, err := testpack.Make(s, "a map"); err != nil || len(cases) < 10 {
			t.Errorf("%q makes %d maps: %v", text, len(cases), err)
		}
	}
}

func TestAGamesOwnHeaderLinesGetTheirFaults(t *testing.T) {
	const stone = "textures/cubber_stone.xpm"
	s := source(t, "DO "+stone+" "+stone+"\nFOG 1,2,3\nDARK 1\n"+strings.Replace(tinyCub, "F 1,2,3", "F "+stone, 1))
	s.Level = s.Level.WithRules(model.Rules{Custom: &model.Custom{SurfaceTextures: true, Headers: []model.CustomHeader{
		{ID: "DO", Kind: model.TextureValue, Repeats: true}, {ID: "FOG", Kind: model.ColourValue}, {ID: "DARK", Kind: model.TextValue}}}})
	made := paths(checkPack(t, s))
	for name, wanted := range map[string]bool{"texture-missing-own-line-1": true, "texture-unreadable-own-line-1-text": true,
		"colour-range-own-line-2-red": true, "duplicate-element-own-line-3": true, "texture-missing-floor": true,
		"duplicate-element-own-line-1": false, "missing-element-own-line-2": false} {
		if isMade := slices.Contains(made, "invalid/"+name+".cub") || slices.Contains(made, "disputed/"+name+".cub"); isMade != wanted {
			t.Errorf("%s: want %v", name, wanted)
		}
	}
}

func TestCorpusMapsMakeSoundPacks(t *testing.T) {
	corpus := os.Getenv("CUBBER_CORPUS")
	if corpus == "" {
		t.Skip("CUBBER_CORPUS is not set")
	}
	labels, err := os.ReadFile(filepath.Join(corpus, "labels.tsv"))
	must(t, err)
	// The corpus lacks many textures, so every map gets one small one.
	root, made := t.TempDir(), 0
	write(t, []export.File{{Path: filepath.Join(root, "wall.xpm"), Data: []byte("/* XPM */\nstatic char *w[] = {\n\"1 1 1 1\",\n\"a c #102030\",\n\"a\"\n};\n")}})
	for line := range strings.Lines(string(labels)) {
		field := strings.Split(line, "\t")
		if field[3] != "valid" {
			continue
		}
		made++
		t.Run(field[0], func(t *testing.T) {
			level, err := export.Open(filepath.Join(corpus, field[0]))
			must(t, err)
			for id := range level.Scene() {
				if id.IsTexture() {
					level = level.WithValue(id, "wall.xpm")
				}
			}
			checkPack(t, export.Source{Level: level, Root: root})
		})
	}
	t.Logf("%d packs", made)
	if made == 0 {
		t.Error("the corpus has no valid map")
	}
}

func TestTextureCasesHaveTheGamesFormat(t *testing.T) {
	s := source(t, strings.ReplaceAll(tinyCub, ".xpm", ".png"))
	cases := checkPack(t, s)
	for _, f := range testpack.Files("pack", cases) {
		if strings.HasSuffix(f.Path, ".xpm") || strings.Contains(string(f.Data), ".xpm") {
			t.Errorf("%s has to do with XPM", f.Path)
		}
	}
	for _, name := range []string{"disputed/texture-size.cub", "disputed/spacing-path.cub", "valid/large.cub",
		"invalid/not-closed-void-on-right.cub", "invalid/colour-syntax-floor-plus-sign.cub"} {
		if !slices.Contains(paths(cases), name) {
			t.Errorf("there is no %s", name)
		}
	}
}

func TestAPathWithASpaceNamesAnImageOfTheGamesSize(t *testing.T) {
	s := source(t, tinyCub)
	s.ReadTexture = func(string) (*texture.Texture, error) {
		return &texture.Texture{Image: image.NewNRGBA(image.Rect(0, 0, 256, 256)), Format: texture.XPM}, nil
	}
	cases, err := testpack.Make(s, "a.cub")
	must(t, err)
	files := testpack.Files("pack", cases)
	i := slices.IndexFunc(files, func(f export.File) bool { return strings.HasSuffix(f.Path, "two words.xpm") })
	if i < 0 || !strings.Contains(string(files[i].Data), `"256 256 `) {
		t.Error("the pack has no such image")
	}
}

func TestAGameThatNeedsAnEnemyLosesNoMap(t *testing.T) {
	packFor := func(needsEnemy bool) map[string]string {
		s := source(t, "1111111\n1P00001\n100C001\n10000E1\n1111111\n")
		s.Level = s.Level.WithRules(model.Rules{Custom: &model.Custom{Tiles: []model.CustomTile{{Letter: 'X', Role: model.Enemy}}, NeedsEnemy: needsEnemy}})
		cases, err := testpack.Make(s, "a.ber")
		must(t, err)
		pack := map[string]string{}
		for _, c := range cases {
			pack[c.Path] = string(c.Data)
		}
		return pack
	}
	needy := packFor(true)
	for path, text := range packFor(false) {
		if strings.Contains(text, "1") && !strings.Contains(needy[path], "X") {
			t.Errorf("%s is %q", path, needy[path])
		}
	}
	if text := needy["disputed/no-enemy.ber"]; text == "" || strings.Contains(text, "X") {
		t.Errorf("the map without an enemy is %q", text)
	}
	if rows := strings.Fields(needy["valid/square.ber"]); len(rows) != len(rows[0]) {
		t.Errorf("the square map is %q", rows)
	}
}
