package project

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"cubber/internal/regularfile"
)

const (
	version     = 1
	maxFileSize = 1 << 20
	bom         = "\xEF\xBB\xBF"
)

func read(file string) ([]byte, error) {
	text, err := regularfile.Read(file, maxFileSize)
	if errors.Is(err, regularfile.ErrTooLarge) {
		return nil, fmt.Errorf("%s is larger than the limit of 1 MiB", file)
	} else if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", file, err)
	}
	return text, nil
}

func load(file string) (Settings, error) {
	text, err := read(file)
	if err != nil {
		return Settings{}, err
	}
	settings, err := Parse(text)
	if err != nil {
		return Settings{}, fmt.Errorf("%s:%w", file, err)
	}
	return settings, nil
}

// parse's errors start with a line number.
func parse(text []byte) (Settings, error) {
	if bytes.Contains(text, []byte{0}) {
		return Settings{}, errors.New("1: the file is UTF-16 or not text; save it as UTF-8")
	}
	var doc document
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&doc)
	// The version comes first, since a newer file has keys that we do not know.
	if doc.Version != nil && (*doc.Version > version || *doc.Version < version && err == nil) {
		return Settings{}, fmt.Errorf("%d: version is %d, but this Cubber reads version %d",
			layoutOf(text).lineOf(key{"version"}), *doc.Version, version)
	}
	if err != nil {
		return Settings{}, explainDecodeError(err, text)
	}
	layout := layoutOf(text)
	s, found := doc.settings(layout)
	found = append(found, s.mistakes()...)
	if len(found) > 0 {
		return Settings{}, fmt.Errorf("%d: %s", layout.lineOf(found[0].key), found[0].message(found[0].key.String()))
	}
	s.statedDefaults = s.defaultsIn(layout)
	return s.withSpelling(), nil
}

func explainDecodeError(err error, text []byte) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok && len(unknown.Errors) > 0 {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("%d: %s is not a known key", line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	line := 1
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = bad.Position()
		if at := key(bad.Key()); len(at) > 0 && isTOML(text) {
			return fmt.Errorf("%d: %s has the wrong kind of value; %s", line, strings.Join(at, "."), howToWrite(at))
		}
	}
	return fmt.Errorf("%d: %s", line, cmp.Or(explainOddCharacter(text, line), strings.TrimPrefix(err.Error(), "toml: ")))
}

func howToWrite(k key) string {
	switch {
	case k.is(mirroredWallsKey()):
		return `write a list such as ["north", "west"]`
	case k.is(key{"game", "field_of_view"}):
		return "write a whole number of degrees, such as 60"
	case slices.Contains([]string{"lives", "life", "hits"}, k.last()):
		return "write a whole number without quotes, such as 3"
	case k.is(key{"rules", "weapon"}):
		return "write true or false, without quotes"
	}
	return "write text in quotes, and write numbers, true and false without quotes"
}

// isTOML reports whether the syntax is right, so that an error in decoding is about the type of a value.
func isTOML(text []byte) bool { return toml.Unmarshal(text, new(map[string]any)) == nil }

// explainOddCharacter explains a line that looks right and is not, as happens to text pasted from a web page.
func explainOddCharacter(text []byte, number int) string {
	lines := strings.Split(string(text), "\n")
	line := strings.TrimSuffix(lines[min(number, len(lines))-1], "\r")
	switch {
	case strings.Contains(line, "\r"):
		return "the line ends in CR, as on old Macs; save the file with Linux line ends (LF)"
	case strings.Contains(line, "\u00A0"):
		return "the line has a no-break space (U+00A0); type its spaces again"
	case strings.ContainsAny(line, "“”‘’"):
		return `the line has curly quotes; use straight quotes (")`
	}
	return ""
}
