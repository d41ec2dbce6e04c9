package learn

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/rogpeppe/go-internal/txtar"

	"cubber/export"
	"cubber/export/project"
	"cubber/model"
)

func write(t testing.TB, root, name string, data []byte) {
	t.Helper()
	file := filepath.Join(root, filepath.FromSlash(name))
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644)); err != nil {
		t.Fatal(err)
	}
}

// unpack writes a game of testdata, and returns the lines of its file "want".
// A line of its file "images" has a size and then paths, in which + stands for a space.
func unpack(t testing.TB, name, root string) (want []string) {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		lines := strings.Split(strings.TrimSpace(string(file.Data)), "\n")
		switch {
		case file.Name == "want":
			want = lines
		case file.Name == "images":
			for _, line := range lines {
				words := strings.Fields(line)
				side, _ := strconv.Atoi(words[0])
				for _, image := range words[1:] {
					write(t, root, strings.ReplaceAll(image, "+", " "), imageFile(image, side))
				}
			}
		case strings.HasSuffix(file.Name, ".ber") && slices.Contains(want, "crlf"):
			write(t, root, file.Name, []byte(strings.Join(lines, "\r\n")))
		default:
			write(t, root, file.Name, file.Data)
		}
	}
	return want
}

func imageFile(name string, side int) []byte {
	if strings.HasSuffix(name, ".xpm") {
		return fmt.Appendf(nil, "/* XPM */\nstatic char *a[] = {\n\"%d %d 1 1\",\n", side, side)
	}
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, side, side)))
	return data.Bytes()
}

// keysOf returns what cubber.toml would say, by keys such as "tiles.M.role".
func keysOf(t testing.TB, settings project.Settings) map[string]string {
	t.Helper()
	text, err := project.Format(settings)
	if err != nil {
		t.Fatal(err)
	}
	var tables map[string]any
	_, err = project.Parse(text)
	if err := errors.Join(err, toml.Unmarshal(text, &tables)); err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	keys := map[string]string{}
	var add func(prefix string, table map[string]any)
	add = func(prefix string, table map[string]any) {
		for name, value := range table {
			keys[prefix+name] = fmt.Sprint(value)
			if inner, isTable := value.(map[string]any); isTable {
				add(prefix+name+".", inner)
			}
		}
	}
	add("", tables)
	return keys
}

func listBelow(root string, files []string) string {
	return strings.ReplaceAll(filepath.ToSlash(strings.Join(files, " ")), filepath.ToSlash(root)+"/", "")
}

var games = []string{"so_long", "mlx42", "cub3d_parts", "cub3d_flag"}

func TestGames(t *testing.T) {
	for _, name := range games {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			wants := unpack(t, name, root)
			found, err := Game(t.Context(), root)
			if err != nil || found.Root != root {
				t.Fatalf("got %+v, %v", found, err)
			}
			keys := keysOf(t, found.Settings)
			for _, want := range wants {
				word, rest, _ := strings.Cut(want, " ")
				got := rest
				switch word {
				case "crlf":
				case "library":
					got = string(found.Library)
				case "no":
					got += keys[rest]
				case "guess", "sure":
					if found.Guessed[rest] != (word == "guess") {
						got = "the opposite"
					}
				case "levels":
					got = listBelow(root, found.Levels)
				case "tests":
					got = listBelow(root, slices.Sorted(slices.Values(found.TestMaps)))
				case "around":
					if around, err := Around(t.Context(), filepath.Join(root, rest)); err != nil || around.Root != root {
						got = fmt.Sprint(around, err)
					}
				default:
					got = "= " + keys[word]
				}
				if got != rest {
					t.Errorf("want %s, got %s", want, got)
				}
			}
			checkOnlyLevelsAreValid(t, found)
		})
	}
}

