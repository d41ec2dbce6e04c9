package texture

import "bytes"

// xpmScanner picks the quoted strings out of the C source that an XPM file is.
// As in libXpm, a backslash is an ordinary character.
type xpmScanner struct {
	rest       []byte
	linesEnded int
	damage     *notes
}

func (s *xpmScanner) next() (line, bool) {
	for {
		start := bytes.IndexAny(s.rest, `"/`)
		if start < 0 {
			return line{}, false
		}
		s.skip(start)
		switch {
		case s.rest[0] == '"':
			return s.quoted(), true
		case bytes.HasPrefix(s.rest, []byte("/*")):
			s.skipComment("*/")
		case bytes.HasPrefix(s.rest, []byte("//")):
			s.skipComment("\n")
		default:
			s.skip(1)
		}
	}
}

// quoted ends a string at the end of its line at the latest, so that one lost
// quote does not turn the rest of the file inside out.
func (s *xpmScanner) quoted() line {
	s.skip(1)
	end := bytes.IndexAny(s.rest, "\"\n")
	if end < 0 {
		end = len(s.rest)
	}
	found := line{s.linesEnded + 1, s.rest[:end]}
	if end == len(s.rest) || s.rest[end] != '"' {
		s.damage.say(found.number, "the closing quote is missing")
		found.text = bytes.TrimSuffix(found.text, []byte(","))
	}
	s.skip(min(end+1, len(s.rest)))
	return found
}

func (s *xpmScanner) skipComment(closer string) {
	_, after, _ := bytes.Cut(s.rest[2:], []byte(closer))
	s.skip(len(s.rest) - len(after))
}

func (s *xpmScanner) skip(count int) {
	s.linesEnded += bytes.Count(s.rest[:count], []byte("\n"))
	s.rest = s.rest[count:]
}
