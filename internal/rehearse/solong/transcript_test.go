package solong

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestACountIsReadHoweverItIsPrintedAndCut(t *testing.T) {
	for _, format := range []string{"Moves: %d\n", "\rMoves: %4d", "%03d steps, 2/3 coins\r\n", "1111\n1P01\nYou moved %d times.\n", "%[1]d\n%[1]d\n"} {
		var output strings.Builder
		for move := 1; move <= 12; move++ {
			fmt.Fprintf(&output, format, move)
		}
		for _, piece := range []int{1, 7, 1000} {
			var printed transcript
			for end := 0; end < output.Len()+piece; end += piece {
				printed.read(output.String()[:min(end, output.Len())])
			}
			values := printed.longestRise().values
			if !printed.countsUp(1, 12) || printed.countsUp(1, 13) || len(values) != 12 || slices.Max(values) != 12 {
				t.Errorf("%q in pieces of %d reads as %q", format, piece, printed.lines)
			}
		}
	}
}

func TestARefusalIsNoWin(t *testing.T) {
	for line, isWin := range map[string]bool{"YOU WIN!": true, "Congratulations, # moves": true, "Vous avez gagné": true,
		"Collect all coins to win": false, "You have not won yet": false, "Closing the window": false} {
		if tellsOfWin(line) != isWin {
			t.Errorf("%q", line)
		}
	}
}

func FuzzTranscript(f *testing.F) {
	f.Add("Moves: 1\nMoves #2", "3\r#\n99999999999999999999")
	f.Fuzz(func(t *testing.T, start, rest string) {
		var printed transcript
		printed.read(start)
		printed.read(start + rest)
		printed.wordingsFrom(1)
		if rise := printed.longestRise(); !slices.IsSorted(rise.values) {
			t.Errorf("the rise is %v", rise)
		}
	})
}