func checkOnlyLevelsAreValid(t *testing.T, found *Findings) {
	game := project.Project{Root: found.Root, Settings: found.Settings}
	maps, err := project.Project{Root: found.Root}.ListMaps(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range maps.Files {
		level, err := export.Open(file)
		if err != nil {
			t.Fatal(err)
		}
		verdict := model.Validate(level.WithRules(game.RulesFor(game.PartOf(level, file))))
		if verdict.Valid() != slices.Contains(found.Levels, file) {
			t.Errorf("%s: valid is %v, with %v", file, verdict.Valid(), verdict.Problems)
		}
	}
}

func TestTheGameIsFoundFromInside(t *testing.T) {
	top := t.TempDir()
	root := filepath.Join(top, "game")
	unpack(t, "so_long", root)
	for _, folder := range []string{"maps/bonus", "libft", "img"} {
		if found, err := Game(t.Context(), filepath.Join(root, folder)); err != nil || found.Root != root {
			t.Errorf("Game of %s: %+v, %v", folder, found, err)
		}
	}
	if found, err := Around(t.Context(), filepath.Join(root, "new", "folder", "a.ber")); err != nil || found.Root != root {
		t.Errorf("Around a new file: %+v, %v", found, err)
	}
	if found, err := Around(t.Context(), filepath.Join(top, "a.ber")); !errors.Is(err, ErrNoGame) {
		t.Errorf("a file beside the game's folder got %+v, %v", found, err)
	}
}

func TestNoGame(t *testing.T) {
	for name, files := range map[string]map[string]string{
		"nothing":         {},
		"only maps":       {"a.ber": "111\n"},
		"a library":       {"Makefile": "NAME = libft.a\n$(NAME): a.o\n\tar rc $@ a.o\n", "a.c": "int a;"},
		"another project": {"Makefile": "fdf: a.o\n\tcc a.o -lmlx -o fdf\n", "a.c": `int main() { mlx_new_window(); ends(".fdf"); }`},
		"too deep":        {"a/b/c/Makefile": "NAME = so_long\n"},
	} {
		root := t.TempDir()
		for file, text := range files {
			write(t, root, file, []byte(text))
		}
		if found, err := Game(t.Context(), root); !errors.Is(err, ErrNoGame) {
			t.Errorf("%s: got %+v, %v", name, found, err)
		}
	}
}

func TestAFolderOfManyThingsIsNoGame(t *testing.T) {
	root := t.TempDir()
	unpack(t, "so_long", filepath.Join(root, "one"))
	t.Run("home", func(t *testing.T) {
		t.Setenv("HOME", root)
		t.Setenv("USERPROFILE", root)
		if _, err := Game(t.Context(), root); !errors.Is(err, ErrNoGame) {
			t.Errorf("got %v", err)
		}
	})
	unpack(t, "cub3d_flag", filepath.Join(root, "two"))
	if _, err := Game(t.Context(), root); !errors.Is(err, ErrSeveralGames) || !errors.Is(err, ErrNoGame) {
		t.Errorf("two games: got %v", err)
	}
}

func TestALargeFolderIsCut(t *testing.T) {
	root := t.TempDir()
	unpack(t, "so_long", root)
	write(t, root, strings.Repeat("deep/", maxDepth+1)+"a.ber", []byte("11111\n1PCE1\n11111\n"))
	found, err := Game(t.Context(), root)
	if err != nil || !found.Cut || len(found.Levels) != 3 {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestCancelled(t *testing.T) {
	root := t.TempDir()
	unpack(t, "so_long", root)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Game(ctx, root); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestIsTestMap(t *testing.T) {
	for want, names := range map[bool]string{
		true: `maps/invalid/a.ber Map/Incorect/a.cub maps/BadMap/a.ber err_1.cub maps/no_exit.ber map1_noC.ber map1_2P.ber duplicate_player.ber not_rectangular.ber
			too_many_players.cub empty.ber open_wall.cub missing_texture.cub maps/not_valid/a.cub wrong/valid.cub two_exits.ber`,
		false: `maps/valid/a.ber test.ber maps/terror.cub north_path.cub note.cub notre_dame.cub empty_room.cub level_2.ber map2.ber badlands.cub
			forbidden_forest.cub open_field.cub maps/bonus/no_enemies.ber valid_no_walls_inside.ber`,
	} {
		for name := range strings.FieldsSeq(names) {
			if IsTestMap(name) != want {
				t.Errorf("IsTestMap(%q) is not %v", name, want)
			}
		}
	}
}

// FuzzGame puts any text in the place of a game's files. What is learned must be fit for cubber.toml.
func FuzzGame(f *testing.F) {
	f.Add("NAME = \"so long'\n", "int f(char c) { return c == '\"' || c == '\\\\' || c == 'R'; }", "R a.xpm\nS 1\n\n1111\n1N\"1\n1\\R1\n1111\n")
	f.Fuzz(func(t *testing.T, makefile, source, level string) {
		root := t.TempDir()
		unpack(t, "cub3d_flag", root)
		write(t, root, "Makefile", []byte("NAME = cub3D\n"+makefile))
		write(t, root, "more.c", []byte(source))
		write(t, root, "maps/b.cub", []byte("NO tex/n.xpm\nSO tex/n.xpm\nWE tex/n.xpm\nEA tex/n.xpm\nF 1,2,3\nC 3,2,1\n"+level))
		if found, err := Game(t.Context(), root); err == nil {
			keysOf(t, found.Settings)
		}
	})
}

func TestANeighbourNamedBonusChangesNothing(t *testing.T) {
	top := t.TempDir()
	unpack(t, "so_long", filepath.Join(top, "so_long"))
	unpack(t, "cub3d_flag", filepath.Join(top, "cub3d"))
	unpack(t, "cub3d_flag", filepath.Join(top, "cub3d_bonus"))
	for _, name := range []string{"so_long", "cub3d"} {
		root := filepath.Join(top, name)
		if found, err := Around(t.Context(), filepath.Join(root, "maps", "new")); err != nil || found.Root != root {
			t.Errorf("%s: got %+v, %v", name, found, err)
		}
	}
}

func TestATestPackIsNotLearnedFrom(t *testing.T) {
	root := t.TempDir()
	unpack(t, "so_long", root)
	write(t, root, "pack/manifest.json", []byte("{}"))
	write(t, root, "pack/valid/a.ber", []byte("11111\r\n1PCE1\r\n11111"))
	found, err := Game(t.Context(), root)
	if err != nil || len(found.TestMaps) != 3 || found.Settings.LineEnds != project.LF {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestAMakefileIsReadHoweverItWasSaved(t *testing.T) {
	const text = "# A game\nNAME = so_long\nall: $(NAME)\n$(NAME):\n\tcc main.c \\\n\t-o $(NAME)\n"
	for name, data := range map[string]string{
		"Windows":  "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":       strings.ReplaceAll(text, "\n", "\r"),
		"UTF-16LE": "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00",
		"UTF-16BE": "\xfe\xff\x00" + strings.Join(strings.Split(text, ""), "\x00"),
	} {
		root := t.TempDir()
		write(t, root, "Makefile", []byte(data))
		if found, err := Game(t.Context(), root); err != nil || found.Settings.Run != "./so_long {map}" {
			t.Errorf("%s: got %+v, %v", name, found, err)
		}
	}
}
