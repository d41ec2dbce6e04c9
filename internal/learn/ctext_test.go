package learn

import (
	"testing"

	"cubber/model"
)

var sources = []struct{ text, letters string }{
	{`int f(char c) { return c == 'X'; }`, "X"},
	{"/* c == 'X' */ // c == 'Y'\nchar *s = \"c == 'Z' \\\" /*\"; int f() { g('M'); }", "M"},
	{"#define SET \"01CEP\" \n# define MORE \\\n \"01CEPKM\"\n", "KM"},
	{"#define A 'X'\n#define B 'Y'\nint f(char c) { return c == A; }", "X"},
	{`int f(char c) { switch (c) { case 'T': return 1; } }`, "T"},
	{`int f(char c) { return c >= '2' && c <= '4'; }`, "234"},
	{`int f(char *s) { return s[0] == '.' && s[1] == 'b' && s[2] == 'e' && s[3] == 'r'; }`, ""},
	{`void flood(char *c) { if (*c != 'F') *c = 'F'; }`, ""},
	{`void flood(char *c) { *c = 'F'; } void draw(char c) { if (c == 'F') fox(); }`, "F"},
	{`void f(char *s, int n) { s[0] = n + '2'; puts("Error 01 of many"); }`, ""},
}

func TestKnownLetters(t *testing.T) {
	subject := (&model.Level{Format: model.Ber}).Legend()
	for _, source := range sources {
		c, got := newCode(readC("a.c", source.text)), ""
		for letter := model.Tile('!'); letter <= '~'; letter++ {
			if subject.Role(letter) == model.Unknown && c.knows(letter, model.Ber) {
				got += string(rune(letter))
			}
		}
		if got != source.letters {
			t.Errorf("got %q, want %q in %s", got, source.letters, source.text)
		}
	}
}

func FuzzC(f *testing.F) {
	for _, source := range sources {
		f.Add(source.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c := newCode(readC("a.c", text))
		for _, s := range c.statements {
			if len(s.tokens) > maxStatement || len(s.body) > maxBody {
				t.Errorf("a statement has %d tokens and a body of %d", len(s.tokens), len(s.body))
			}
		}
		c.drawingFactors()
		c.sizeMacros()
		c.demandsOne('E', spriteMeanings[model.Exit].sure.hasAny)
	})
}
