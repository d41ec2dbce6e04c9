package project

import (
	"os"
	"path/filepath"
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
