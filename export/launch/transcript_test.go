package launch

import (
	"strings"
	"testing"
)

func transcribe(text string, chunk int) (string, bool) {
	var said transcript
	for ; text != ""; text = text[min(chunk, len(text)):] {
		said.Write([]byte(text[:min(chunk, len(text))]))
	}
	return said.read()
}

func TestTranscriptIsPlainText(t *testing.T) {
	filler := strings.Repeat("0123456789", keptBytes/7)
	for text, want := range map[string]string{
		"\x1b[1;31mErr\x1b[0mor\r\nno é\a\xff": "Error\nno é\uFFFD",
		"Error\x1b(B\x1b[m\n":                  "Error\n",
		"\r1 %\r\x1b[K2 %\r\r\n\rdone\r":       "1 %\n2 %\ndone",
		"no error":                             "no error",
		filler:                                 filler,
	} {
		for _, chunk := range []int{1, 3, 1 << 20} {
			if got, saidError := transcribe(text, chunk); got != want || saidError != strings.Contains(want, "Error") {
				t.Errorf("in chunks of %d, %.40q gives %.40q, %v", chunk, text, got, saidError)
			}
		}
	}
}

func TestTranscriptOfAFloodKeepsBothEndsAndTheError(t *testing.T) {
	flood := strings.Repeat("x", 10*keptBytes)
	for _, chunk := range []int{3, 1 << 20} {
		got, saidError := transcribe("first"+flood+"Error"+flood+"last", chunk)
		if !saidError || len(got) > 3*keptBytes || !strings.HasPrefix(got, "first") || !strings.HasSuffix(got, "last") {
			t.Errorf("in chunks of %d: %v, and %d bytes", chunk, saidError, len(got))
		}
	}
}

func TestTranscriptGoesOnWithAWholeLineAfterAGap(t *testing.T) {
	const line = "==78== again\n"
	got, _ := transcribe(strings.Repeat(line, keptBytes), 1<<20)
	if _, after, _ := strings.Cut(got, "left out]\n"); !strings.HasPrefix(after, line) {
		t.Errorf("the gap is followed by %.20q", after)
	}
}
