package playtest

import (
	"encoding/json"
	"os"
	"testing"

	"cubber/editor/internal/prefs"
)

func TestVersion1SettingsAreRead(t *testing.T) {
	text, err := os.ReadFile("../prefs/testdata/version1_every_key.json")
	if err != nil {
		t.Fatal(err)
	}
	var values prefs.Values
	if err := json.Unmarshal(text, &values); err != nil {
		t.Fatal(err)
	}
	var got Settings
	want := Settings{FlatSurfaces: true, Sky: true, NoShading: true, NoAnimation: true, NoMinimap: true, FieldOfView: 90, FullScreen: true}
	if err := json.Unmarshal(values.Play, &got); err != nil || got != want {
		t.Errorf("read %+v, %v", got, err)
	}
}
