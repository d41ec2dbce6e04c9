package texture

import (
	"encoding/binary"
	"errors"
	"image/color"
	"strings"
	"testing"
	"unicode/utf16"
)

const soundXPM42 = "!XPM42\n2 2 2 1 c\na #FF0000FF\nb #0000FFFF\nab\nba\n"

func soundXPM() string { return xpm("2 2 2 1", "a c #FF0000", "b c #0000FF", "ab", "ba") }

func TestXPMColours(t *testing.T) {
	for _, c := range []struct {
		spelled    string
		want       color.NRGBA
		unportable string
	}{
		{"c #12aB56", color.NRGBA{0x12, 0xAB, 0x56, 255}, ""},
		{"c #789", color.NRGBA{0x77, 0x88, 0x99, 255}, "line 4: MiniLibX misreads the colour \"#789\""},
		{"c #123456789", color.NRGBA{0x12, 0x45, 0x78, 255}, "six hex digits"},
		{"c #123456789ABC", color.NRGBA{0x12, 0x56, 0x9A, 255}, "six hex digits"},
		{"c nOnE", invisible, ""},
		{"s None\tc None", invisible, ""},
		{"c None s mask", invisible, "next word"},
		{"c #FF0000 m white", red, ""},
		{"m white s c c blue", blue, ""},
		{"m black g white", white, `no "c" value`},
		{"c gray50", color.NRGBA{127, 127, 127, 255}, ""},
		{"c Light  Blue", color.NRGBA{173, 216, 230, 255}, ""},
		{"c dark slate grey", color.NRGBA{47, 79, 79, 255}, "two words"},
		{"c gray", color.NRGBA{190, 190, 190, 255}, ""},
		{"c green", color.NRGBA{0, 255, 0, 255}, ""},
		{"c maroon", color.NRGBA{176, 48, 96, 255}, ""},
		{"c purple", color.NRGBA{160, 32, 240, 255}, ""},
		{"c crimson", color.NRGBA{220, 20, 60, 255}, "does not know"},
		{"c transparent", invisible, "does not know"},
	} {
		t.Run(c.spelled, func(t *testing.T) {
			got := mustDecode(t, xpm("1 1 1 1", "a "+c.spelled, "a"))
			wantImage(t, got.Image, picture(1, c.want))
			wantMessage(t, got.Damage, "")
			wantMessage(t, got.Unportable, c.unportable)
		})
	}
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestSpellingsReadAlike(t *testing.T) {
	plain, edit := soundXPM(), strings.ReplaceAll
	for name, c := range map[string]struct{ file, unportable string }{
		"XPM":                 {plain, ""},
		"XPM CRLF":            {edit(plain, "\n", "\r\n"), ""},
		"XPM CR":              {edit(plain, "\n", "\r"), ""},
		"XPM on one line":     {edit(plain, "\n", ""), ""},
		"XPM without mark":    {edit(plain, "/* XPM */\nstatic", "const"), ""},
		"XPM comments":        {edit(plain, ",\n", ", /* \"é\" */ // \"\n"), ""},
		"XPM hotspot":         {edit(plain, "2 2 2 1", " 2\t2 2 1 0 1 "), ""},
		"XPM extensions":      {xpm("2 2 2 1 XPMEXT", "a c red", "b c blue", "ab", "ba", "XPMEXT by me", "XPMENDEXT"), ""},
		"XPM keys like C":     {xpm("2 2 2 2", "/* c red", `\\ c blue`, `/*\\`, `\\/*`), ""},
		"XPM long keys":       {xpm("2 2 2 3", "aaa c red", "aab c blue", "aaaaab", "aabaaa"), "line 3: keys have 3"},
		"XPM non-ASCII keys":  {xpm("2 2 2 1", "\xe9 c red", "b c blue", "\xe9b", "b\xe9"), "not ASCII"},
		"XPM filling a page":  {plain + strings.Repeat("\n", 4096-len(plain)), "multiple of 4096"},
		"XPM BOM":             {"\uFEFF" + plain, "byte-order mark"},
		"XPM UTF-16":          {inUTF16("\uFEFF/* 벽 */"+plain, binary.LittleEndian), "UTF-16"},
		"XPM unmarked UTF-16": {inUTF16(plain, binary.BigEndian), "UTF-16"},
		"XPM42":               {soundXPM42, ""},
		"XPM42 unterminated":  {strings.TrimSpace(soundXPM42), ""},
		"XPM42 blank end":     {soundXPM42 + "\n \n", ""},
		"XPM42 space as key":  {edit(soundXPM42, "a", " "), ""},
		"XPM42 CRLF":          {edit(soundXPM42, "\n", "\r\n"), "CRLF"},
		"XPM42 BOM":           {"\uFEFF" + soundXPM42, "byte-order mark"},
		"XPM42 UTF-16":        {inUTF16("\uFEFF"+soundXPM42, binary.BigEndian), "UTF-16"},
		"XPM42 six digits":    {edit(soundXPM42, "FF\n", "\n"), "line 3: the colour has six hex digits"},
		"XPM42 blank line":    {edit(soundXPM42, "\nab", "\n\nab"), "line 5: the line is blank"},
		"XPM42 spaced mark":   {edit(soundXPM42, "42\n", "42 \n"), "line 1"},
		"XPM42 spaced colour": {edit(soundXPM42, "FF\n", "FF \n"), "exactly one space"},
		"XPM42 spaced row":    {edit(soundXPM42, "ba\n", "ba \n"), "line 6: the row has spaces"},
		"XPM42 long keys":     {edit(edit(edit(soundXPM42, "a", "aaa"), "b", "bbb"), "1 c", "3 c"), "keys have 3"},
	} {
		t.Run(name, func(t *testing.T) {
			got := mustDecode(t, c.file)
			wantImage(t, got.Image, picture(2, red, blue, blue, red))
			wantMessage(t, got.Damage, "")
			wantMessage(t, got.Unportable, c.unportable)
			if want := strings.Fields(name)[0]; got.Format.name() != want {
				t.Errorf("format is %s, want %s", got.Format, want)
			}
		})
	}
}

func TestXPM42WithSevenDigitsIsReadAsMLX42ReadsIt(t *testing.T) {
	got := mustDecode(t, "!XPM42\n1 1 1 1 c\na #30303FF\na\n")
	wantImage(t, got.Image, picture(1, color.NRGBA{0x30, 0x30, 0x3F, 0x0F}))
	wantMessage(t, got.Unportable, "line 3: the colour has seven hex digits")
}

func TestXPM42GreyMode(t *testing.T) {
	got := mustDecode(t, "!XPM42\n1 1 1 1 m\na #FF000080\na\n")
	wantImage(t, got.Image, picture(1, color.NRGBA{76, 76, 76, 0x80}))
}

func TestDamagedFilesShowWhatTheyCan(t *testing.T) {
	rows := func(rows ...string) string {
		return xpm(append([]string{"2 2 2 1", "a c red", "b c blue"}, rows...)...)
	}
	for _, c := range []struct {
		file, damage string
		want         []color.NRGBA
	}{
		{rows("ab", "b"), "line 7: row 2 has 1 characters, but the header on line 3 asks for 2", []color.NRGBA{red, blue, blue, invisible}},
		{rows("abb", "baa"), "asks for 2 (and 1 more like it)", []color.NRGBA{red, blue, blue, red}},
		{rows("ab"), "line 6: the file has 1 rows", []color.NRGBA{red, blue, invisible, invisible}},
		{rows("ab", "ba", "aa"), "line 7: the file has 3 rows", []color.NRGBA{red, blue, blue, red}},
		{rows("ab", "b?"), `line 7: pixel 2 has the key "?"`, []color.NRGBA{red, blue, blue, invisible}},
		{strings.Replace(soundXPM(), `ab"`, "ab", 1), "line 6: the closing quote", []color.NRGBA{red, blue, blue, red}},
		{strings.Replace(soundXPM(), "#FF0000", "rouge", 1), `line 4: "rouge" is not a colour`, []color.NRGBA{black, blue, blue, black}},
		{strings.Replace(soundXPM(), "#FF0000", "#FF00", 1), `line 4: "#FF00" is not a colour`, []color.NRGBA{black, blue, blue, black}},
		{xpm("2 1 2 1", "a c red", "a c blue", "aa"), `line 5: the key "a" already`, []color.NRGBA{blue, blue}},
		{soundXPM42 + "aa\n", "line 6: the file has 3 rows", []color.NRGBA{red, blue, blue, red}},
		{"!XPM42\n2 2 2 1 c\n  #00000000\na #FF0000FF\n\naa\n", "line 5: row 1 has 0", []color.NRGBA{invisible, invisible, red, red}},
	} {
		t.Run(c.damage, func(t *testing.T) {
			got := mustDecode(t, c.file)
			wantImage(t, got.Image, picture(2, c.want...))
			wantMessage(t, got.Damage, c.damage)
		})
	}
}

func TestUnreadableFilesNameTheCause(t *testing.T) {
	for _, c := range []struct{ file, want string }{
		{" \n", "the file is empty"},
		{"111\n1P1\n111\n", "not an XPM"},
		{"\x7fELF\x02\x01\x01\x00", "not an XPM"},
		{"! XPM2\n1 1 1 1\n", "XPM2"},
		{"/* XPM */ “1 1 1 1”", "straight double quotes"},
		{xpm("2 2 two 1"), "line 3: the header"},
		{xpm("2 -2 1 1"), "line 3: the header"},
		{xpm("2 2 1 0"), "line 3: the header"},
		{xpm("1 1 2 1", "a c red"), "line 4: the file ends after 1 of the 2 colours"},
		{xpm("2 1 2 1", "a c red", "aa"), `line 5: "aa" should be colour 2 of 2`},
		{xpm("1 1 1 1", "a c", "a"), "line 4"},
		{xpm("1 1 1 1", "a c red"), "line 4: the file ends after its colours"},
		{"!XPM42\n", "line 1: the file ends here"},
		{"!XPM42\n1 1 1 1\na #000000FF\na\n", `line 2: the header "1 1 1 1" must end in "c"`},
		{"!XPM42\n1 1 1 1 c\na #00000GFF\na\n", `line 3: "a #00000GFF" should be colour 1`},
		{"\x89PNG\r\n\x1a\n", "the PNG file ends too early"},
		{"GIF88a this is no picture", "the GIF file is damaged"},
	} {
		_, err := Decode(strings.NewReader(c.file))
		if _, typed := errors.AsType[*FormatError](err); !typed || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gives %#v, want a FormatError with %q", c.file, err, c.want)
		}
	}
}
