package export

import "cubber/model"

// Encode returns the level's file in its own spelling.
func Encode(level *model.Level) []byte {
	usual := usualEnd(level)
	text := make([]byte, 0, (level.Width+2)*level.Height())
	finished := 0 // the length of text without the last line's end
	for line := range level.FileLines() {
		start := len(text)
		text = line.AppendText(text)
		finished = len(text)
		end := line.End()
		if end == model.UsualEnd {
			end = usual
		}
		if start == finished && end == model.LF && start > 0 && text[start-1] == '\r' {
			end = model.CR // An LF here would be read as the second half of the line end before it.
		}
		text = append(text, endText(end)...)
	}
	if level.NoFinalNewline {
		text = text[:finished]
	}
	return encodeText(text, level.Encoding)
}

// usualEnd is the line end that the file has most of, and the game's in a new file.
func usualEnd(level *model.Level) model.LineEnd {
	var counts [model.CR + 1]int
	for line := range level.FileLines() {
		counts[line.End()]++
	}
	usual := level.Rules.Spelling.LineEnd()
	for _, end := range [...]model.LineEnd{model.LF, model.CRLF, model.CR} {
		if counts[end] > counts[usual] {
			usual = end
		}
	}
	return usual
}

func endText(end model.LineEnd) string {
	return [...]string{model.LF: "\n", model.CRLF: "\r\n", model.CR: "\r"}[end]
}
