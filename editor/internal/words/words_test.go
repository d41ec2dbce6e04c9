package words

import "testing"

func TestSentenceKeepsAFilesName(t *testing.T) {
	for message, want := range map[string]string{"the map is open": "The map is open.", "maze.ber is gone.": "maze.ber is gone.", "": ""} {
		if got := Sentence(message); got != want {
			t.Errorf("%q becomes %q", message, got)
		}
	}
}
