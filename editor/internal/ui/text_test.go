package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"golang.org/x/text/unicode/norm"
)

func TestNoCutSeparatesTheLettersOfANameFromMacOS(t *testing.T) {
	test.NewTempApp(t)
	const name = "두번째_단계의_마지막_지도_été.ber"
	for _, style := range []func(*Text) *Text{(*Text).CutMiddle, func(text *Text) *Text { return text.Wrapped(100) }} {
		for width := float32(40); width < 200; width += 20 {
			lines := func(value string) []string {
				text := style(NewText(value))
				text.Resize(fyne.NewSize(width, 10))
				return text.lines()
			}
			if got, want := lines(norm.NFD.String(name)), lines(name); !slices.Equal(got, want) {
				t.Errorf("at %v: got %+q, want %+q", width, got, want)
			}
		}
	}
}
