package launch

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestSplitHonoursQuotesAndExpandsNothing(t *testing.T) {
	for command, want := range map[string][]string{
		" ./so_long  {map} ":        {"./so_long", "{map}"},
		`"./my game" 'a;b' ""`:      {"./my game", "a;b", ""},
		"./game $HOME `id` $(id) *": {"./game", "$HOME", "`id`", "$(id)", "*"},
	} {
		if got, err := Split(command); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s gives %q, %v", command, got, err)
		}
	}
	for command, want := range map[string]string{
		" ": "empty", `""`: "empty", `"./game`: "not closed",
		"make; ./game": "shell", "make && ./game": "shell", "./game | cat": "shell", "./game 2>log": "shell", "<in": "shell",
	} {
		if _, err := Split(command); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives the error %v, want %q", command, err, want)
		}
	}
}

func TestTheMapStaysOneArgument(t *testing.T) {
	for want, words := range map[string][]string{
		`./game 'it'\''s a.ber'`:          {"./game"},
		`./game '--map=it'\''s a.ber' -v`: {"./game", "--map={map}", "-v"},
	} {
		if got := Quote(Argv(words, "it's a.ber")); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestMapArgument(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "game")
	inside, beside := filepath.Join("maps", "a.ber"), filepath.Join(dir+"2", "a.ber")
	for file, want := range map[string]string{filepath.Join(dir, inside): inside, beside: beside} {
		if got := MapArgument(dir, file); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
