package project

import (
	"fmt"
	"strings"
	"testing"

	"cubber/export"
	"cubber/model"
)

const header = "NO n.xpm|SO s.xpm|WE w.xpm|EA e.xpm|F 1,2,3|C 4,5,6|"

func level(t *testing.T, text string) *model.Level {
	l, err := export.Decode([]byte(strings.ReplaceAll(text, "|", "\n")), "")
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func spelled(c model.Custom) string {
	var words []string
	for _, tile := range c.Tiles {
		words = append(words, strings.TrimSuffix(fmt.Sprintf("%c=%v<%s", tile.Letter, tile.Role, tile.Header), "<"))
	}
	for _, h := range c.Headers {
		words = append(words, fmt.Sprintf("%s:%s%s", h.ID, h.Kind, map[bool]string{true: "*"}[h.Repeats]))
	}
	if c.SurfaceTextures {
		words = append(words, "surfaces")
	}
	return strings.Join(words, " ")
}

func TestAGuessMakesABonusMapValid(t *testing.T) {
	for text, want := range map[string]string{
		"11B1111|1PCEKN1|1111111":                                      "B=wall K=enemy N=enemy",
		header + "DO d.xpm||111111|1NDdK1|111111":                      "D=door<DO K=pickup d=door<DO DO:texture",
		header + "2 a.xpm b.xpm|DARK 1|FOG 1,2,3||1111|1N21|1111":      "2=decoration<2 2:texture DARK:text FOG:colour",
		header + "NO 2.xpm|X a.xpm|X b.xpm|S s.xpm||1111|1N21|1111":    "2=decoration<S NO:texture* X:texture* S:texture",
		strings.Replace(header, "1,2,3", "./f.xpm", 1) + "111|1N1|111": "surfaces",
	} {
		l := level(t, text)
		guess := Guess(l)
		s := Settings{}.With(guess)
		l = l.WithRules(s.Rules)
		if got := spelled(guess); got != want || s.Check() != nil || !model.Validate(l).Valid() || !Guess(l).IsZero() {
			t.Errorf("%q: got %q, want %q; %v, %v", text, got, want, s.Check(), model.Validate(l).Problems)
		}
	}
}

func TestSlipsAreNotDeclared(t *testing.T) {
	const room = "|111|1N1|111"
	slips := []string{"111111111|1pcePé\u200b 1|111111111", "111111|1POCE1|111111", header + "|1111|1n\t1|1111",
		header + "NO n.xpm|F 7,7,7|no n.xpm|my first map|// a/b" + room, header + room + "||END a.xpm",
		strings.Replace(header, "1,2,3", "1.5,2,300", 1) + room}
	for _, id := range []string{"No", "NORTH", "N0", "NNO", "N", "ON"} {
		slips = append(slips, strings.Replace(header, "NO", id, 1)+room)
	}
	for _, text := range slips {
		if guess := Guess(level(t, text)); !guess.IsZero() {
			t.Errorf("%q declares %s", text, spelled(guess))
		}
	}
}

func TestANewHeaderLineDressesAnOldLetter(t *testing.T) {
	old := withTiles(model.CustomTile{Letter: 'D', Role: model.Door})
	next := old.With(Guess(level(t, header+"DO d.xpm||1111|1ND1|1111").WithRules(old.Rules)))
	if spelled(*next.Rules.Custom) != "D=door<DO DO:texture" || spelled(*old.Rules.Custom) != "D=door" {
		t.Errorf("%s becomes %s", spelled(*old.Rules.Custom), spelled(*next.Rules.Custom))
	}
}
