package jsontext_test

import (
	"encoding/json"
	"testing"

	"cubber/editor/internal/jsontext"
)

func FuzzAnyTextSurvivesJSON(f *testing.F) {
	for _, text := range []string{"", "미로.cub", "ni\xf1o.ber", "\uFFFD\xff", `"ni\xf1o"`, "\x00", "\x00\"a\"", "\xed\xa0\x80"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		data, _ := json.Marshal(jsontext.Encode(text)) // A string cannot fail.
		var stored string
		if err := json.Unmarshal(data, &stored); err != nil || jsontext.Decode(stored) != text {
			t.Errorf("%q is stored as %s and comes back as %q, %v", text, data, jsontext.Decode(stored), err)
		}
	})
}
