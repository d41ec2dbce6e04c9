package project

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSoundsArePatchedInPlace(t *testing.T) {
	const before = "version = 1\n\n[sounds] # mine\nshot = \"a.wav\"\nwin = \"b.wav\"\n"
	file := filepath.Join(t.TempDir(), FileName)
	old, err := Parse([]byte(before))
	if err != nil || os.WriteFile(file, []byte(before), 0o600) != nil {
		t.Fatal(err)
	}
	if err := Update(file, old, Settings{Sounds: Sounds{"shot": "a.wav", "music": `my "song".wav`}}); err != nil {
		t.Fatal(err)
	}
	if after, _ := os.ReadFile(file); string(after) != "version = 1\n\n[sounds] # mine\nshot = \"a.wav\"\nmusic = \"my \\\"song\\\".wav\"\n" {
		t.Errorf("the file is now:\n%s", after)
	}
}

func TestAMistakeInTheSoundsNamesItsLine(t *testing.T) {
	for line, want := range map[string]string{
		`shoot = "a.wav"`:  "2: sounds.shoot is not a known key; choose from step, ",
		`shot = ["a.wav"]`: "2: sounds.shot has the wrong kind of value",
		`shot = "a\n.wav"`: "2: sounds.shot must be on one line",
	} {
		if _, err := Parse([]byte("[sounds]\n" + line)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gives %v", line, err)
		}
	}
}

func TestSoundsAreFoundFromTheRunFolder(t *testing.T) {
	whole := Project{Root: t.TempDir(), Settings: Settings{RunFolder: "bin", Sounds: Sounds{"shot": "sounds/a.wav"}}.Or(Settings{Sounds: Sounds{"shot": "x.wav", "win": "b.wav"}})}
	if got := whole.For(BonusPart).Sounds; !maps.Equal(got, Sounds{"shot": "../sounds/a.wav", "win": "../b.wav"}) || whole.Sounds["win"] != "b.wav" {
		t.Errorf("the program has %v, and the project %v", got, whole.Sounds)
	}
}
