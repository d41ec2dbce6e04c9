package project

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"cubber/model"
)

func TestSetSceneTouchesNothingElse(t *testing.T) {
	for _, c := range []struct {
		text, want string
		refused    bool
	}{
		{text: "[scene] # a\nnorth  =  'old' # b\n", want: "[scene] # a\nnorth  =  \"é \\\"&\" # b\n"},
		{text: bom + "[scene]\r\n[game]\r\n", want: bom + "[scene]\r\nnorth = \"é \\\"&\"\r\n[game]\r\n"},
		{text: "version = 1", want: "version = 1\n\n[scene]\nnorth = \"é \\\"&\"\n"},
		{text: "scene = {}", want: "scene = {}", refused: true},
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

// FuzzPatch holds that a patch is either refused, or sets its one value and no other.
func FuzzPatch(f *testing.F) {
	for _, text := range []string{everyKey, "", "scene.north = '''a'''", "scene = {}", "[Scene]\n[tiles]", "[[tiles.M]]"} {
		f.Add([]byte(text), "new.xpm")
	}
	f.Fuzz(func(t *testing.T, text []byte, value string) {
		values := model.Scene{model.NorthTexture: value}
		patched, err := patchScene(text, values)
		if err != nil {
			return
		}
		want, _ := parse(text)
		maps.Copy(want.Scene, values)
		if got, err := parse(patched); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q reads as %+v (%v), want %+v", patched, got, err, want)
		}
	})
}
