package project

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"cubber/model"
)

// key is the whole name of a value or a table, such as tiles.M.role.
type key []string

func tileKey(t model.CustomTile) key     { return key{"tiles", string(rune(t.Letter))} }
func headerKey(h model.CustomHeader) key { return key{"headers", string(h.ID)} }

func (k key) child(name string) key { return append(slices.Clone(k), name) }
func (k key) parent() key           { return k[:len(k)-1] }
func (k key) last() string          { return k[len(k)-1] }

// declares reports whether the key is that of a tile or a header line, or lies within one.
func (k key) declares() bool {
	return len(k) > 1 && (strings.EqualFold(k[0], "tiles") || strings.EqualFold(k[0], "headers"))
}

// within ignores capitals as the decoder does: everywhere but in a letter or an identifier.
func (k key) within(table key) bool {
	return len(k) >= len(table) && slices.EqualFunc(k[:len(table)], table, strings.EqualFold) &&
		(!table.declares() || k[1] == table[1])
}

func (k key) is(other key) bool { return len(k) == len(other) && k.within(other) }

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// String spells the key as TOML does.
func (k key) String() string {
	parts := slices.Clone(k)
	for i, part := range parts {
		if !bareKey.MatchString(part) {
			parts[i] = quote(part)
		}
	}
	return strings.Join(parts, ".")
}

// inWords names the key for somebody who sees a form and not the file.
func (k key) inWords() string {
	name := strings.ReplaceAll(k.last(), "_", " ")
	if name == "lives" || name == "hits" {
		name = "number of " + name
	}
	switch {
	case len(k) == 3 && k[0] == "tiles":
		return fmt.Sprintf("the %s of the tile %s", name, quote(k[1]))
	case len(k) == 3 && k[0] == "bonus":
		return fmt.Sprintf("the %s sprite of the bonus program", name)
	case k[0] == "bonus":
		return fmt.Sprintf("the %s of the bonus program", name)
	case len(k) == 3:
		return fmt.Sprintf("the %s of the header line %s", name, quote(k[1]))
	case k[0] == "tiles":
		return fmt.Sprintf("the tile %s", quote(k[1]))
	case k[0] == "headers":
		return fmt.Sprintf("the header line %s", quote(k[1]))
	case k[0] == "sprites":
		return fmt.Sprintf("the %s sprite", name)
	case k[0] == "sounds":
		return fmt.Sprintf("the %s sound", name)
	case k[0] == "scene":
		return fmt.Sprintf("the default for %s", name)
	}
	return fmt.Sprintf("the %s", name)
}

// quote uses JSON, because every escape of JSON is also valid in TOML.
func quote(value string) string {
	var quoted bytes.Buffer
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // Encoding a string cannot fail.
	return strings.ReplaceAll(strings.TrimSpace(quoted.String()), "\x7F", `\u007F`)
}
