package model_test

import (
	"strings"
	"testing"

	"cubber/model"
)

func TestAnUnknownLetterIsOneProblemWhoseAdviceDoesNoHarm(t *testing.T) {
	for _, c := range []struct {
		format     model.Format
		text       string
		undeclared model.Tile
		cells      int
		otherwise  string
	}{
		{model.Ber, "11111111|1XPCX0X1|100E0001|11111111", 'X', 3, "replace it with floor (0)"},
		{model.Cub, header + "111111|1N00n1|111111", 'n', 1, "replace it with floor (0)"},
		{model.Cub, header + "111111|1n00n1|111111", 'n', 2, "replace it with floor (0)"},
		{model.Cub, header + "111111|1000n1|111111", 'n', 1, "write the capital letter 'N'"},
		{model.Ber, "111111|1PCEe1|111111", 'e', 1, "replace it with floor (0)"},
		{model.Ber, "111111|1PCEc1|111111", 'c', 1, "write the capital letter 'C'"},
		{model.Ber, "11O111|1PCE01|111111", 'O', 1, "use a wall (1) at the border and floor (0) inside"},
		{model.Ber, "1111111|1éPCEé1|1000001|1111111", 0, 2, ""},
	} {
		problems := model.Validate(read(t, c.format, c.text)).Problems
		if len(problems) != 1 {
			t.Errorf("%q has the problems %v", c.text, problems)
			continue
		}
		p := problems[0]
		offers := strings.HasPrefix(p.Advice, "if your game knows it, declare it")
		if p.UndeclaredLetter != c.undeclared || len(p.Cells) != c.cells || offers != (c.undeclared != 0) || !strings.HasSuffix(p.Advice, c.otherwise) {
			t.Errorf("%q: %+v", c.text, p)
		}
	}
}

func TestEveryUnknownLetterIsListed(t *testing.T) {
	const letters = "abdfghijklmqrst"
	wall, listed := strings.Repeat("1", len(letters)+5), ""
	for _, p := range model.Validate(read(t, model.Ber, wall+"|1PCE"+letters+"1|"+wall)).Problems {
		listed += string(rune(p.UndeclaredLetter))
	}
	if listed != letters {
		t.Errorf("the problems are about %q", listed)
	}
}
