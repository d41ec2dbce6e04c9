package texture

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func FuzzXPM(f *testing.F) {
	f.Add(soundXPM())
	f.Add(xpm("3 1 3 1", "a c #40FF8000", "b c #C0102030", "c c white", "abc"))
	f.Add(xpm("2 1 3 2 0 0 XPMEXT", "   s a c None", "/* m white c light blue", "ab g #123456789", "  ab", "XPMEXT a"))
	f.Add("\xff\xfe/\x00/\x00\r\x00\"\x001\x00 \x001\x00 \x001\x00 \x001\x00\"\x00")
	f.Fuzz(checkAnyFile)
}

func FuzzPNG(f *testing.F) {
	f.Add(readTestdata(f, "iccp-crc.png"))
	f.Fuzz(checkAnyFile)
}

func FuzzXPM42(f *testing.F) {
	f.Add(soundXPM42)
	f.Add("\uFEFF!XPM42\r\n2 2 2 2 m\r\n   #00000000\r\n.  #123456\r\n  .  \r\n\r\n")
	f.Fuzz(checkAnyFile)
}

// checkAnyFile wants a typed refusal, or a picture that survives being written.
func checkAnyFile(t *testing.T, file string) {
	got, err := Decode(strings.NewReader(file))
	if err != nil {
		_, malformed := errors.AsType[*FormatError](err)
		if _, tooLarge := errors.AsType[LimitError](err); !malformed && !tooLarge {
			t.Fatalf("untyped error %v", err)
		}
		return
	}
	if got.Format != XPM && got.Format != XPM42 {
		return
	}
	again := mustDecode(t, mustEncode(t, got.Image, got.Format))
	wantImage(t, again.Image, asWritten(got.Image, got.Format))
	wantMessage(t, slices.Concat(again.Damage, again.Unportable, again.Remarks), "")
}
