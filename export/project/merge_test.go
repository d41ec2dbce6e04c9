package project

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func parsed(t rapid.TB, text string) Settings {
	t.Helper()
	s, err := Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return s
}

func formatted(t rapid.TB, s Settings) string {
	t.Helper()
	text, err := Format(s)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheFileWinsOverWhatIsFound(t *testing.T) {
	for _, c := range []struct{ file, found, want string }{
		{"rules.exit_blocks = true", "rules = {exit_blocks = false, hazards_block = false}", "rules.hazards_block = false"},
		{"severity.no-exit = 'error'", "severity = {no-exit = 'off', spacing = 'off'}", "severity.spacing = 'off'"},
		{"game.mirrored_walls = [ ]", "game = {mirrored_walls = ['north'], field_of_view = 60}", "game.field_of_view = 60"},
		{"game = {mirrored_walls = ['west'], field_of_view = 90}", "game = {mirrored_walls = ['north'], field_of_view = 60}", "game = {mirrored_walls = ['west'], field_of_view = 90}"},
		{"game.dialect = 'current'", "game.dialect = '2020'", ""},
		{"sprites.wall = 'a'", "sprites = {wall = ['b', 'c'], exit = ['d', 'e']}", "sprites = {wall = 'a', exit = ['d', 'e']}"},
		{"rules.surface_textures = false", "rules.surface_textures_only = true\nscene.floor = 'f.xpm'", ""},
		{"tiles.D = {role = 'door', mandatory = false}", "tiles.D = {role = 'door', mandatory = true, between = 'any'}", "tiles.D = {role = 'door', between = 'any'}"},
		{"tiles.D.role = 'enemy'", "tiles.D = {role = 'door', mandatory = true, between = 'any'}", "tiles.D = {role = 'enemy', mandatory = true}"},
		{"headers.DO.kind = 'text'", "headers.DO.kind = 'texture'\ntiles.D = {role = 'door', header = 'DO', needs_header = true}",
			"headers.DO.kind = 'text'\ntiles.D.role = 'door'"},
		// A command's path starts from its run folder, so the two are never taken apart.
		{"game.run = 'a/x'", "game = {run = './x', run_folder = 'a'}\nbonus.run = './y'", "game.run = 'a/x'\nbonus = {run = './y', run_folder = 'a'}"},
		{"game.run_folder = 'b'", "game.run = './x'\nbonus.run = './y'", "game.run_folder = 'b'\nbonus = {run = './y', run_folder = '.'}"},
	} {
		if got := parsed(t, c.file).Or(parsed(t, c.found)).entries(); !reflect.DeepEqual(got, parsed(t, c.want).entries()) {
			t.Errorf("%q with %q gives %v", c.file, c.found, got)
		}
	}
}

func TestFormatKeepsADefaultThatTheFileStates(t *testing.T) {
	const text = "version = 1\n\n[game]\nrun = \"a\"\n\n[rules]\nexit_blocks = true\n"
	if got := formatted(t, parsed(t, text)); got != text {
		t.Errorf("got %q", got)
	}
}

func TestEmptySettingsTakeAllThatIsFound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		found := anySettings(t)
		if got := (Settings{}).Or(found); !reflect.DeepEqual(got, found) {
			t.Fatalf("got %v, want %v", got.entries(), found.entries())
		}
	})
}

func TestCompleteOnlyAddsLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, found := everyKey, anySettings(t)
		if one(t, false, true) {
			text = formatted(t, anySettings(t))
		}
		completed, err := Complete([]byte(text), found)
		if err != nil {
			t.Fatalf("%s\n%v", text, err)
		}
		rest := slices.Collect(strings.Lines(string(completed)))
		for line := range strings.Lines(text) {
			i := slices.Index(rest, line)
			if i < 0 {
				t.Fatalf("%q is lost in\n%s", line, completed)
			}
			rest = rest[i+1:]
		}
		if got, want := parsed(t, string(completed)).entries(), parsed(t, text).Or(found).entries(); !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\nreads as %v, want %v", completed, got, want)
		}
	})
}
