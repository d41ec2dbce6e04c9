package launch

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"time"
)

const (
	keptBytes = 8 << 10 // of the start, and as many of the end
	longBytes = 4 << 20 // the same for Ending.LongOutput; valgrind prints megabytes about OpenGL
	errorWord = "Error" // what both subjects want a game to print for an invalid map
)

// transcript keeps the start and the end of a game's output, as plain text.
type transcript struct {
	mu          sync.Mutex
	escape      escapeState
	start, end  []byte
	total       int64
	saidError   bool
	hasReturned bool // A carriage return has come since the last text.
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	before := len(t.end)
	for _, b := range data {
		if t.escape.isText(b) {
			t.add(b)
		} else if b == '\r' {
			t.hasReturned = true
		}
	}
	added := t.end[before:]
	t.total += int64(len(added))
	t.start = append(t.start, added[:min(len(added), longBytes-len(t.start))]...)
	// The word may have begun in an earlier write.
	t.saidError = t.saidError || bytes.Contains(t.end[max(0, before-len(errorWord)):], []byte(errorWord))
	t.end = t.end[max(0, len(t.end)-longBytes):]
	return len(data), nil
}

// add gives a line of its own to what a terminal would write over the last one, such as a counter.
func (t *transcript) add(b byte) {
	if t.hasReturned && b != '\n' && len(t.end) > 0 && t.end[len(t.end)-1] != '\n' {
		t.end = append(t.end, '\n')
	}
	t.end, t.hasReturned = append(t.end, b), false
}

func (t *transcript) read() (text string, saidError bool) { return t.readEnds(keptBytes) }

// readEnds returns at most size bytes of the start, and as many of the end.
func (t *transcript) readEnds(size int) (text string, saidError bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	start, end := t.start[:min(size, len(t.start))], t.end[max(0, len(t.end)-size):]
	if left := t.total - int64(len(start)+len(end)); left > 0 {
		if piece, lines, _ := bytes.Cut(end, []byte("\n")); len(lines) > 0 { // Half a line would read as a whole one.
			end, left = lines, left+int64(len(piece))+1
		}
		text = fmt.Sprintf("%s\n[%d bytes left out]\n%s", start, left, end)
	} else {
		text = string(start) + string(end[-left:]) // The two overlap.
	}
	return strings.ToValidUTF8(text, "\uFFFD"), t.saidError
}

// follow reports the text whenever it has changed. When stop returns, no report is under way.
func (t *transcript) follow(report func(soFar string)) (stop func()) {
	done := make(chan struct{})
	go func() {
		for reported := ""; ; {
			select {
			case <-done:
				return
			case <-time.After(reportInterval):
			}
			if text, _ := t.read(); text != reported {
				reported = text
				report(text)
			}
		}
	}()
	return func() { done <- struct{}{} }
}

// escapeState is how far into a terminal's escape sequence, such as a colour code, the output is.
type escapeState uint8

const (
	inText escapeState = iota
	afterEscape
	inSequence
)

// isText takes the next byte, and is false for escape sequences and control characters.
func (s *escapeState) isText(b byte) bool {
	switch {
	case b == '\x1b':
		*s = afterEscape
	case *s == afterEscape && (b == '[' || b == '('): // The command "tput sgr0" writes both.
		*s = inSequence
	case *s == inSequence && b >= ' ' && b < '@': // a parameter
	case *s == inSequence && b >= '@':
		*s = inText
	default:
		*s = inText
		return b >= ' ' || b == '\n' || b == '\t'
	}
	return false
}
