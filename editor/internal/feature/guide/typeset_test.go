package guide

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"cubber/editor/internal/manual"
)

func TestLinesKeepEveryLetterAndStayInTheirWidth(t *testing.T) {
	test.NewTempApp(t)
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.StringMatching(`([a-zé]{1,8} ){0,12}([a-z/]{1,60} )?`)
		text := manual.Text{{Words: words.Draw(t, "plain")}, {Words: words.Draw(t, "code"), Code: true}, {Words: words.Draw(t, "bold"), Bold: true}}
		width := rapid.Float32Range(30, 500).Draw(t, "width")
		pieces, height := breakLines(text, bodySize, width)
		all := ""
		for _, p := range pieces {
			all += p.Words
			if end := p.at.X + widthOf(strings.TrimRight(p.Words, " "), p.Span, bodySize); p.Words != "" && end > width+2 || p.at.Y >= height {
				t.Fatalf("%q at %v ends at %v", p.Words, p.at, end)
			}
		}
		if all != text.String() {
			t.Fatalf("the lines say %q", all)
		}
	})
}
