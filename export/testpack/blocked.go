package testpack

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"cubber/export"
	"cubber/export/launch"
	"cubber/export/texture"
	"cubber/internal/crash"
	"cubber/internal/tempfolder"
	"cubber/model"
)

// explainBlock says why a game did not accept a map that it should have played.
func (r *runner) explainBlock(ctx context.Context, base Result) string {
	paragraphs := []string{fmt.Sprintf("The test stopped, because your game must first accept %s, but it %s.", base.Case.Path, base.Why)}
	if words := lastLines(crash.OwnOutput(base.Ending)); words != "" {
		paragraphs = append(paragraphs, fmt.Sprintf("It printed:\n    %s", words))
	}
	return strings.Join(append(paragraphs, r.findCauses(ctx, base)...), "\n")
}

func lastLines(output string) string {
	const mostLines, mostLetters = 4, 400
	lines := strings.Split(strings.TrimSpace(output), "\n")
	return fmt.Sprintf("%.*s", mostLetters, strings.Join(lines[max(0, len(lines)-mostLines):], "\n    "))
}

// findCauses names only what it has seen to be true, mostly by changing the map until the game accepts it.
func (r *runner) findCauses(ctx context.Context, base Result) []string {
	switch {
	case r.Valgrind && crash.Sanitized(r.GameDir, r.Command[0]):
		return []string{"Your game is built with -fsanitize, and valgrind cannot run such a program. Build it without that flag, or test it without valgrind."}
	case r.Valgrind && r.accepts(ctx, base.File):
		return []string{"It accepts the map without valgrind, so test it without."}
	}
	if causes := r.tryChanges(ctx, base); causes != nil {
		return causes
	}
	if r.game.Display == nil && runtime.GOOS == "linux" {
		return []string{"There is no display for its window. Install Xvfb, or run the test on a desktop."}
	}
	return []string{fmt.Sprintf("Cubber also tried other line ends, a final newline or none, and a smaller map without bonus letters, but your game accepted none of them. "+
		"Check that it finds its own files from %s, and that it keeps running after it has read a valid map.", r.GameDir)}
}

// accepts runs the game without valgrind.
func (r *runner) accepts(ctx context.Context, file string) bool {
	plain := runner{Options: r.Options, game: r.game}
	plain.Valgrind, plain.Dir = false, filepath.Dir(file)
	result, _ := plain.run(ctx, Case{Path: filepath.Base(file), Verdict: Valid}, learning)
	return result.Outcome == Accepted
}

// change is one way to alter a map, with what it means if the game needs it.
type change struct {
	cause string
	apply func(draft) draft
}

// tryChanges returns the causes of the fewest changes with which the game accepts the map, or nil.
func (r *runner) tryChanges(ctx context.Context, base Result) (causes []string) {
	data, _ := export.ReadFile(base.File) // Decode refuses what could not be read.
	format, _ := export.FormatOf(base.File)
	level, err := export.Decode(data, format)
	if err != nil || len(data) == 0 {
		return nil
	}
	folder, err := tempfolder.Make("test")
	if err != nil {
		return nil
	}
	defer folder.Remove()
	original := draftOf(level)
	if bytes.Contains(data, []byte("\r\n")) {
		original.lineEnd = "\r\n"
	}
	works := func(changes []change) bool {
		d := original
		for _, c := range changes {
			d = c.apply(d)
		}
		c := Case{Path: "map" + level.Format.Extension(), Data: d.bytes(), texture: d.texture, root: r.GameDir}
		return ctx.Err() == nil && export.WriteFiles(Files(folder.Path, []Case{c})) == nil && r.accepts(ctx, filepath.Join(folder.Path, c.Path))
	}

	attempts := combine(spellingChanges(original), contentChanges(level, original, r.GameDir))
	i := slices.IndexFunc(attempts, works)
	if i < 0 {
		return nil
	}
	for _, c := range needed(attempts[i], works) {
		causes = append(causes, c.cause)
	}
	if causes == nil {
		return []string{fmt.Sprintf("It accepts a copy of the map, so the fault is in the path %s. Some games take the first dot for the start of the extension, or refuse a hyphen (-).",
			launch.MapArgument(r.GameDir, base.File))}
	}
	return causes
}

