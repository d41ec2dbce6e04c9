package export_test

import (
	"bytes"
	"slices"
	"testing"

	"cubber/export"
	"cubber/model"
)

func FuzzBer(f *testing.F) { fuzz(f, model.Ber, cleanBer) }
func FuzzCub(f *testing.F) {
	fuzz(f, model.Cub, cleanCub, "R 640 480\nS b.xpm\n"+header+"11111\n1W021\n11111")
}

func fuzz(f *testing.F, format model.Format, seeds ...string) {
	f.Add([]byte("\n\uFEFF"))                                                         // without its blank line, this starts with a byte-order mark
	f.Add([]byte("0\x007\x00 "))                                                      // without its space, this looks like UTF-16
	f.Add([]byte(replace("n.xpm", "\x01\x01\x01\x01\x01", "\n", "  \r\n")(cleanCub))) // tidied, it is short enough to look binary
	for _, seed := range seeds {
		f.Add([]byte(seed))
		for _, respell := range respellings {
			f.Add([]byte(respell(seed)))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := export.Decode(data, format); err == nil {
			checkAnyFile(t, data, format)
		}
	})
}

// checkAnyFile holds what is promised of every text file, however broken.
func checkAnyFile(t *testing.T, data []byte, format model.Format) {
	level := decode(t, format, string(data))
	if saved := export.Encode(level); !bytes.Equal(saved, data) {
		t.Fatalf("saved as %q", saved)
	}
	verdict := model.Validate(level)
	for _, p := range verdict.Problems {
		if p.Line > len(data) || slices.ContainsFunc(p.Cells, func(c model.Cell) bool { return !level.Contains(c) }) {
			t.Fatalf("%+v lies outside the file", p)
		}
	}
	checkRespelling(t, level, verdict)
	if verdict.Valid() {
		checkConversions(t, level)
		return
	}
	absent := model.Scene{"NO": "x", "SO": "x", "WE": "x", "EA": "x"} // copying the built-in ones would slow the fuzzer
	for _, kind := range kinds {
		_, err := export.Prepare(export.Source{Level: level, Scene: absent}, export.Target{Kind: kind, FinalNewline: new(true), TextureSize: 1})
		must(t, err)
	}
}

func checkRespelling(t *testing.T, level *model.Level, verdict model.Verdict) {
	tidy, err := export.Respell(level)
	if err != nil {
		if verdict.Valid() {
			t.Fatalf("a valid file is not tidied: %v", err)
		}
		return
	}
	tidy = decode(t, level.Format, encode(tidy))
	after := model.Validate(tidy)
	switch {
	case cells(tidy) != cells(level):
		t.Fatalf("tidying changes the cells to %q", cells(tidy))
	case namesSpelling(tidy, after):
		t.Fatalf("tidying leaves %v and [%s]", tidy.Quirks(), codes(after.Problems))
	case encode(tidy.Portable()) != encode(tidy):
		t.Fatalf("tidying twice changes %q", encode(tidy))
	case verdict.Valid() && !after.Valid():
		t.Fatalf("tidying brings [%s]", codes(after.Problems))
	case verdict.Valid() && encode(tidy) != encode(level) && !namesSpelling(level, verdict):
		t.Fatalf("tidying gives %q, though no difference is named", encode(tidy))
	}
}

func namesSpelling(level *model.Level, verdict model.Verdict) bool {
	return len(level.Quirks()) > 0 || slices.ContainsFunc(verdict.Problems, func(p model.Problem) bool { return p.Spelling })
}

// checkConversions holds that a valid level is valid as every kind.
func checkConversions(t testing.TB, level *model.Level) {
	for _, kind := range kinds {
		converted, _ := export.Convert(level, kind, nil)
		reopened := decode(t, kind.Format, encode(converted))
		verdict := model.Validate(reopened)
		switch {
		case export.KindOf(reopened) != kind:
			t.Fatalf("asked for %v, got\n%s", kind, encode(converted))
		case !verdict.Valid():
			t.Fatalf("as %v it has [%s]:\n%s", kind, codes(verdict.Problems), encode(converted))
		}
	}
}
