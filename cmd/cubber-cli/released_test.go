package main

// The files in testdata/released record what the release did. Scripts and shared seeds
// depend on it, so a failure here is never fixed by changing them. None reads a message.

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"cubber/export"
	"cubber/model"
	"cubber/model/generate"
	"cubber/model/pack"
)

func TestReleasedFlagsStay(t *testing.T) {
	released, err := os.ReadFile("testdata/released/flags.list")
	if err != nil {
		t.Fatal(err)
	}
	current := describeFlags(rootCommand())
	for _, line := range strings.Split(strings.TrimSpace(string(released)), "\n") {
		if !slices.Contains(current, line) {
			t.Errorf("gone or changed: %s", line)
		}
	}
}

// describeFlags gives a line for each flag of a command and of those below it. Every command has at least --help.
func describeFlags(cmd *cobra.Command) (lines []string) {
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		lines = append(lines, fmt.Sprintf("%s --%s short=%s type=%s default=%s alone=%s",
			cmd.CommandPath(), f.Name, f.Shorthand, f.Value.Type(), f.DefValue, f.NoOptDefVal))
	})
	for _, below := range cmd.Commands() {
		lines = append(lines, describeFlags(below)...)
	}
	return lines
}

func TestReleasedBehaviourStays(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/released", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"exits": exits, "respell": respell, "fields": wantFields, "generates": wantGenerated,
	}})
}

// "fields FILE PATH:TYPE..." wants each field in at least one of the file's JSON objects.
func wantFields(ts *testscript.TestScript, _ bool, args []string) {
	var found []string
	for decoder := json.NewDecoder(strings.NewReader(ts.ReadFile(args[0]))); decoder.More(); {
		var value any
		ts.Check(decoder.Decode(&value))
		found = append(found, describeFields("", value)...)
	}
	for _, field := range args[1:] {
		if !slices.Contains(found, field) {
			ts.Fatalf("there is no %s among %v", field, found)
		}
	}
}

func describeFields(path string, value any) (fields []string) {
	switch value := value.(type) {
	case map[string]any:
		for name, member := range value {
			fields = append(fields, describeFields(path+"."+name, member)...)
		}
	case []any:
		fields = []string{path + ":array"}
		for _, element := range value {
			fields = append(fields, describeFields(path+"[]", element)...)
		}
	default:
		fields = []string{fmt.Sprintf("%s:%T", path, value)}
	}
	return fields
}

// "generates DIGEST NAME FLAG..." generates a level or a pack, and wants that digest of the maps.
func wantGenerated(ts *testscript.TestScript, _ bool, args []string) {
	folder := ts.MkAbs("generated")
	ts.Check(ts.Exec("cubber-cli", append([]string{"generate", "-o", filepath.Join(folder, args[1])}, args[2:]...)...))
	files, err := os.ReadDir(folder)
	ts.Check(err)
	var levels []*model.Level
	for _, file := range files {
		if format, isMap := export.FormatOf(file.Name()); isMap {
			level, err := export.Decode([]byte(ts.ReadFile(filepath.Join(folder, file.Name()))), format)
			ts.Check(err)
			levels = append(levels, level)
		}
	}
	ts.Check(os.RemoveAll(folder))
	if got := digestOfMaps(levels...); got != args[0] {
		ts.Fatalf("the digest is %s", got)
	}
}

// digestOfMaps leaves out the header, which follows the game and not the seed.
func digestOfMaps(levels ...*model.Level) string {
	sum := sha256.New()
	for _, level := range levels {
		for _, row := range level.Rows {
			fmt.Fprintf(sum, "%s\n", model.AppendTiles(nil, row.Tiles))
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
}

// Only the editor fills a selection and rerolls a level of a pack.
func TestReleasedSeedsFillAndRerollAsTheyDid(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	room, err := model.New(model.Ber, 31, 21, true)
	must(err)
	for algorithm, want := range map[generate.Algorithm]string{
		generate.Sidewinder: "ec6606d2a67c", generate.BinaryTree: "de975b54ae85", generate.Backtracker: "8acb8ac5a309", generate.Prim: "2db833b17ad8",
		generate.Kruskal: "9d9386e67de4", generate.Wilson: "d32d3896c0f9", generate.Rooms: "996c0d0595d4", generate.Caves: "2c2c9859de8a",
	} {
		options := generate.Defaults()
		options.Algorithm, options.Seed, options.Loops = algorithm, 7, 20
		filled, err := generate.Fill(t.Context(), room, image.Rect(2, 1, 28, 19), func(c model.Cell) bool { return c.X+c.Y > 9 }, options)
		must(err)
		entries, err := pack.Make(t.Context(), room, pack.Plan{Options: options, Count: 3}, nil)
		must(err)
		rerolled, err := pack.Reroll(t.Context(), room, entries, 1)
		must(err)
		if got := digestOfMaps(filled, rerolled.Level); got != want {
			t.Errorf("%s gives %s, want %s", algorithm, got, want)
		}
	}
}