// needed drops each change that the game can do without. With only one, it has already refused the map without it.
func needed(changes []change, works func([]change) bool) []change {
	for i := len(changes) - 1; i >= 0 && len(changes) > 1; i-- {
		if fewer := slices.Delete(slices.Clone(changes), i, i+1); works(fewer) {
			changes = fewer
		}
	}
	return changes
}

// combine puts each spelling with each content, the smallest changes first.
func combine(spellings, contents [][]change) (attempts [][]change) {
	for _, content := range contents {
		for _, spelling := range spellings {
			attempts = append(attempts, slices.Concat(spelling, content))
		}
	}
	return attempts
}

func spellingChanges(d draft) [][]change {
	const advice = " Set %s under [game] in cubber.toml, and make the test maps again."
	lineEnds := change{fmt.Sprintf("It accepts the map when its lines end in CRLF."+advice, `line_ends = "crlf"`),
		func(d draft) draft { d.lineEnd = "\r\n"; return d }}
	if d.lineEnd != "\n" {
		lineEnds = change{fmt.Sprintf("It accepts the map when its lines end in LF, not CRLF."+advice, `line_ends = "lf"`),
			func(d draft) draft { d.lineEnd = "\n"; return d }}
	}
	newline := change{fmt.Sprintf("It accepts the map without its final newline."+advice, "final_newline = false"),
		func(d draft) draft { d.noFinalNewline = !d.noFinalNewline; return d }}
	if d.noFinalNewline {
		newline.cause = fmt.Sprintf("It accepts the map with a final newline."+advice, "final_newline = true")
	}
	return [][]change{nil, {newline}, {lineEnds}, {newline, lineEnds}}
}

// contentChanges lists ever plainer maps, starting with the map as it is.
func contentChanges(level *model.Level, d draft, root string) [][]change {
	const advice = " Make the test maps from a level without them, or test your bonus program."
	letters, spare := "01CEP", spareBer
	if level.Format == model.Cub {
		letters, spare = "01 "+playerLetters, spareCub
	}
	var plain []change
	if bonus := d.lettersBeyond(letters); bonus != "" {
		plain = append(plain, change{fmt.Sprintf("It accepts the map without its bonus letters: %s."+advice, strings.Join(strings.Split(bonus, ""), " ")),
			func(d draft) draft { return d.replacing(bonus, '0') }})
	}
	if slices.ContainsFunc(d.header, isBonusLine) {
		plain = append(plain, change{"It accepts the map without its bonus header lines." + advice,
			func(d draft) draft { return d.withHeader(slices.DeleteFunc(slices.Clone(d.header), isBonusLine)...) }})
	}
	plain = append(plain, change{"It accepts a small and plain map, so it refuses something in the size or the shape of this one.",
		func(d draft) draft { return d.withRows(spare) }})

	contents := [][]change{nil}
	if len(plain) > 1 {
		contents = append(contents, plain[:len(plain)-1])
	}
	contents = append(contents, plain)
	if slices.ContainsFunc(walls, func(id model.Element) bool { return d.lineOf(id) < 0 }) {
		return contents
	}
	for _, format := range []texture.Format{texture.XPM, texture.PNG} {
		cause := fmt.Sprintf("It accepts the map with other wall textures, in the format %s. Check that it can load those of the map from %s.", strings.ToUpper(string(format)), root)
		other := useTexture(textureFile{"wall." + string(format), plainTexture(plainSide, plainSide, format)}, walls...)
		contents = append(contents, slices.Concat(plain, []change{{cause, func(d draft) draft { return other(d)[0] }}}))
	}
	return contents
}

func isBonusLine(line string) bool {
	id, _ := model.Line{Text: line}.Split()
	return id != "" && !slices.Contains(walls, id) && id != model.FloorColour && id != model.CeilingColour
}

// lettersBeyond returns the letters of the map that are not among the known ones, each once.
func (d draft) lettersBeyond(known string) (others string) {
	for _, letter := range strings.Join(d.rows, "") {
		if !strings.ContainsRune(known+others, letter) {
			others += string(letter)
		}
	}
	return others
}
